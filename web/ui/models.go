package ui

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// model is a network that the reader can choose. The hub has its weights.
type model struct {
	key      string // tells it from every other
	name     string
	source   string // a shipped name, a URL or a place in the store, if it is loaded on first use
	info     protocol.ModelInfo
	training bool        // its weights are still changing
	recipe   []attribute // of the train figure that would make it, if one would

	// A taught model is another, plus one lesson.
	before  *model
	lesson  *lesson
	earlier []*lesson // that it had before a reload, which cannot be undone

	keeping

	// Its accuracy, once test has measured it.
	data          protocol.Data // if it is not to be MNIST
	sample, score protocol.Score
	answers       []byte // see engine's evaluate
	tested        string // the ids of the weights and images measured
	testing       bool
	testJob       string
	testErr       error
}

var shippedNames = map[string]phrase{weights.Reader: "Pretrained reader", weights.Classic: "Classic 784-30-10"}

func shippedModels() (models []*model) {
	for _, name := range weights.Names {
		models = append(models, &model{key: name, source: name})
	}
	return models
}

// shipped returns the model's name among the shipped ones, or nothing.
func (m *model) shipped() string { return pick(shippedNames[m.source] != "", m.source, "") }

func (m *model) title() string { return cmp.Or(m.name, tr(shippedNames[m.untaught().source])) }

func (m *model) label() string {
	n := len(m.lessons())
	return m.title() + pick(n > 0, " + "+plural(n, "%s lesson", "%s lessons"), "")
}

// waiting reports whether the model is one that a linked figure has yet to train.
func (m *model) waiting() bool { return m.info.ID == "" && m.source == "" }

// use makes m the current model, and lists it if it is new.
func (s *shared) use(m *model) {
	s.list(m)
	s.current = m
	s.noteChoice()
	for _, changed := range s.onModel {
		changed()
	}
}

func (s *shared) list(m *model) {
	if !slices.Contains(s.models, m) {
		s.models = append(s.models, m)
	}
}

// replace gives a model new weights.
func (s *shared) replace(m *model, info protocol.ModelInfo) {
	m.info = info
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
	s.control(m.testJob, protocol.Stop)
	if !slices.ContainsFunc(s.models, func(taught *model) bool { return taught.untaught() == m }) { // which could be undone
		s.release(m.info.ID)
	}
}

func (s *shared) release(id string) {
	go func() { _, _ = s.hub.Call("release", protocol.ModelArgs{Model: id}, nil, nil) }()
}

// load returns the hub's id for a model, which it downloads if need be.
func (s *shared) load(m *model) (id string, err error) {
	if m.info.ID == "" && m.source != "" {
		var info protocol.ModelInfo
		if info, _, err = callHub[protocol.ModelInfo](s.hub, "load", map[string]string{"source": m.source}, nil, nil); err == nil && m.info.ID == "" {
			m.info = info
		}
	}
	return m.info.ID, err
}

// test measures a loaded model on the test images, unless that is done or under way.
func (s *shared) test(m *model) {
	args := protocol.JobArgs{Job: newName(), Model: m.info.ID, Data: pick(s.attributes != nil, s.data, m.data)} // a figure is all about its own images
	if m.testing || m.tested == args.Model+args.Data.ID && m.testErr == nil {
		return
	}
	m.testing, m.tested, m.testJob, m.testErr, m.sample, m.score = true, args.Model+args.Data.ID, args.Job, nil, protocol.Score{}, protocol.Score{}
	s.background(func() {
		var answers protocol.Body
		m.score, answers, m.testErr = callHub[protocol.Score](s.hub, "evaluate", args, nil, func(name string, event protocol.Message) {
			if name == "sample" && json.Unmarshal(event.JSON, &m.sample) == nil {
				s.refresh()
			}
		})
		if m.testing = false; m.testErr == nil {
			m.answers, m.testErr = protocol.ReadAll(answers, nil)
		}
		if m.testErr == nil && !m.training {
			s.test(m) // its weights may have changed meanwhile
		}
	})
}
