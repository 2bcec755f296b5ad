package layermap

import (
	"cmp"
	"slices"
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/embedding"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/survey"
	"github.com/inkling-nn/inkling/web/tasks"
)

// Mapper makes the map that was last wished for, one at a time. Each starts from the one before.
type Mapper struct {
	Hub  protocol.Caller
	Loop tasks.Loop
	Hold func(ids ...string) (done func()) // keeps some weights in the hub
	Read func(Wish) (dataset.Set, error)   // returns the images, and blocks

	// Breathe is called before the workers make a map, and Rest after it, with its [survey.Rest]. They may block for a while.
	Breathe func()
	Rest    func(time.Duration)

	Changed func() // is called when there is another Map

	Map *Map // the latest, which may be of an earlier wish; nil if there is none of these images
	Err error

	wish    Wish
	release func() // the hold on its weights, until its map is begun
	job     string // of the survey in progress
	works   tasks.Latest

	kept   []*Map           // of the latest weights, so that a layer that is chosen again is as it was
	layout embedding.Layout // the latest that was made by drawing neighbours together
}

// Want asks for a map. The one in progress is dropped, unless the wish is for later weights of the same run.
// Those come faster than maps do, so none would ever be finished.
func (m *Mapper) Want(w Wish, sameRun bool) {
	if w.same(m.wish) {
		return
	}
	if !sameRun || w.Layer != m.wish.Layer || !w.sameImages(m.wish) {
		m.drop()
	}
	if !w.sameImages(m.wish) {
		m.kept, m.layout = nil, embedding.Layout{}
		m.show(nil)
	}
	m.wish = w
	m.Retry()
}

// Retry asks again for the map that was last wanted.
func (m *Mapper) Retry() {
	earlier := m.release
	if m.Err, m.release = nil, m.Hold(m.wish.Weights.ID); earlier != nil {
		earlier()
	}
	m.works.Do(m.Loop, m.work)
}

// Current reports whether the map is of the latest wish.
func (m *Mapper) Current() bool { return m.Map != nil && m.Map.same(m.wish) }

func (m *Mapper) drop() {
	if job := m.job; job != "" {
		m.job = ""
		m.Loop.Go(func() { survey.Drop(m.Hub, job) })
	}
}

func (m *Mapper) work() {
	wish, job := m.wish, tasks.NewName()
	defer m.release()
	m.release = nil
	m.kept = slices.DeleteFunc(m.kept, func(old *Map) bool { return !old.sameWeights(wish) })
	if i := slices.IndexFunc(m.kept, func(old *Map) bool { return old.same(wish) }); i >= 0 {
		m.show(m.kept[i])
		return
	}
	m.job = job
	if m.Breathe(); m.job != job {
		return // it was dropped
	}
	began := time.Now()
	next, err := m.survey(wish, job)
	if m.job != job {
		return
	}
	if m.job = ""; err == nil {
		rest := survey.Rest(time.Since(began), m.Map == nil)
		m.kept = append(m.kept, next)
		m.show(next)
		m.Rest(rest)
	} else if wish.same(m.wish) {
		m.Err = err
		m.show(nil)
	}
}

// survey has the workers make a map. It fetches only what the earlier maps lack.
func (m *Mapper) survey(wish Wish, job string) (*Map, error) {
	next, read := &Map{Wish: wish}, make(chan error, 1)
	if len(m.kept) > 0 {
		next.Answers = m.kept[0].Answers
	}
	if m.Map != nil {
		next.Images = m.Map.Images
		read <- nil
	} else {
		go func() {
			var err error
			next.Images, err = m.Read(wish)
			read <- err
		}()
	}
	laidOut, answers, err := survey.Map(m.Hub, survey.MapArgs{
		SurveyArgs: protocol.SurveyArgs{Job: job, Model: wish.Weights.ID, Data: wish.Data, Layer: wish.Layer},
		Plan:       wish.Network.Plan(), Count: Images, Earlier: m.layout, Answers: next.Answers == nil,
	})
	next.Map, next.Answers = laidOut, append(answers, next.Answers...)
	return next, cmp.Or(<-read, err)
}

func (m *Mapper) show(next *Map) {
	if m.Map = next; next != nil && next.Strain > 0 {
		m.layout = next.Layout
	}
	m.Changed()
	m.Loop.Refresh()
}
