package ui

import (
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/figure"
)

// Inside is the view that takes the current model apart, in one of several panels.
type Inside struct {
	*shared
	subject *subject
	panels  []panelTab
	tab     int
	watched map[*model]bool // runs that have been switched to once
	loads   latest
	err     error
}

// subject is what a panel is about: a network, and a digit going through it.
type subject struct {
	*shared
	reader  *Reader
	model   *model
	id      string      // of the weights in network
	network *nn.Network // folded
	frame   *ink.Frame  // blank if there is no digit
	trace   nn.Trace
}

// panel is a component that shows one side of a subject.
type panel interface {
	vugu.Builder

	// update is called when the subject's network or digit has changed.
	update()

	memory() memory
}

type panelTab struct {
	name  string // in the app's address
	show  string // as a figure
	label phrase
	panel panel
}

func newInside(s *shared, reader *Reader) *Inside {
	sub := &subject{shared: s, reader: reader}
	c := &Inside{shared: s, subject: sub, watched: map[*model]bool{}, panels: []panelTab{
		{"network", "network", "Network", &Anatomy{subject: sub, neuron: &NeuronView{subject: sub}}},
		{"weights", "weights", "Weights", &WeightsView{subject: sub, neuron: &NeuronView{subject: sub}}},
		{"evidence", "saliency", "Evidence", &EvidenceView{subject: sub}},
		{"mistakes", "mistakes", "Mistakes", &Mistakes{subject: sub, label: -1, read: -1}},
		{"backpropagation", "backprop", "Backpropagation", &Backprop{subject: sub, label: -1}},
		{"framing", "framing", "Framing", &FramingView{subject: sub}},
	}}
	reader.onRead, s.onData = c.follow, append(s.onData, c.follow)
	return c
}

// open shows the panel that the query names. A run in progress is the thing to watch.
func (c *Inside) open(query string) {
	c.tab = max(slices.IndexFunc(c.panels, func(p panelTab) bool { return strings.EqualFold(p.name, query) }), 0)
	if i := slices.IndexFunc(c.models, func(m *model) bool { return m.training }); i >= 0 && !c.watched[c.models[i]] {
		c.watched[c.models[i]] = true
		c.use(c.models[i])
	}
	if c.subject.network != nil {
		c.panel().update()
	}
	c.follow()
}

func (c *Inside) figure() []attribute { return []attribute{{"show", c.panels[c.tab].show}} }

// only makes the view a figure, of one panel.
func (c *Inside) only(show string) *Inside {
	c.panels, c.showing = slices.DeleteFunc(c.panels, func(p panelTab) bool { return p.show != show }), "inside"
	return c
}

func (c *Inside) controls() []string                { return nil }
func (c *Inside) configure(figure.Attributes) error { return nil }
func (c *Inside) memory() memory                    { return c.panel().memory() }
func (c *Inside) start()                            {}
func (c *Inside) ready() bool                       { return c.subject.network != nil }

func (c *Inside) panel() panel { return c.panels[c.tab].panel }

// follow brings the subject up to date with the current model and digit.
func (c *Inside) follow() {
	if c.showing != "inside" || c.current.info.ID == "" {
		return
	}
	c.loads.request(c.shared, func() {
		s, m := c.subject, c.current
		if id := m.info.ID; id != s.id {
			var network *nn.Network
			if network, c.err = engine.Open(c.hub, id); c.err != nil {
				return
			}
			s.model, s.id, s.network = m, id, network.Folded()
		}
		s.frame = s.reader.frame()
		s.trace = s.network.Trace(s.frame[:])
		c.panel().update()
	})
}

func (s *subject) blank() bool { return *s.frame == ink.Frame{} }

// layerName returns "conv 8x5, relu" for a layer and the activation after it.
func (s *subject) layerName(layer int) string {
	return strings.TrimSuffix(s.network.Plan()[layer].String()+", "+s.activation(layer), ", ")
}

func (s *subject) activation(layer int) string {
	if layer == len(s.network.Plan())-1 {
		return pick(s.network.Architecture().Loss == nn.CrossEntropy, "softmax", "sigmoid")
	}
	return string(inspect.Activation(s.network.Plan(), layer))
}
