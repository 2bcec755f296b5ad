package toy

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/chart"
)

func facts(t Toy, values map[string]float64) map[string]any {
	k := t.Knobs()
	for name, v := range values {
		k.turn(name, v)
	}
	return t.Scene(k).Facts
}

func sigmoid(z float64) float64 { return 1 / (1 + math.Exp(-z)) }

func TestGates(t *testing.T) {
	for gate, w := range map[string][3]float64{"NAND": {-2, -2, 3}, "AND": {1, 1, -1.5}, "OR": {1, 1, 0}, "NOR": {-1, -1, 0.5}, "none": {1, 0, -0.5}} {
		if got := facts(Perceptron{}, map[string]float64{"w1": w[0], "w2": w[1], "bias": w[2]})["gate"]; got != gate {
			t.Errorf("%v is %v, want %s", w, got, gate)
		}
	}
}

func TestScalingMakesAPerceptron(t *testing.T) {
	for scale, want := range map[float64]float64{1: sigmoid(0.7), 50: 1} {
		if got := facts(Sigmoid{}, map[string]float64{"x": 1, "scale": scale})["output"].(float64); math.Abs(got-want) > 1e-5 {
			t.Errorf("at scale %g the output is %g, want %g", scale, got, want)
		}
	}
}

func TestTheMatricesMultiplyOut(t *testing.T) {
	for _, e := range (Forward{}).Scene(Forward{}.Knobs()).Equations {
		w, x, b, a := e[0].Values, e[1].Values, e[2].Values, e[4].Values
		for i := range a {
			z := b[i]
			for j := range x {
				z += w[i*len(x)+j] * x[j]
			}
			if math.Abs(sigmoid(float64(z))-float64(a[i])) > 1e-5 {
				t.Errorf("%s[%d] is %g, but its sum is %g", e[4].Name, i, a[i], z)
			}
		}
	}
}

func TestAStepFollowsTheSlope(t *testing.T) {
	k := Chain{}.Knobs()
	Chain{}.Play(k, 0)
	for _, name := range chainParams {
		first := Chain{}.Knobs().Get(name)
		cost := func(v float64) float64 { return facts(Chain{}, map[string]float64{name: v})["cost"].(float64) }
		if want := first - chainRate*(cost(first+0.01)-cost(first-0.01))/0.02; math.Abs(k.Get(name)-want) > 1e-3 {
			t.Errorf("%s became %g, want %g", name, k.Get(name), want)
		}
	}
}

func TestMomentumHelpsAndLargeStepsBounce(t *testing.T) {
	excess := func(rate, momentum float64) float64 {
		f := facts(Descent{}, map[string]float64{"rate": rate, "momentum": momentum, "steps": 60})
		return f["cost"].(float64) - f["lowest"].(float64)
	}
	if plain, rolling, wild := excess(1, 0), excess(1, 0.7), excess(8, 0); !(rolling >= -1e-6 && rolling < plain && plain < wild) {
		t.Errorf("above the bottom: %g with momentum, %g without, %g with large steps", rolling, plain, wild)
	}
	for _, line := range valley.contours {
		for _, p := range line.Points {
			if level := height(line.Points[0]); math.Abs(height(p)-level) > 0.02 {
				t.Fatalf("%v is at %g, on the contour of %g", p, height(p), level)
			}
		}
	}
}

func TestBitsSpellEachDigit(t *testing.T) {
	for d := range digit.Count {
		b := &Bits{Outputs: make([]float32, digit.Count)}
		digit.Encode(b.Outputs, d)
		if got := facts(b, nil)["digit"]; got != d {
			t.Errorf("%d is spelled %v", d, got)
		}
	}
}

func TestEverySettingCanBeDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, toy := range []Toy{Perceptron{}, Sigmoid{}, Forward{}, Cost{}, Descent{}, Chain{}} {
		for range 30 {
			k := toy.Knobs()
			for i := range k {
				k[i].Value = []float64{k[i].Min, k[i].Max, k[i].Value}[random.IntN(3)]
			}
			for _, c := range toy.Scene(k).Charts {
				for _, s := range c.Series {
					for _, p := range append(s.Points, chart.Point{}) {
						if math.IsNaN(p[0]*0 + p[1]*0) {
							t.Fatalf("%T with %v draws %v", toy, k, p)
						}
					}
				}
			}
		}
	}
}
