package inspect

import (
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
)

// With every weight positive, no path cancels another and no relu is off, so each pixel that can change a unit does.
func TestAFieldIsExactlyThePixelsThatCanChangeAUnit(t *testing.T) {
	for _, spelling := range []string{
		"conv 2x3, relu, conv 2x3, relu, pool 2, conv 2x3, relu, dense 10",
		"conv 2x4 same, avgpool 3 stride 2, conv 2x3 same stride 2, dense 10",
		"conv 1x2 stride 5, conv 1x2, pool 2, dense 10",
		"pool 3, dense 10",
	} {
		n := spelled(t, spelling)
		for _, param := range n.Params() {
			param.SetValues(slices.Repeat([]float32{0.5}, param.Len()))
		}
		for layer, stage := range n.Plan() {
			out := stage.Out
			for _, at := range []Place{{layer, 0, 0, 0}, {layer, 0, out.Width / 2, out.Height - 1}} {
				checkField(t, n, at)
			}
		}
	}
}

func checkField(t *testing.T, n *nn.Network, at Place) {
	out, field := n.Plan()[at.Layer].Out, FieldOf(n.Plan(), at, 0)
	value := func(x []float32) float32 {
		return n.TraceNumbers(x).Values[at.Layer+1][(at.Y*out.Width+at.X)*out.Channels]
	}
	blank := value(make([]float32, digit.Pixels))
	for i := range digit.Pixels {
		x := make([]float32, digit.Pixels)
		x[i] = 1000
		if changes := value(x) != blank; changes != field.Contains(i%digit.Side, i/digit.Side) {
			t.Fatalf("%v: that pixel %d changes %+v is %v", n.Architecture().Layers, i, at, changes)
		}
	}
}

func TestRuns(t *testing.T) {
	if got := Runs([]bool{true, false, false, true, true}); !slices.Equal(got, []Run{{0, 1}, {3, 5}}) {
		t.Error(got)
	}
}
