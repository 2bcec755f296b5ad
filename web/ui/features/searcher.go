package features

import (
	"time"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/features"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/survey"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// searcher keeps a gallery up to date with a subject, with one search at a time.
type searcher struct {
	deps panel.Deps

	source    source
	hasImages bool
	images    dataset.Set // those of the source that have been read
	layer     int
	results   map[int]result // by layer

	job     string // of the search in progress
	resting bool
	err     error
}

// source is what must stay the same for a gallery to be worth showing. The weights may move on.
type source struct {
	model   *models.Network
	layers  string
	classes class.Names
	data    protocol.Data
}

type result struct {
	*features.Gallery
	weights string // their id
}

// gallery returns the best that there is for a layer, and starts a search if there can be a better.
func (c *searcher) gallery(s *panel.Subject, layer int) *features.Gallery {
	data, ok := c.deps.TestImages(s.Model)
	if from := (source{s.Model, s.Weights.Layers, s.Classes(), data}); from != c.source || ok != c.hasImages {
		c.drop()
		c.source, c.hasImages, c.images, c.results = from, ok, dataset.Set{}, map[int]result{}
	}
	shown := c.results[layer]
	if layer != c.layer {
		c.drop()
		c.layer = layer
	}
	if shown.Gallery == nil {
		shown = result{features.NewGallery(s.Network, layer), s.Weights.ID}
		c.results[layer] = shown
	}
	count := min(protocol.SampleSize, c.total())
	if shown.weights == s.Weights.ID && shown.Images.Len() > 0 && !s.Model.Training {
		count = features.Reach(s.Network.Plan(), layer, c.total())
	}
	wanted := shown.weights != s.Weights.ID || shown.Images.Len() < count
	superseded := s.Model.Info.ID != s.Weights.ID // so their file may be gone, and another subject will come
	if ok && wanted && !superseded && c.job == "" && c.err == nil && (!c.resting || !s.Model.Training) {
		c.start(s, count)
	}
	return shown.Gallery
}

// isBehind reports whether the gallery is of earlier weights than a subject's.
func (c *searcher) isBehind(s *panel.Subject) bool { return c.results[c.layer].weights != s.Weights.ID }

// total returns how many images there are to search.
func (c *searcher) total() (count int) {
	for _, span := range survey.Spans(c.source.data, panel.AllImages) {
		count += span.To - span.From
	}
	return count
}

// drop gives up the search in progress, and whatever would hold back the next.
func (c *searcher) drop() {
	if job := c.job; job != "" {
		c.deps.Loop.Go(func() { survey.Drop(c.deps.Hub, job) })
	}
	c.job, c.resting, c.err = "", false, nil
}

func (c *searcher) retry() { c.err = nil }

func (c *searcher) start(s *panel.Subject, count int) {
	job := protocol.JobArgs{Job: tasks.NewName(), Model: s.Weights.ID, Data: c.source.data}
	gallery, release := features.NewGallery(s.Network, c.layer), c.deps.Library.Hold(job.Model)
	c.job = job.Job
	c.deps.Loop.Go(func() {
		defer release()
		began := time.Now()
		err := c.search(gallery, job, count)
		if c.job != job.Job {
			return
		}
		rest := survey.Rest(time.Since(began), c.results[gallery.Layer].Images.Len() == 0)
		if c.job, c.err = "", err; err == nil {
			c.results[gallery.Layer] = result{gallery, job.Model}
		}
		if s.Model.Training {
			c.rest(rest)
		}
	})
}

// search blocks. It does nothing more once its job has been dropped.
func (c *searcher) search(gallery *features.Gallery, job protocol.JobArgs, count int) error {
	if c.images.Len() < count {
		images, err := panel.ReadImages(c.deps.Hub, job.Data, c.source.classes, count)
		if err != nil || c.job != job.Job {
			return err
		}
		c.images = images
	}
	if c.job != job.Job {
		return nil
	}
	return gallery.Search(c.deps.Hub, job, c.images.Slice(0, count), widget.Breathe)
}

func (c *searcher) rest(length time.Duration) {
	c.resting = true
	time.AfterFunc(length, func() {
		c.resting = false
		c.deps.Loop.Refresh()
	})
}
