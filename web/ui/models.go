package ui

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/weights"
)

// model is a network that the reader can choose. The hub has its weights.
type model struct {
	name     string
	shipped  string // its name there, if it is loaded on first use
	info     engine.ModelInfo
	taught   lessons
	training bool // its weights are still changing

	// Its accuracy, once test has measured it.
	sample, score engine.Score
	answers       []byte // see engine's evaluate
	tested        string // the id of the weights measured
	testing       bool
	testJob       string
	testErr       error
}

func shippedModels() []*model {
	return []*model{{name: "Pretrained reader", shipped: weights.Reader}, {name: "Classic 784-30-10", shipped: weights.Classic}}
}

func (m *model) label() string {
	return m.name + pick(m.taught.Len() > 0, " + "+plural(m.taught.Len(), "lesson"), "")
}

// use makes m the current model, and lists it if it is new.
func (s *shared) use(m *model) {
	s.list(m)
	s.current = m
	for _, changed := range s.onModel {
		changed()
	}
}

func (s *shared) list(m *model) {
	if !slices.Contains(s.models, m) {
		s.models = append(s.models, m)
	}
}

// replace gives a model new weights. The old ones are kept for a while, for
// requests that are already on their way.
func (s *shared) replace(m *model, info engine.ModelInfo) {
	old := m.info.ID
	m.info = info
	time.AfterFunc(10*time.Second, func() { s.release(old) })
	if s.list(m); s.current == m {
		s.use(m)
	}
}

func (s *shared) unlist(m *model) {
	s.models = slices.DeleteFunc(s.models, func(listed *model) bool { return listed == m })
}

// drop forgets a model for good.
func (s *shared) drop(m *model) {
	if s.unlist(m); s.current == m {
		s.use(s.models[0])
	}
	s.control(m.testJob, engine.Stop)
	s.release(m.info.ID)
}

func (s *shared) release(id string) {
	go func() { _, _ = s.hub.Call("release", engine.ModelArgs{Model: id}, nil, nil) }()
}

// load returns the hub's id for a model, which it downloads if need be.
func (s *shared) load(m *model) (id string, err error) {
	if m.info.ID == "" {
		m.info, _, err = engine.Call[engine.ModelInfo](s.hub, "load", m.shipped, nil, nil)
	}
	return m.info.ID, err
}

// test measures a loaded model on the test images, unless that is done or under way.
func (s *shared) test(m *model) {
	if m.testing || m.tested == m.info.ID && m.testErr == nil {
		return
	}
	m.testing, m.tested, m.testJob, m.testErr, m.sample, m.score = true, m.info.ID, s.newJob(), nil, engine.Score{}, engine.Score{}
	s.background(func() {
		var answers engine.Body
		args := engine.JobArgs{Job: m.testJob, Model: m.tested}
		m.score, answers, m.testErr = engine.Call[engine.Score](s.hub, "evaluate", args, nil, func(name string, event engine.Message) {
			if name == "sample" && json.Unmarshal(event.JSON, &m.sample) == nil {
				s.refresh()
			}
		})
		if m.testing = false; m.testErr == nil {
			m.answers, m.testErr = engine.ReadAll(answers, nil)
		}
		if m.testErr == nil && !m.training {
			s.test(m) // its weights may have changed meanwhile
		}
	})
}
