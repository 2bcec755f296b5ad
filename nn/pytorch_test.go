package nn_test

import (
	_ "embed"
	"encoding/json"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

//go:embed testdata/pytorch.json
var pytorchFixture []byte

// TestAgreesWithPyTorch replays what testdata/pytorch.py computed in float64.
func TestAgreesWithPyTorch(t *testing.T) {
	type tensors map[string][]float32
	var fixture struct {
		X, Targets []float32
		Before     map[string]tensors // by the layers
		Runs       []struct {
			Layers           string
			Loss             nn.Loss
			Training         nn.Training
			Outputs, Losses  []float32
			Gradients, After tensors
		}
	}
	if err := json.Unmarshal(pytorchFixture, &fixture); err != nil {
		t.Fatal(err)
	}
	input := nn.Shape{Channels: 2, Height: 7, Width: 7}
	var examples nn.Table
	for i := range len(fixture.X) / input.Size() {
		examples = append(examples, nn.Example{X: fixture.X[i*input.Size():][:input.Size()], Target: fixture.Targets[3*i:][:3]})
	}
	for _, run := range fixture.Runs {
		t.Run(string(run.Loss)+"/"+string(run.Training.Optimizer), func(t *testing.T) {
			n := network(t, input, run.Layers, run.Loss)
			for _, p := range n.Params() {
				p.SetValues(fixture.Before[run.Layers][p.Name])
			}
			near(t, "outputs", n.Predict(fixture.X), run.Outputs, 1e-6)

			probe := n.Clone()
			probe.Backpropagate(fixture.X, fixture.Targets)
			for _, p := range probe.Params() {
				if p.Role != nn.Mean && p.Role != nn.Variance {
					near(t, "gradient of "+p.Name, p.Gradient(), run.Gradients[p.Name], 1e-5)
				}
			}

			run.Training.Batch, run.Training.Epochs = len(examples), 3
			trainer := must(nn.NewTrainer(n, examples, run.Training))
			for step := range 3 {
				near(t, "loss", []float32{float32(must(trainer.Epoch()))}, run.Losses[step:step+1], 1e-5)
			}
			for _, p := range n.Params() {
				// Batchnorm cancels the bias before it, whose gradient is then only rounding
				// error. Adam magnifies that to a full step, and the running mean follows.
				cancelled := p.Role == nn.Mean || p.Role == nn.Bias && n.Param(p.Layer+1, nn.Gain) != nil
				if !cancelled || run.Training.Optimizer == nn.SGD {
					near(t, p.Name+" after three steps", p.Values(), run.After[p.Name], 2e-5)
				}
			}
		})
	}
}
