package diagnostics

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/chart"
)

func historyOf(gradients ...[]float64) (history []experiment.Epoch) {
	for i, g := range gradients {
		history = append(history, experiment.Epoch{Epoch: i + 1, Gradients: g})
	}
	return history
}

func TestEachGradientIsAtItsLogarithm(t *testing.T) {
	history := historyOf(nil, []float64{1e-6, 1e-3, 1}, []float64{1e-5, 1e-2, 0.1}, nil)
	c := Gradients(history, 4)
	if len(c.Series) != 3 || c.Clipped || c.Series[0].Class == c.Series[1].Class {
		t.Fatalf("got %+v", c)
	}
	for layer, s := range c.Series {
		for i, p := range s.Points {
			want := 1 + math.Log10(history[i+1].Gradients[layer])/6
			if p[0] != float64(i+2) || math.Abs(c.Y.Share(p[1])-want) > 1e-9 {
				t.Errorf("%s has %v at a height of %v, want %v", s.Name, p, c.Y.Share(p[1]), want)
			}
		}
	}
}

func TestAGradientOfZeroIsBelowTheChart(t *testing.T) {
	for _, last := range []float64{0, 1e-40, 0.2} {
		c := Gradients(historyOf([]float64{0, last}, []float64{0, last}), 2)
		captions, path := c.Captions(), c.Series[0].Path(c.X, c.Y)
		named := slices.ContainsFunc(captions, func(c chart.Caption) bool { return c.Text == "Layer 1: 0 ↓" })
		if !c.Clipped || strings.ContainsAny(path, "IN") || !named {
			t.Errorf("with %v the path is %s, and the captions are %+v", last, path, captions)
		}
	}
}

func TestTheComparisonOfFirstAndLast(t *testing.T) {
	for want, gradients := range map[string][]float64{
		"is 610 times smaller":    {0.001, 5, 0.6123},
		"is 12,000 times smaller": {1e-5, 0.1234},
		"is 2.5 times as large":   {0.5, 0.2},
		"about as large":          {0.5, 0.6},
		"no gradient reaches":     {0, 0.3},
		"last layer has no":       {0.1, 0},
		"has one layer":           {0.3},
	} {
		if got := Comparison(historyOf(gradients)); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q", gradients, got, want)
		}
	}
	if c := Gradients(historyOf(nil, nil), 2); c.Summary != "" || c.Series != nil {
		t.Errorf("a run with no gradients has %+v", c)
	}
}
