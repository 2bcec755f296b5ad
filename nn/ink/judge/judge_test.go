package judge

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func TestEachSignHasAKind(t *testing.T) {
	for _, sign := range Signs {
		if got := KindOf(string(sign)).Sign(); got != string(sign) {
			t.Errorf("%c comes back as %q", sign, got)
		}
	}
	if KindOf("") != Digit || KindOf("7") != Digit || Foreign.Sign() != "" || Fragment.Output() != Outputs-1 {
		t.Error("the other kinds are misplaced")
	}
}

func TestEncodingKeepsTheOutputs(t *testing.T) {
	network, random, window := Untrained(), rand.New(rand.NewPCG(1, 1)), make([]byte, WindowSize)
	if err := network.Randomize(nn.Scaled, 1); err != nil {
		t.Fatal(err)
	}
	for i := range window {
		window[i] = byte(random.IntN(256))
	}
	file, want := Encode(network), network.PredictPixels(window)
	if len(file) != len(weights) {
		t.Fatalf("the shipped weights have %d bytes, but the layers need %d", len(weights), len(file))
	}
	for i, got := range decode(file).PredictPixels(window) {
		if !(math.Abs(float64(got-want[i])) < 0.02) {
			t.Errorf("output %d is %g, want %g", i, got, want[i])
		}
	}
}
