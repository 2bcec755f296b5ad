package nn_test

import (
	"math"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

// TestGradients nudges every parameter, and compares the change in the loss with
// what backpropagation predicts. Each kind of layer comes after one with weights,
// so that its dx is tested too.
func TestGradients(t *testing.T) {
	small := nn.Shape{Channels: 2, Height: 7, Width: 6}
	for _, c := range []struct {
		input  nn.Shape
		layers string
	}{
		{nn.Vector(3), "dense 5, sigmoid, dense 1"},
		{nn.Vector(9), "dense 7, tanh, dense 13, sigmoid, dense 3"},
		{nn.Vector(9), "dense 11, relu, dense 3"},
		{nn.Vector(9), "dense 11, dropout 0.4, dense 3"},
		{nn.Vector(9), "dense 6, batchnorm, tanh, dense 3"},
		{small, "conv 3x3, tanh, conv 5x2, dense 3"},
		{small, "conv 3x1, conv 2x3 same, sigmoid, conv 3x4 same, dense 3"},
		{small, "conv 3x2, pool 2, dense 3"},
		{small, "conv 2x1, pool 3, dense 3"},
		{nn.Vector(9), "dense 11, leaky-relu, dense 7, leaky-relu 0.3, dense 3"},
		{nn.Vector(9), "dense 11, gelu, dense 3"},
		{small, "conv 3x1, conv 2x3 stride 2, tanh, dense 3"},
		{small, "conv 3x1, conv 3x4 same stride 2, gelu, conv 2x3 same stride 2, dense 3"},
		{small, "conv 2x1, conv 3x2 stride 3, dense 3"},
		{nn.Shape{Channels: 1, Height: 9, Width: 8}, "conv 3x3 stride 2, tanh, dense 3"},
		{small, "conv 3x2, pool 3 stride 2, dense 3"},
		{small, "conv 3x2, pool 2 stride 1, dense 3"},
		{small, "conv 3x2, tanh, avgpool 2, dense 3"},
		{small, "conv 3x1, avgpool 3 stride 1, avgpool 2 stride 3, dense 3"},
		{small, "batchnorm, conv 3x3, batchnorm, tanh, dense 3"},
	} {
		for _, loss := range nn.Losses {
			for _, density := range []float64{0.3, 1} { // the sparse products, and the dense
				t.Run(c.layers+"/"+string(loss), func(t *testing.T) {
					checkGradients(t, network(t, c.input, c.layers, loss), density)
				})
			}
		}
	}
}

func checkGradients(t *testing.T, n *nn.Network, density float64) {
	_, x, targets := problem(n, 5, density)
	base := n.Backpropagate(x, targets)
	var gradients [][]float32
	for _, p := range n.Params() {
		gradients = append(gradients, p.Gradient())
	}
	checked, kinks := 0, 0
	for k, p := range n.Params() {
		if p.Role == nn.Mean || p.Role == nn.Variance {
			continue
		}
		values := p.Values()
		for i, value := range values {
			const h = 1. / 512
			lossAt := func(v float32) float64 {
				values[i] = v
				p.SetValues(values)
				return n.Backpropagate(x, targets)
			}
			above, below := (lossAt(value+h)-base)/h, (base-lossAt(value-h))/h
			lossAt(value)
			got, want := float64(gradients[k][i]), (above+below)/2
			switch miss := math.Abs(got - want); {
			case miss <= 4e-4+2e-3*math.Abs(want):
				checked++
			case miss <= math.Abs(above-below): // a relu or a pool switched within the nudge
				kinks++
			default:
				t.Errorf("%s[%d]: backpropagation gives %g, finite differences %g", p.Name, i, got, want)
			}
		}
	}
	if kinks > checked/5 {
		t.Errorf("%d gradients fell on a kink, and only %d were checked", kinks, checked)
	}
}
