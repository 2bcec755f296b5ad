package preset

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
)

func TestEveryRecipeSurvivesBeingWrittenAsOptions(t *testing.T) {
	for _, p := range All {
		want, options := p.Recipe(), map[string]string{}
		for _, o := range Options {
			options[o.Name] = o.Get(want)
		}
		if got, err := Parse(options); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v (%v), want %+v", p.Name, got, err, want)
		}
	}
}

func TestOptionsOverrideThePreset(t *testing.T) {
	r, err := Parse(map[string]string{"preset": "online", "samples": "1e4", "optimizer": " Adam ", "invert": "", "augment": "1", "evaluate": "end"})
	if err != nil || r.Samples != 10_000 || r.Optimizer != "adam" || !r.Scaling.Invert || !r.Augment || !r.AtEndOnly || !r.InOrder || r.Batch != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"preset", "best", "not one of quick"},
		{"rate", "abc", "not a number"},
		{"rate", "1,000", "could mean 1 or 1000"},
		{"rate", "0", "not between"},
		{"rate", "NaN", "not between"},
		{"epochs", "2.5", "not a whole number"},
		{"seed", "-1", "not a whole number"},
		{"loss", "hinge", "not one of cross-entropy"},
		{"augment", "maybe", "neither false nor true"},
		{"layers", "dense 7", "needs 10"},
		{"layers", "dense 4", "four outputs need"},
		{"colour", "red", "no such option"},
		{"lr", "0.1", "did you mean rate?"},
		{"optimizer", "adma", "did you mean adam?"},
	} {
		options := map[string]string{c[0]: c[1]}
		recipe, err := Parse(options)
		if err == nil {
			err = recipe.Fit(options, new(dataset.Sharded))
		}
		if bad, ok := errors.AsType[*OptionError](err); !ok || bad.Option != c[0] || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s=%s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
