// Package guess works out what another program's model file leaves unsaid: how the input was scaled
// and, for a state dict, what lies between the layers that have weights. It tries the usual
// choices on a few hundred images of digits, and keeps the one with the lowest loss.
package guess

import (
	"cmp"
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// Trial is what choices are tried on.
type Trial struct {
	Images   dataset.Set           // from MNIST's training part; the first thousand at most are used
	Scalings []nn.Scaling          // to choose among; the first stands unless another is clearly better
	Progress func(done, total int) // may be nil
}

func (t Trial) check() error {
	if t.Images.Len() == 0 || t.Images.Classes != class.Digits || len(t.Scalings) == 0 {
		return fault.New("bad-trial", "a trial needs images of digits, and a scaling")
	}
	return t.Images.CheckLabels()
}

// UsualScalings returns the usual ways to scale pixels, each followed by a scaling that the model applies itself.
// They are pixel/255, MNIST's mean and deviation, −1 to 1, and the raw 0 to 255.
func UsualScalings(own nn.Scaling) []nn.Scaling {
	scalings := []nn.Scaling{own}
	for _, s := range []nn.Scaling{{Mean: 0.1307, Deviation: 0.3081}, {Mean: 0.5, Deviation: 0.5}, {Deviation: 1.0 / 255}} {
		mean, deviation := s.Mean+own.Mean*s.Deviation, s.Deviation*cmp.Or(own.Deviation, 1)
		if math.Abs(deviation-1) < 1e-6 { // the model divides by 255 itself, in float32
			deviation = 1
		}
		scalings = append(scalings, nn.Scaling{Invert: own.Invert, Mean: mean, Deviation: deviation})
	}
	return scalings
}

// Below these accuracies, nothing fits. A model of ten other classes gets up to a fifth of the digits
// right by chance. Layers must do better, because wrong ones often get some right.
const (
	leastForScaling = 0.3
	leastForLayers  = 0.7
)

// Scaling returns the best scaling for a network that has an output for each digit.
func (t Trial) Scaling(network *nn.Network) (nn.Scaling, error) {
	if err := t.check(); err != nil {
		return nn.Scaling{}, err
	}
	a := network.Architecture()
	a.Loss = nn.Squared
	linear, err := Rebuild(network, a)
	if err != nil {
		return nn.Scaling{}, err
	}
	r := newRacer(t, network.Plan().Work(), func(e entry, pixels []byte) ([]float32, error) {
		return linear.Predict(scaled(pixels, e.scaling)), nil
	})
	r.expected = len(t.Scalings) * r.finalImages * r.work
	defer r.finish()
	entries := r.underEachScaling(a.Layers, 0)
	best := entries[r.race(entries, r.finalImages)]
	if accuracy, ok := r.reaches(best, leastForScaling); !ok {
		return nn.Scaling{}, fault.New("no-scaling-fits",
			"the network reads only %.0f%% of MNIST's digits with the best of the usual scalings of its input: "+
				"give its mean and deviation or, if it is not for digits, its classes", 100*accuracy)
	}
	return best.scaling, r.err
}

func scaled(pixels []byte, scaling nn.Scaling) []float32 {
	scale, shift := scaling.Line()
	x := make([]float32, len(pixels))
	for i, p := range pixels {
		x[i] = float32(p)*float32(scale/255) + float32(shift)
	}
	return x
}

// Clues is what a file says about its layers, besides their weights.
type Clues struct {
	Convs  map[string]nn.Layer // the stride and padding of convolutions, by their modules' names
	Layers nn.Layers           // layers that the network has, in what may be their order
}

// Layers returns the best layers and scaling for a state dict that has an output for each digit.
func (t Trial) Layers(d weights.StateDict, clues Clues) (nn.Layers, nn.Scaling, error) {
	blocks, err := blocksOf(d, clues)
	if err = cmp.Or(err, t.check()); err != nil {
		return nil, nn.Scaling{}, err
	}
	s := &search{clues: clues, geometries: geometries(blocks, clues)}
	if len(s.geometries) == 0 {
		return nil, nn.Scaling{}, fault.New("no-layers-fit-shapes",
			"no usual padding, stride or pooling leads from a 28×28 image to weights of these shapes: %s", d)
	}
	plan, err := nn.TabLimits.Plan(architecture(s.geometries[0].layers()))
	if err != nil {
		return nil, nn.Scaling{}, err
	}
	runner := newRunner(d)
	s.racer = newRacer(t, plan.Work(), runner.logits)
	if runner.hasDrift() {
		s.drift = runner.drift
	}
	defer s.finish()
	best := s.run()
	if accuracy, ok := s.reaches(best, leastForLayers); !ok && s.err == nil {
		return nil, nn.Scaling{}, fault.New("no-layers-fit",
			"the file does not say what its layers are, and the best of the usual ones read only %.0f%% of MNIST's digits: "+
				"give them, as in %q, and its classes if it is not for digits", 100*accuracy, best.layers.String())
	}
	return best.layers, best.scaling, s.err
}

// Rebuild returns a network with the same weights, for an architecture that has the same layers.
func Rebuild(original *nn.Network, a nn.Architecture) (*nn.Network, error) {
	network, err := nn.New(a)
	if err != nil {
		return nil, err
	}
	for i, p := range network.Params() {
		p.SetValues(original.Params()[i].Values())
	}
	return network, nil
}
