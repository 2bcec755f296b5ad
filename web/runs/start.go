package runs

import (
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// start is the settings' choice of first weights. The zero value is random ones.
type start struct {
	source  protocol.Source
	network *models.Network // nil if this tab does not have what source names
	loading bool
	err     error
	deleted string // the name of the network that was chosen until it was deleted
}

// locate returns the network that a source names, or nil. One at a URL need not be in the library.
func locate(library *models.Library, source protocol.Source) *models.Network {
	if n := library.Resolve(source); n != nil || source.Address == "" {
		return n
	}
	return &models.Network{Record: protocol.Record{Name: words.Shorten(source.Address, models.MaxName), Address: source.Address}}
}

// want chooses the first weights by their source, whether or not they are here.
func (s *Settings) want(source protocol.Source) {
	if s.start.network == nil || !models.Same(s.start.source, source) {
		s.start = start{source: source, network: locate(s.library, source)}
	}
}

// StartFrom makes new runs begin with a network's weights, or with random ones for nil.
func (s *Settings) StartFrom(n *models.Network) {
	if s.start = (start{network: n}); n != nil {
		s.start.source = n.Source()
	}
	s.sourceChanged()
}

// Start returns the choice of first weights, and their network if this tab has it.
func (s *Settings) Start() (protocol.Source, *models.Network) { return s.start.source, s.start.network }

func (s *Settings) startsAtRandom() bool { return s.start.source == protocol.Source{} }

// StartErr is why the starting network could not be loaded.
func (s *Settings) StartErr() error { return s.start.err }

// RetryStart has the starting network loaded again.
func (s *Settings) RetryStart() { s.start.err = nil }

// followStart keeps the choice true to its network, which may have come, changed or been deleted.
func (s *Settings) followStart() {
	if s.start.network == nil {
		s.start.network = locate(s.library, s.start.source)
	}
	n := s.start.network
	switch {
	case n == nil || n.Busy():
	case n.Key != "" && !s.library.Has(n):
		s.StartFrom(nil)
		s.start.deleted = n.Label()
	case !models.Same(n.Source(), s.start.source):
		s.StartFrom(n)
	default:
		if s.start.source = n.Source(); n.Loaded() && (s.Form["layers"] != n.Info.Layers || s.Form["loss"] != n.Info.Loss) {
			s.check()
		}
	}
}

// loadStart fetches the starting network, whose layers the form has to show.
func (s *Settings) loadStart() {
	n := s.start.network
	if n == nil || n.Loaded() || !n.HasWeights() || s.start.loading || s.start.err != nil {
		return
	}
	s.start.loading = true
	s.loop.Go(func() {
		if _, err := s.library.Load(n); s.start.network == n {
			s.start.loading, s.start.err = false, err
		}
	})
}

// startingOptions returns the options that the starting network settles.
func (s *Settings) startingOptions() map[string]string {
	if n := s.start.network; n != nil && n.Loaded() {
		shape := NewForm(s.Form["preset"])
		options := map[string]string{"layers": n.Info.Layers, "loss": n.Info.Loss, "invert": shape["invert"]}
		for _, name := range initializers {
			options[name] = shape[name]
		}
		return options
	}
	return map[string]string{}
}

// startObstacle says why a run cannot begin with the chosen weights, or nothing.
func (s *Settings) startObstacle() string {
	switch n := s.start.network; {
	case s.startsAtRandom():
	case n == nil:
		return words.Say("It starts from %s, which is not in this browser as it was then. Open that file in Saved, or change “Start from”.", s.start.source.Name)
	case n.Busy():
		return words.Say("It starts from %s, which is still being trained.", n.Label())
	case !n.Loaded():
		return words.Say("It starts from %s, which has not loaded yet.", n.Label())
	case !s.knowsClasses(n.Info.Classes):
		return words.Say("It starts from %s, whose classes are %s. These images have others: change them, or “Start from”.",
			n.Label(), n.Info.Classes.String())
	}
	return ""
}

// Notes says what a link to these settings cannot carry, and what to do about it.
func (s *Settings) Notes() (notes []string) {
	if s.start.deleted != "" {
		notes = append(notes, words.Say("%s has been deleted, so new runs start from random weights.", s.start.deleted))
	}
	if s.author != nil {
		return notes // a figure has no link
	}
	if s.Gap != "" {
		notes = append(notes, s.Gap.Text())
	}
	if Local(s.start.source) && s.start.network != nil {
		notes = append(notes, words.Say("A link cannot carry %s. Download it in Saved, and send the file with the link.", s.start.source.Name))
	}
	if data := s.images.Chosen(); Local(data) && !s.images.Missing() {
		notes = append(notes, words.Say("A link cannot carry your images. Send %s with it.", data.Name))
	}
	return notes
}
