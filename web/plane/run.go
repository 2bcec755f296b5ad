package plane

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
)

// Run is a network and the points that it is learning. It knows nothing of time: its
// settings and its count of steps determine its weights.
type Run struct {
	Settings
	Points  []Point
	Network *nn.Network

	Now     Record
	History []Record // of steps that are evenly spaced, from the first

	training, heldOut examples
	trainer           *nn.Trainer // nil for the perceptron's rule, and while there is nothing to train on
	corrected         int         // the training point of the perceptron's last correction, or −1
}

// Record is how well the network does after some steps. A step is an epoch, or one correction of a perceptron.
type Record struct {
	Steps             int
	Training, HeldOut Score
}

// Score is the mean loss of some points, and the share of them that are classed rightly.
// The loss is the cross-entropy, or for a perceptron the share of mistakes.
type Score struct{ Loss, Accuracy float64 }

// examples are points with their features.
type examples struct {
	points []Point
	x      []float32
}

func (e examples) input(i int) []float32 {
	size := len(e.x) / len(e.points)
	return e.x[i*size:][:size]
}

// NewRun returns a run that has taken no steps.
func NewRun(s Settings) *Run {
	var layers nn.Layers
	for _, neurons := range s.Layers {
		layers = append(layers, nn.Layer{Kind: nn.Dense, Units: neurons})
		if s.Activation != linear {
			layers = append(layers, nn.Layer{Kind: nn.Kind(s.Activation)})
		}
	}
	layers = append(layers, nn.Layer{Kind: nn.Dense, Units: 1})
	network, err := nn.New(nn.Architecture{Input: nn.Vector(len(s.Features)), Layers: layers, Loss: nn.BinaryCrossEntropy})
	check(err)
	check(network.Randomize(nn.Scaled, uint64(s.Seed)))
	r := &Run{Network: network}
	r.adopt(s)
	r.History = []Record{r.Now}
	return r
}

// check is for errors that only settings which [Parse] refuses could cause.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

// adopt carries on from the present weights, with settings that have the same network.
func (r *Run) adopt(s Settings) {
	r.Settings, r.Points = s, s.points()
	r.training, r.heldOut, r.trainer, r.corrected = examples{}, examples{}, nil, -1
	for _, p := range r.Points {
		if p.HeldOut {
			r.heldOut.points = append(r.heldOut.points, p)
		} else {
			r.training.points = append(r.training.points, p)
		}
	}
	r.training.x, r.heldOut.x = inputs(s.Features, r.training.points), inputs(s.Features, r.heldOut.points)
	if r.CanLearn() && s.Rule != Perceptron {
		r.trainer = r.newTrainer()
	}
	r.measure()
}

func (r *Run) newTrainer() *nn.Trainer {
	var table nn.Table
	for i, p := range r.training.points {
		table = append(table, nn.Example{X: r.training.input(i), Target: []float32{(1 + p.sign()) / 2}})
	}
	trainer, err := nn.NewTrainer(r.Network, table, nn.Training{
		Optimizer: nn.Optimizer(r.Rule), Rate: r.Rate, Batch: r.Batch, Epochs: math.MaxInt32,
		L2: r.L2 * float64(len(table)), Seed: uint64(r.Seed + r.Now.Steps),
	})
	check(err)
	return trainer
}

// sign is 1 for a blue point, and −1 for an orange one.
func (p Point) sign() float32 {
	if p.Blue {
		return 1
	}
	return -1
}

// CanLearn reports whether there are any points to train on.
func (r *Run) CanLearn() bool { return len(r.training.points) > 0 }

// HoldsOut reports whether any points are held out.
func (r *Run) HoldsOut() bool { return len(r.heldOut.points) > 0 }

// Step trains for an epoch, or corrects one mistake of a perceptron. It reports false if training has diverged.
func (r *Run) Step() bool {
	const hopeless = 50 // a loss: guessing has 0.69
	if r.Rule == Perceptron {
		r.correctMistake()
	} else if _, err := r.trainer.Epoch(); err != nil {
		return false
	}
	before := r.Now.Training.Loss
	r.Now.Steps++
	r.measure()
	r.record()
	return r.Now.Training.Loss <= max(hopeless, before) // which is false for NaN
}

// record adds to the history. When that is full it drops every other record, and records half as often.
func (r *Run) record() {
	const most = 128
	if n := len(r.History); n > 1 && r.Now.Steps < r.History[n-1].Steps+r.History[1].Steps {
		return
	}
	if r.History = append(r.History, r.Now); len(r.History) > most {
		for i := range most/2 + 1 {
			r.History[i] = r.History[2*i]
		}
		r.History = r.History[:most/2+1]
	}
}

// sums returns the output neuron's weighted sum z for each input. The network says blue where z is above 0.
func (r *Run) sums(x []float32) []float32 { return r.Network.LayerOutputs(x, len(r.Network.Plan())-1) }

func (r *Run) measure() { r.Now.Training, r.Now.HeldOut = r.score(r.training), r.score(r.heldOut) }

func (r *Run) score(e examples) Score {
	if len(e.points) == 0 {
		return Score{}
	}
	var loss, right float64
	for i, z := range r.sums(e.x) {
		if (z > 0) == e.points[i].Blue {
			right++
		}
		// The loss is −ln sigmoid(margin), written so that it cannot overflow.
		margin := float64(z * e.points[i].sign())
		loss += max(-margin, 0) + math.Log1p(math.Exp(-math.Abs(margin)))
	}
	count := float64(len(e.points))
	if r.Rule == Perceptron {
		loss = count - right
	}
	return Score{loss / count, right / count}
}
