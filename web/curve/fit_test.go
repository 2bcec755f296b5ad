package curve

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/scene"
)

var frame = scene.Frame{Width: 660, Height: 220, Elapsed: 1.0 / 60}

func settle(f *Fit) *Fit {
	for f.Learning() {
		f.Advance(frame)
	}
	return f
}

// scribble draws through some random heights, from edge to edge.
func scribble(f *Fit, random *rand.Rand) {
	const legs = 6
	f.DrawOutput(frame)
	f.Press(f.upper.at(0, 0))
	for leg := 1; leg <= legs; leg++ {
		f.Drag(f.upper.at(leg*(Samples-1)/legs, 1.8*random.Float32()-0.9))
		f.Advance(frame)
	}
	f.Lift()
}

// drawn returns the values that a scene's lines of one thickness stand for.
func drawn(s *scene.Scene, p plot, thickness float64) (curves [][]float64) {
	for _, line := range scene.All[scene.Line](s) {
		if line.Thickness == thickness && line.Points[0].X == p.X && line.Points[0].Y != headingY {
			var values []float64
			for _, point := range line.Points {
				values = append(values, p.reach*(p.Centre().Y-point.Y)/(p.Height/2))
			}
			curves = append(curves, values)
		}
	}
	return curves
}

func TestTheDrawnPartsAddUpToTheDrawnOutputWhichIsTheNetworks(t *testing.T) {
	for name, activate := range map[string]func(float64) float64{
		"sigmoid": func(z float64) float64 { return 1 / (1 + math.Exp(-z)) },
		"relu":    func(z float64) float64 { return max(z, 0) },
		"tanh":    math.Tanh,
	} {
		f := New("wave", Design{7, name, 3})
		for range 70 {
			f.Advance(frame)
		}
		upper, lower, weights := f.DrawOutput(frame), f.DrawParts(frame), f.State().Weights
		output, terms := drawn(upper, f.upper, outputStyle.Thickness)[0], drawn(lower, f.lower, 1.5)
		if len(terms) != 1+7 || f.RMSError() > 0.45 {
			t.Fatalf("%s has %d terms, and an error of %g", name, len(terms), f.RMSError())
		}
		for i, y := range output {
			sum, want := terms[0][0], float64(weights[3][0])
			for n, part := range terms[1:] {
				sum += part[i]
				want += float64(weights[2][n]) * activate(float64(weights[0][n])*X(i)+float64(weights[1][n]))
			}
			if math.Abs(sum-y) > 1e-4 || math.Abs(want-y) > 1e-4 {
				t.Fatalf("%s at %g: the output is drawn at %g, its parts make %g, and the weights %g", name, X(i), y, sum, want)
			}
		}
	}
}

func TestMoreNeuronsFitBetter(t *testing.T) {
	for _, activation := range Activations {
		before := math.Inf(1)
		for _, neurons := range []int{2, 5, 30} {
			now := settle(New("wave", Design{neurons, activation, 1})).RMSError()
			if now >= before || neurons == 2 && now < 0.3 {
				t.Errorf("%d %s neurons leave %g, and fewer left %g", neurons, activation, now, before)
			}
			before = now
		}
	}
}

func TestTwoSigmoidsMakeABump(t *testing.T) {
	f := settle(New("bump", Design{2, "sigmoid", 1}))
	if v := f.shown.Weights; f.RMSError() > 0.02 || v[0]*v[1] >= 0 {
		t.Errorf("the output weights %v leave %g", v, f.RMSError())
	}
}

func TestEveryShapeIsFittedFromSeveralSeeds(t *testing.T) {
	for _, activation := range Activations {
		for i, shape := range Shapes {
			for _, seed := range []uint64{1, uint64(2 + i)} {
				if e := settle(New(shape, Design{20, activation, seed})).RMSError(); e > 0.06 {
					t.Errorf("20 %s neurons from seed %d leave %g of the %s", activation, seed, e, shape)
				}
			}
		}
	}
}

func TestItFollowsOneDrawingAfterAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, activation := range Activations {
		f := settle(New("step", Design{20, activation, 1}))
		for drawing := range 4 {
			scribble(f, random)
			if !f.Learning() || f.Shape() != Drawn {
				t.Fatal("a stroke does not set it learning")
			}
			if e := settle(f).RMSError(); e > 0.05 {
				t.Errorf("%s leaves %g of drawing %d", activation, e, drawing)
			}
		}
	}
}

