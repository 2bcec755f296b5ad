package runs

import (
	"cmp"
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Author takes the settings from a figure's attributes, whose options then hold for every preset.
// start is the network that they name, or nil. If they are as before, the reader's changes stay.
func (s *Settings) Author(attributes, before map[string]string, start *models.Network) error {
	s.author = optionsAmong(attributes)
	if start != s.start.network {
		s.StartFrom(start)
	}
	differs := func(name string) bool { return attributes[name] != before[name] }
	if !maps.Equal(s.author, optionsAmong(before)) || slices.ContainsFunc([]string{"then", "model", "sweep", "seeds"}, differs) {
		_ = s.take(attributes) // reported below
	}
	recipe, err := preset.Parse(s.author)
	onMNIST := models.DataAddress(attributes["data"]) == ""
	if err == nil && onMNIST {
		mnist := new(dataset.Sharded)
		err = recipe.Fit(s.author, mnist)
		_, tooMany := dataset.Spans(mnist, recipe.Samples, false)
		err = cmp.Or(err, preset.Blame("samples", tooMany))
	}
	_, badLegs := parseLegs(s.Form, attributes["then"])
	return cmp.Or(err, badLegs, s.authorsSweepError(attributes, onMNIST && s.images.Chosen() == protocol.Source{}))
}

// Reset goes back to the settings in a figure's attributes.
func (s *Settings) Reset(attributes map[string]string) {
	_ = s.take(attributes) // [Settings.Author] has reported any error
}

// authorsSweepError returns what is wrong with the sweep among a figure's attributes.
func (s *Settings) authorsSweepError(attributes map[string]string, known bool) error {
	fresh := *s
	_ = fresh.take(attributes) // the caller reports that
	fresh.checkForm(known)
	fresh.checkSweep(known)
	return cmp.Or(preset.Blame("sweep", fresh.Problems["sweep"]), preset.Blame("seeds", fresh.Problems["seeds"]))
}
