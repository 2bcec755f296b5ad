package diagram

import (
	"math"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/weights"
)

// termsByErasing finds each term of a layer with no look at the weights: it
// is what the neuron's sum loses when one pixel, neuron or map is set to zero.
func termsByErasing(s *Signal, layer int) (terms map[[2]int]float64, key func(Edge) [2]int) {
	l, trace := s.Layers[layer], s.Source.Trace(seven)
	tail, sums := s.Source.Tail(l.Index, nn.CrossEntropy), trace.Values[l.Index+1]
	sources, key := l.In.Channels, func(e Edge) [2]int { return [2]int{e.From.Unit, e.To.Unit} }
	if layer == 1 && l.Kind == nn.Dense {
		sources, key = l.In.Size(), func(e Edge) [2]int { return [2]int{e.From.Y*l.In.Width + e.From.X, e.To.Unit} }
	}
	terms = map[[2]int]float64{}
	activations := inspect.Activations(s.Source.Plan(), trace, l.Index)
	for source := range sources {
		x := slices.Clone(trace.Values[l.Index])
		for i := source; i < len(x); i += sources {
			x[i] = 0
		}
		without := tail.TraceNumbers(x).Values[1]
		for unit := range l.Units {
			peak := unit
			for i := unit; i < len(activations); i += l.Units {
				if activations[i] > activations[peak] {
					peak = i
				}
			}
			terms[[2]int{source, unit}] = float64(sums[peak] - without[peak])
		}
	}
	return terms, key
}

func TestTheEdgesAreTheLargestTerms(t *testing.T) {
	for _, layers := range []string{weights.Classic, weights.Reader, "dense 10", "conv 6x4 same stride 2, relu, conv 20x3 same, relu, dense 26"} {
		s := forward(open(layers))
		for i, l := range s.Layers {
			if l.Products == 0 {
				continue
			}
			terms, key := termsByErasing(s, i)
			least := math.Inf(1)
			for _, e := range s.Edges[i] {
				if want := terms[key(e)]; math.Abs(float64(e.Term)-want) > 1e-3 {
					t.Fatalf("%s, %s: %+v should have the term %v", layers, l, e, want)
				}
				least = min(least, math.Abs(float64(e.Term)))
				delete(terms, key(e))
			}
			if len(s.Edges[i]) == 0 {
				t.Fatalf("%s, %s has no edges", layers, l)
			}
			for pair, term := range terms {
				if math.Abs(term) > least+1e-3 {
					t.Fatalf("%s, %s: %v has the term %v, but is left out for one of %v", layers, l, pair, term, least)
				}
			}
		}
	}
}

func TestTheLargestTermIsDrawnBoldestFromItsPixel(t *testing.T) {
	p := picture(forward(open(weights.Classic)), 900, 420)
	top, input := p.Edges[1][0], p.Grids[0]
	var boldest scene.Link
	for _, link := range scene.All[scene.Link](p.Scene()) {
		x, y := input.CellAt(28, 28, link.From)
		if !input.Contains(link.From) {
			continue
		}
		if seven[y*28+x] == 0 {
			t.Errorf("an edge starts from the blank pixel (%d, %d)", x, y)
		}
		if x == top.From.X && y == top.From.Y && link.Thickness > boldest.Thickness {
			boldest = link
		}
	}
	blue := boldest.Stroke.CSS == scene.Positive.CSS
	if boldest.Thickness != usualPen.thick || blue != (top.Term > 0) || p.Grids[1].unitAt(boldest.To) != top.To.Unit {
		t.Errorf("%+v is drawn as %+v", top, boldest)
	}
}

func TestAPathLeadsBackToThePixels(t *testing.T) {
	for _, layers := range []string{weights.Classic, weights.Reader, sixSigmoids} {
		s := forward(open(layers))
		reached := []inspect.Place{s.peak(s.last(), 7)}
		for _, edges := range slices.Backward(s.Path(reached[0])[1:]) {
			var sources []inspect.Place
			for _, e := range edges {
				if sources = append(sources, e.From); !slices.Contains(reached, e.To) {
					t.Errorf("%s: %+v feeds nothing on the path", layers, e)
				}
			}
			reached = sources
		}
		if len(reached) == 0 || reached[0].Layer != Input {
			t.Errorf("%s: the path ends at %v", layers, reached)
		}
	}
}

func TestErrorsAreSlopesOnOneScale(t *testing.T) {
	n := open(sixSigmoids)
	s, target := backward(n), []float32{1: 1, 9: 0}

	// A neuron's error is the slope of the loss by its bias.
	at, bias := inspect.Place{Layer: 10, Unit: strongest(s.Values[6].Values)}, n.Source.Param(10, nn.Bias)
	lossWith := func(change float32) float64 {
		values := bias.Values()
		values[at.Unit] += change
		bias.SetValues(values)
		_, loss := n.Source.Assess(seven, target)
		return loss
	}
	if slope := (lossWith(0.05) - lossWith(-0.1)) / 0.1; math.Abs(slope/float64(s.At(at))-1) > 0.01 {
		t.Errorf("the error is %v, but the slope is %v", s.At(at), slope)
	}

	full := float64(largest(s.Values[s.last()].Values))
	for i := 1; i <= s.last(); i++ {
		if shade := float64(largest(s.shades[i].Values)); !near(shade*shade*full, float64(largest(s.Values[i].Values))) {
			t.Errorf("layer %d is on a scale of its own", i)
		}
	}
	if first, last := s.Edges[1][0].Strength, s.Edges[s.last()][0].Strength; first > last/4 {
		t.Errorf("the edges do not fade: %v in the first layer, and %v in the last", first, last)
	}
}

func BenchmarkAFrameOfReader(b *testing.B) {
	n := open(weights.Reader)
	for b.Loop() {
		picture(forward(n), 900, 420).Scene()
	}
}
