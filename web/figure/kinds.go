// Package figure describes the figures that a page can embed, and reads and checks their attributes.
package figure

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/weights"
)

// Kind is a value of the show attribute.
type Kind struct {
	Name   string
	Pad    PadUse
	Model  string // that it shows unless told otherwise; empty if it needs none
	Trains bool   // it takes the training options, and makes networks of its own
	Data   bool   // it takes the data attribute
	Offers bool   // it has a network for the figures that are linked to it
	Height int    // in CSS pixels, that suits it in an iframe about 700 wide
}

// PadUse says what part the pad has in a figure.
type PadUse int

// The uses of the pad, from least to most.
const (
	NoPad     PadUse = iota
	HiddenPad        // it holds a sample digit, out of sight
	SidePad          // it stands beside the figure, and starts with a sample digit
	BlankPad         // it stands beside the figure, and starts blank
	WholePad         // it is the figure
)

// Shown reports whether the reader can draw on the pad.
func (p PadUse) Shown() bool { return p >= SidePad }

// StartsWithSample reports whether a digit is written on the pad at first.
func (p PadUse) StartsWithSample() bool { return p == HiddenPad || p == SidePad }

// PadControls are the controls of every figure whose pad is shown.
var PadControls = []string{"model", "picture", "teach"}

// Kinds lists the figures. The first is the default.
var Kinds = []Kind{
	{Name: "draw", Pad: WholePad, Model: weights.Reader, Offers: true, Height: 520},
	{Name: "train", Trains: true, Data: true, Offers: true, Height: 840},
	{Name: "symbols", Pad: BlankPad, Offers: true, Height: 760},
	{Name: "network", Pad: SidePad, Model: weights.Reader, Offers: true, Height: 800},
	{Name: "weights", Pad: HiddenPad, Model: weights.Classic, Data: true, Offers: true, Height: 720},
	{Name: "saliency", Pad: SidePad, Model: weights.Reader, Offers: true, Height: 440},
	{Name: "features", Pad: SidePad, Model: weights.Reader, Data: true, Offers: true, Height: 760},
	{Name: "convolution", Pad: SidePad, Model: weights.Reader, Offers: true, Height: 880},
	{Name: "map", Pad: SidePad, Model: weights.Reader, Data: true, Offers: true, Height: 820},
	{Name: "mistakes", Pad: HiddenPad, Model: weights.Reader, Data: true, Offers: true, Height: 480},
	{Name: "fool", Pad: SidePad, Model: weights.Reader, Offers: true, Height: 900},
	{Name: "backprop", Pad: SidePad, Model: weights.Classic, Offers: true, Height: 660},
	{Name: "framing", Pad: SidePad, Model: weights.Reader, Offers: true, Height: 660},
	{Name: "data", Data: true, Height: 420},
	{Name: "perceptron", Height: 540},
	{Name: "plane", Height: 640},
	{Name: "sigmoid", Height: 560},
	{Name: "forward", Height: 820},
	{Name: "bits", Pad: SidePad, Model: weights.Classic, Offers: true, Height: 720},
	{Name: "cost", Height: 700},
	{Name: "descent", Height: 580},
	{Name: "race", Height: 460},
	{Name: "chain", Height: 660},
	{Name: "curve", Height: 620},
}

// Find returns the kind that a show attribute names, in any letter case. An empty one names the default.
func Find(show string) (Kind, bool) {
	name := Attributes{"show": show}.Show()
	if i := slices.IndexFunc(Kinds, func(k Kind) bool { return k.Name == name }); i >= 0 {
		return Kinds[i], true
	}
	return Kind{}, false
}

// WantedModel returns the model that the attributes ask for, or else the kind's own. A
// figure that does not train takes a preset as the name of the shipped model that it made.
func (k Kind) WantedModel(a Attributes) string {
	if name := a.Word("preset", ""); !k.Trains && slices.Contains(weights.Names, name) {
		return cmp.Or(a.Model(), name)
	}
	return cmp.Or(a.Model(), k.Model)
}
