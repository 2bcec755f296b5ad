package formats

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// spots returns noisy images, each with a bright square in a place that its label decides.
func spots() (set dataset.Set, err error) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 200 {
		label, pixels := i%digit.Count, make([]byte, digit.Pixels)
		for j := range pixels {
			if pixels[j] = byte(random.IntN(60)); j/28/7 == label/4 && j%28/7 == label%4 {
				pixels[j] += byte(random.IntN(190))
			}
		}
		set.Add(pixels, label)
	}
	return set, nil
}

func trained(layers string, scaling nn.Scaling) *nn.Network {
	n := network(layers, nn.CrossEntropy, scaling)
	must(0, n.Randomize(nn.Scaled, 1))
	training := nn.Training{Optimizer: nn.Adam, Rate: 0.01, Batch: 10, Epochs: 6}
	must(0, must(nn.NewTrainer(n, &dataset.Examples{Set: must(spots())}, training)).Train())
	return n
}

func TestAStateDictIsWorkedOut(t *testing.T) {
	original := trained("conv 4x5, batchnorm, relu, pool 2, dense 10", nn.Scaling{Mean: 0.5, Deviation: 0.5})
	layers := original.Architecture().Layers.String()
	for want, hints := range map[Chosen]map[string]string{
		{Layers: true, Scaling: true}: nil,
		{Layers: true}:                {"mean": "0.5", "deviation": "0.5"},
		{Scaling: true}:               {"layers": layers},
		{}:                            {"layers": layers, "mean": "0.5", "deviation": "0.5"},
	} {
		var shares []float64
		progress := func(done, total int) { shares = append(shares, float64(done)/float64(total)) }
		got, chosen, err := Open(bare(original), Options{Hints: hints, Trial: spots, Progress: progress})
		if err != nil || chosen != want {
			t.Fatalf("with %v, got %+v and %v", hints, chosen, err)
		}
		if checkSame(t, got, original); want != (Chosen{}) && (!slices.IsSorted(shares) || shares[len(shares)-1] != 1) {
			t.Errorf("with %v, the progress was %v", hints, shares)
		}
	}
}

// foreign returns a network's ONNX as another program would write it.
func foreign(n *nn.Network) []byte {
	return bytes.Replace(must(All[1].Encode(n)), []byte("Inkling"), []byte("Another"), 1)
}

func TestWhatIsNeverSecondGuessed(t *testing.T) {
	untrained := network("dense 10", nn.Quadratic, nn.Scaling{})
	never := func() (dataset.Set, error) { return dataset.Set{}, errors.New("the images were asked for") }
	for name, c := range map[string]struct {
		file  []byte
		hints map[string]string
	}{
		"safetensors":   {must(All[0].Encode(untrained)), nil},
		"ONNX":          {must(All[1].Encode(untrained)), nil},
		"Nielsen":       {must(All[2].Encode(untrained)), nil},
		"three outputs": {foreign(network("dense 3", nn.CrossEntropy, nn.Scaling{})), nil},
		"named classes": {foreign(untrained), map[string]string{"classes": "a,b,c,d,e,f,g,h,i,j"}},
		"given scaling": {foreign(untrained), map[string]string{"mean": "0"}},
	} {
		if _, chosen, err := Open(c.file, Options{Hints: c.hints, Trial: never}); err != nil || chosen != (Chosen{}) {
			t.Errorf("%s: got %+v and %v", name, chosen, err)
		}
	}
}

func TestNothingFits(t *testing.T) {
	untrained := func(layers string) *nn.Network { return network(layers, nn.CrossEntropy, nn.Scaling{}) }
	small := untrained("conv 2x3, pool 2, dense 6, relu, dense 10")
	for want, file := range map[string][]byte{
		"usual scalings":                 foreign(small),
		"the best of the usual ones":     bare(small),
		"its weights are 1.weight [3 78": bare(untrained("dense 3")),
		"no usual padding":               bare(small, "[6,338]", "[6,337]"),
		`"5", of shape [10 5], does not`: bare(small, "[10,6]", "[10,5]"),
		`"0", of shape [2 1 9], are not`: bare(small, "[2,1,3,3]", "[2,1,9]"),
		"tensor 0.bias: its shape":       bare(small, `"shape":[2]`, `"shape":[3]`),
	} {
		if _, _, err := Open(file, Options{Trial: spots}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzWorkOut damages the header of a state dict, from whose shapes the layers are worked out.
func FuzzWorkOut(f *testing.F) {
	images := must(spots()).Slice(0, 4)
	f.Add(bare(network("conv 2x3, batchnorm, relu, conv 2x1, avgpool 26, dense 3, dense 10", nn.CrossEntropy, usual)))
	f.Fuzz(func(_ *testing.T, file []byte) {
		if n, _, err := Open(file, Options{Trial: func() (dataset.Set, error) { return images, nil }}); err == nil {
			n.PredictPixels(images.Pixels)
		}
	})
}
