package runs

import (
	"slices"

	"github.com/inkling-nn/inkling/web/words"
)

// Field is an option as the page words it.
type Field struct {
	Option string
	Label  words.Phrase // beside its control
	Brief  words.Phrase // in a run's label
}

// Fields lists every option but the preset and the layers, in the order of the page.
var Fields = []Field{
	{"rate", "Step size (learning rate)", "rate"},
	{"batch", "Images a step (batch)", "batch"},
	{"epochs", "Passes (epochs)", "epochs"},
	{"samples", "Training images", "samples"},
	{"loss", "Cost (loss)", "loss"},
	{"optimizer", "Optimiser", "optimizer"},
	{"schedule", "Step size over time", "schedule"},
	{"momentum", "Momentum (sgd)", "momentum"},
	{"l2", "Pull to small weights (L2)", "l2"},
	{"smoothing", "Label smoothing", "smoothing"},
	{"init", "First weights", "init"},
	{"gain", "First weights times (gain)", "gain"},
	{"frozen", "Frozen layers", "frozen"},
	{"seed", "Seed", "seed"},
	{"augment", "Distort images (augment)", "augment"},
	{"invert", "Invert pixels", "invert"},
	{"shuffle", "Shuffle", "shuffle"},
	{"evaluate", "When to measure", "evaluate"},
	{"classes", "Names for the labels 0, 1, 2… (classes)", "classes"},
}

// FieldOf returns an option's field, or an empty one.
func FieldOf(option string) Field {
	if i := slices.IndexFunc(Fields, func(f Field) bool { return f.Option == option }); i >= 0 {
		return Fields[i]
	}
	return Field{}
}