func TestTheOutputMovesSmoothly(t *testing.T) {
	for _, activation := range Activations {
		for _, neurons := range []int{8, MostNeurons} {
			for f := New("zigzag", Design{neurons, activation, 1}); f.Learning(); {
				before := f.shown.Output
				f.Advance(frame)
				if jump := before.distance(&f.shown.Output); jump > 0.06 {
					t.Errorf("%d %s neurons jump by %g at step %d", neurons, activation, jump, f.step)
					break
				}
			}
		}
	}
}

func TestReducedMotionShowsOnlyTheSameEnd(t *testing.T) {
	design := Design{4, "tanh", 1}
	f := New("bump", design)
	for f.Learning() {
		if f.shown.Output != (Curve{}) {
			t.Fatalf("the output has moved at step %d", f.step)
		}
		f.Advance(scene.Frame{Still: true})
	}
	if f.shown.Output != settle(New("bump", design)).shown.Output || f.DrawOutput(frame).Moving {
		t.Error("it ends differently, or does not end")
	}
}

func TestAStrokeLeavesNoGapsOrCliffsAndStaysInRange(t *testing.T) {
	f := New("wave", Design{1, "relu", 1})
	f.DrawOutput(frame)
	f.Press(f.upper.at(80, 0))
	f.Drag(scene.Point{X: -50, Y: -50})
	f.Lift()
	f.Drag(f.upper.at(90, 1))
	for i, y := range f.target {
		want := height("wave", X(i))
		if i <= 80 {
			want = 1 - float64(i)/80
		} else if i < 86 {
			want = height("wave", X(86)) * float64(i-80) / 6
		}
		if math.Abs(float64(y)-want) > 1e-5 {
			t.Fatalf("sample %d is %g, want %g", i, y, want)
		}
	}
}

func TestTheKeysBendTheTargetAtThePen(t *testing.T) {
	f, wave := New("wave", Design{1, "relu", 1}), shaped("wave")
	f.Nudge(1, 0)
	f.Nudge(0, -1)
	if math.Abs(float64(f.target[55]-wave[55])+0.1) > 1e-6 || f.target[20] != wave[20] || f.pen != 55 {
		t.Errorf("the pen is at %d, and the target is %v", f.pen, f.target)
	}
}

func TestANeuronIsSingledOut(t *testing.T) {
	f := settle(New("bump", Design{2, "sigmoid", 1}))
	f.DrawParts(frame)
	f.PointAt(f.lower.at(90, f.shown.Parts[1][90]))
	if note := f.Note(); !strings.HasPrefix(note, "At x = 0.80, neuron 2 adds −") || !strings.HasSuffix(note, "−0.40.") {
		t.Error(note)
	}
	for _, want := range []int{none, 0, 1} {
		if f.ChooseNext(1); f.chosen != want {
			t.Errorf("neuron %d is chosen, want %d", f.chosen, want)
		}
	}
}

func TestAStateComesBackUnlessItIsUnsound(t *testing.T) {
	f := New("step", Design{5, "tanh", 9})
	scribble(f, rand.New(rand.NewPCG(1, 2)))
	text, err := json.Marshal(f.State())
	must(err)
	var state State
	must(json.Unmarshal(text, &state))
	again := New("wave", Design{8, "relu", 1})
	again.Restore(state)
	state.Design.Neurons++
	again.Restore(state)
	again.Restore(State{})
	if again.design != f.design || again.target != f.target || again.shown.Output != f.shown.Output || again.step != f.step {
		t.Errorf("it is now %+v", again.State())
	}
}

func TestAttributesAreReadAndChecked(t *testing.T) {
	shape, design, err := Read(figure.Attributes{"shape": "Bump", "neurons": "50", "activation": "relu", "seed": "7"})
	if shape != "bump" || design != (Design{50, "relu", 7}) || err != nil {
		t.Error(shape, design, err)
	}
	for name, value := range map[string]string{"shape": Drawn, "neurons": "51", "activation": "gelu", "seed": "1.5"} {
		shape, design, err := Read(figure.Attributes{name: value})
		if err == nil || !strings.HasPrefix(err.Error(), name) || shape != "wave" || design != (Design{8, "sigmoid", 1}) {
			t.Errorf("%s=%s gives %s, %v and %v", name, value, shape, design, err)
		}
	}
}
