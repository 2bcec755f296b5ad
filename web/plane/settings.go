// Package plane is the figure in which a small network learns to separate two classes of points in two
// dimensions. A [Run] does the learning, and a [Player] paces it, takes the user's changes and draws it.
package plane

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
)

// The largest network.
const (
	MaxLayers  = 4
	MaxNeurons = 8
)

// The learning rule and the activation that package nn does not name.
const (
	Perceptron = "perceptron"
	linear     = "linear"
)

// The values of the rule and activation settings. The first is the default.
var (
	rules       = []string{"adam", "sgd", Perceptron}
	activations = []string{"tanh", "relu", "sigmoid", linear}
)

// Names lists the settings, as the figure's attributes spell them.
var Names = []string{
	"points", "blue", "orange", "noise", "held-out", "seed",
	"features", "layers", "activation", "rule", "rate", "l2", "batch",
}

// Choices are settings as text, by name. One that is absent or empty has its default.
type Choices map[string]string

// Settings determine a run.
type Settings struct {
	Set     Set
	Placed  []Point // by hand, before noise moves them
	Noise   float64 // the standard deviation of each coordinate's move
	HeldOut float64 // the share of the points that training never sees
	Seed    int

	Features   []Feature
	Layers     []int // the neurons of each hidden layer
	Activation string

	Rule     string
	Rate, L2 float64
	Batch    int

	text Choices // with the defaults filled in
}

// Parse reads choices. Its error is a [*preset.OptionError].
func Parse(choices Choices) (Settings, error) {
	p := parser{choices: choices, text: Choices{}}
	s := Settings{text: p.text}
	s.Placed = append(p.placed("blue", true), p.placed("orange", false)...)
	s.Set = p.set(len(s.Placed) > 0)
	s.Noise = p.number("noise", "0", 0, 0.5)
	s.HeldOut = p.number("held-out", s.Set.heldOut, 0, 0.9)
	s.Seed = p.whole("seed", "1", 0, maxSeed)
	s.Features = p.features()
	s.Layers = p.layers(s.Set.layers)
	s.Activation = p.oneOf("activation", activations[0], activations)
	s.Rule = p.oneOf("rule", rules[0], rules)
	s.Rate = p.number("rate", "0.03", 0.0001, 100)
	s.L2 = p.number("l2", "0", 0, 1)
	s.Batch = p.whole("batch", "20", 1, 2*maxPlaced)
	if s.Rule == Perceptron {
		s.Layers, s.text["layers"] = nil, noLayers
	}
	return s, p.err
}

const (
	maxSeed  = 999_999_999
	noLayers = "none"
)

// Text returns the value of a setting, as its attribute would have it.
func (s Settings) Text(name string) string { return s.text[name] }

// differ reports whether any of the named settings has another value in other.
func (s Settings) differ(other Settings, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return s.text[name] != other.text[name] })
}

// parser keeps the first error, and each setting's text.
type parser struct {
	choices, text Choices
	err           error
}

func (p *parser) check(name string, err error) { p.err = cmp.Or(p.err, preset.Blame(name, err)) }

func (p *parser) word(name, fallback string) string {
	p.text[name] = cmp.Or(strings.ToLower(strings.TrimSpace(p.choices[name])), fallback)
	return p.text[name]
}

// list reads words that commas or spaces separate. If there are none, it returns one that is empty.
func (p *parser) list(name, fallback string) []string {
	p.text[name] = strings.Join(strings.Fields(strings.ReplaceAll(p.word(name, fallback), ",", " ")), ",")
	return strings.Split(p.text[name], ",")
}

func (p *parser) oneOf(name, fallback string, values []string) string {
	word := p.word(name, fallback)
	p.check(name, fault.OneOf(word, values...))
	return word
}

func (p *parser) number(name, fallback string, least, most float64) float64 {
	x, err := preset.ParseNumber(p.word(name, fallback), least, most)
	p.check(name, err)
	p.text[name] = numberText(x)
	return x
}

func numberText(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func (p *parser) whole(name, fallback string, least, most int64) int {
	n, err := preset.ParseWhole(p.word(name, fallback), least, most)
	p.check(name, err)
	p.text[name] = strconv.Itoa(int(n))
	return int(n)
}

func (p *parser) set(anyPlaced bool) Set {
	var names []string
	for _, set := range Sets {
		names = append(names, set.Name)
	}
	fallback := names[0]
	if anyPlaced {
		fallback = Hand
	}
	return Sets[max(slices.Index(names, p.oneOf("points", fallback, names)), 0)]
}

// features returns the chosen ones in the order of [Features], so that the order of the list changes nothing.
func (p *parser) features() (chosen []Feature) {
	listed := p.list("features", "x,y")
	var names []string
	for _, f := range Features {
		names = append(names, f.Name)
		if slices.Contains(listed, f.Name) {
			chosen = append(chosen, f)
		}
	}
	for _, name := range listed {
		p.check("features", fault.OneOf(name, names...))
	}
	return chosen
}

func (p *parser) layers(fallback string) (layers []int) {
	listed := p.list("layers", fallback)
	if p.text["layers"] == noLayers {
		return nil
	}
	for _, word := range listed {
		neurons, err := strconv.Atoi(word)
		if err != nil || neurons < 1 || neurons > MaxNeurons || len(listed) > MaxLayers {
			p.check("layers", fault.New("plane-layers",
				`%.40q is not "none", or a list such as "4,2" of up to %d hidden layers with 1 to %d neurons each`,
				p.choices["layers"], MaxLayers, MaxNeurons))
		}
		layers = append(layers, neurons)
	}
	return layers
}
