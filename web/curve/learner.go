package curve

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// MostNeurons is the widest that the hidden layer can be.
const MostNeurons = 50

// Activations names the hidden layer's choices. The first is the default.
var Activations = []string{string(nn.Sigmoid), string(nn.Relu), string(nn.Tanh)}

// Design is what a network is built from.
type Design struct {
	Neurons    int
	Activation string
	Seed       uint64
}

// roundSteps is how many steps it takes to settle. The step size rises, and then falls to zero.
const roundSteps = 5000

// learner is the network y = c + Σ vᵢ·f(wᵢ·x + bᵢ), and its optimizer.
type learner struct {
	network *nn.Network
	updater *nn.Updater
	rate    float64 // the largest step size
	inputs  Curve

	// weights are w, b, v and c, each as a moving average over about the last ten steps (Polyak averaging).
	// Adam's long steps cross the valley and back, and a picture of the latest weights would flicker.
	weights  [4][]float32
	averaged *nn.Network // runs with them
}

func newLearner(d Design) *learner {
	layers := nn.Layers{{Kind: nn.Dense, Units: d.Neurons}, {Kind: nn.Kind(d.Activation)}, {Kind: nn.Dense, Units: 1}}
	network, err := nn.New(nn.Architecture{Input: nn.Vector(1), Layers: layers, Loss: nn.Squared})
	must(err)
	// Adam moves every output weight by about the step size, so a wider layer needs a smaller one.
	l := &learner{network: network, averaged: network.Clone(), rate: 0.1 / math.Sqrt(max(float64(d.Neurons), 4))}
	l.updater, err = nn.NewUpdater(network, nn.UpdateRule{Optimizer: nn.Adam, Rate: l.rate})
	must(err)
	for i := range l.inputs {
		l.inputs[i] = float32(X(i))
	}
	w, b := spread(d)
	l.start([4][]float32{w, b, make([]float32, d.Neurons), {0}}) // so the output starts as a level line
	return l
}

// spread gives each neuron a stretch of the range, and has it bend there: w·x + b is 0 at x = −b/w.
// The usual random weights would put most bends near the middle or out of range, where they are of little use.
func spread(d Design) (w, b []float32) {
	random, n := rand.New(rand.NewPCG(d.Seed, 0)), float64(d.Neurons)
	stretch := 2 / n
	for i := range d.Neurons {
		bend := -1 + stretch*(float64(i)+0.3+0.4*random.Float64())
		slope := 2 * (n + 2) // a sigmoid then does most of its rising within its stretch
		switch nn.Kind(d.Activation) {
		case nn.Tanh:
			slope /= 2 // tanh z = 2σ(2z) − 1
		case nn.Relu:
			// A relu rises from the inner end of its stretch to the nearer edge, so that few others have to cancel it.
			slope = math.Copysign(2*math.Sqrt(n), bend)
			bend -= math.Copysign(stretch/2, slope)
		}
		w, b = append(w, float32(slope)), append(b, float32(-slope*bend))
	}
	return w, b
}

// start has it learn from some weights, which it keeps.
func (l *learner) start(weights [4][]float32) {
	l.weights = weights
	setWeights(l.network, weights)
}

func setWeights(network *nn.Network, weights [4][]float32) {
	for i, p := range network.Params() {
		p.SetValues(weights[i])
	}
}

// learn takes one of a round's steps of gradient descent, on all the samples.
func (l *learner) learn(target *Curve, step int) {
	l.network.Backpropagate(l.inputs[:], target[:])
	l.updater.SetRate(l.rate * nn.OneCycle.Factor(float64(step)/roundSteps))
	must(l.updater.Step()) // Adam's steps are bounded, so it cannot overflow
	for i, p := range l.network.Params() {
		for j, latest := range p.Values() {
			l.weights[i][j] += (latest - l.weights[i][j]) / 10
		}
	}
}

// Sum is the network's output, taken apart: Output = Bias + the sum of the Parts.
type Sum struct {
	Output  Curve
	Bias    float32
	Parts   []Curve   // each neuron's activation times its output weight
	Weights []float32 // the output weights
}

// sum takes apart the network that has the averaged weights.
func (l *learner) sum() Sum {
	setWeights(l.averaged, l.weights)
	w, b, v := l.weights[0], l.weights[1], l.weights[2]
	s := Sum{Output: Curve(l.averaged.Predict(l.inputs[:])), Bias: l.weights[3][0], Weights: slices.Clone(v)}
	s.Parts = make([]Curve, len(v))
	for n := range s.Parts {
		part := &s.Parts[n]
		for i, x := range l.inputs {
			part[i] = w[n]*x + b[n]
		}
		for i, a := range l.network.Architecture().Layers[1].Activate(part[:]...) {
			part[i] = v[n] * a
		}
	}
	return s
}

// must is for calls whose arguments this package has checked.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
