package plane

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Change takes some choices. If any choice is bad, the run stays as it is until that has been put right.
//
// Another network or another set of points begins the run afresh. Other changes keep its weights.
func (p *Player) Change(changes Choices) error {
	maps.Copy(p.choices, changes)
	s, err := Parse(p.choices)
	if err != nil || !s.differ(p.Settings, Names...) {
		return err
	}
	play := p.Status == Running
	afresh := s.differ(p.Settings, "points", "noise", "held-out", "seed", "features", "layers", "activation", "rule")
	if afresh || p.Now.Steps == 0 {
		p.restart(s)
	} else {
		play = play || p.ended() && s.differ(p.Settings, "blue", "orange") // so the boundary follows the hand
		p.adopt(s)
		p.beginStretch()
		p.Status, p.frozen, p.before, p.glide = Paused, nil, nil, 0
	}
	if play {
		p.Toggle()
	}
	return nil
}

// Choose sets one setting from a control, which offers only good values.
func (p *Player) Choose(name, value string) { _ = p.Change(Choices{name: value}) }

// menus are the values that the controls offer.
var menus = Choices{
	"rule":       strings.Join(rules, " "),
	"activation": strings.Join(activations, " "),
	"rate":       "0.001 0.003 0.01 0.03 0.1 0.3 1 3 10 30 100",
	"l2":         "0 0.0001 0.0003 0.001 0.003 0.01 0.03 0.1",
	"batch":      "1 5 10 20 50 100 500",
	"noise":      "0 0.1 0.2 0.3 0.4 0.5",
	"held-out":   "0 0.1 0.3 0.5 0.7 0.9",
}

// Menu returns the values to offer for a setting, among which is its present one.
func (s Settings) Menu(name string) []string {
	values := strings.Fields(menus[name])
	if !slices.Contains(values, s.text[name]) {
		values = append(values, s.text[name])
	}
	return values
}

// Matters reports whether a setting has any effect on a run with these settings.
func (s Settings) Matters(name string) bool {
	switch name {
	case "activation":
		return len(s.Layers) > 0
	case "layers", "l2", "batch":
		return s.Rule != Perceptron
	}
	return true
}

// NextSeed chooses new points and new first weights.
func (p *Player) NextSeed() { p.Choose("seed", strconv.Itoa(p.Seed%maxSeed+1)) }

// Uses reports whether a feature is one of the network's inputs.
func (s Settings) Uses(feature string) bool {
	return slices.Contains(strings.Split(s.text["features"], ","), feature)
}

// ToggleFeature adds or removes an input, unless that would leave none.
func (p *Player) ToggleFeature(name string) {
	var names []string
	for _, f := range Features {
		if p.Uses(f.Name) != (f.Name == name) {
			names = append(names, f.Name)
		}
	}
	if names != nil {
		p.Choose("features", strings.Join(names, ","))
	}
}

// AddLayer adds a last hidden layer, as wide as the one before it.
func (p *Player) AddLayer() {
	neurons := 4
	if n := len(p.Layers); n > 0 {
		neurons = p.Layers[n-1]
	}
	p.shape(append(slices.Clone(p.Layers), neurons))
}

// RemoveLayer removes the last hidden layer.
func (p *Player) RemoveLayer() { p.shape(p.Layers[:max(len(p.Layers)-1, 0)]) }

// Widen adds neurons to a hidden layer, or removes them if the count is negative.
func (p *Player) Widen(layer, neurons int) {
	if layers := slices.Clone(p.Layers); layer < len(layers) {
		layers[layer] = min(max(layers[layer]+neurons, 1), MaxNeurons)
		p.shape(layers)
	}
}

func (p *Player) shape(layers []int) {
	counts := []string{noLayers}
	for i, neurons := range layers[:min(len(layers), MaxLayers)] {
		counts = append(counts[:i], strconv.Itoa(neurons))
	}
	p.Choose("layers", strings.Join(counts, ","))
}
