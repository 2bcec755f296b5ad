package keras

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights/internal/number"
)

// build makes the network, and reads the weights into it.
func (c *chain) build() (*nn.Network, error) {
	loss, err := c.finish()
	if err != nil {
		return nil, err
	}
	network, err := nn.New(nn.Architecture{Input: c.input, Layers: c.layers, Loss: loss, Scaling: number.Scaling(c.scale, c.shift)})
	if err != nil {
		return nil, err
	}
	for i, p := range network.Params() {
		values := make([]float32, p.Len())
		for j := range values {
			values[j] = c.params[i](j)
		}
		if p.Role == nn.Variance && slices.Min(values) < 0 {
			return nil, fault.New("negative-variance", "it holds a negative variance")
		}
		p.SetValues(values)
	}
	if !network.Finite() {
		return nil, fault.New("not-finite", "it holds NaN or infinity")
	}
	return network, nil
}

// finish returns the loss whose activation ends the model. A network must end in a dense
// layer, so a model that does not gets one that copies its input.
func (c *chain) finish() (nn.Loss, error) {
	endsIn := func(kind nn.Kind) bool { return len(c.layers) > 0 && c.layers[len(c.layers)-1].Kind == kind }
	for endsIn(nn.Dropout) {
		c.layers = c.layers[:len(c.layers)-1]
	}
	loss := nn.CrossEntropy // also for a classifier that leaves its softmax out
	switch {
	case len(c.params) == 0:
		return "", fault.New("keras-no-weights", "the model has no layer with weights")
	case c.ended:
	case endsIn(nn.Sigmoid) && c.affine == nil:
		loss, c.layers = nn.Quadratic, c.layers[:len(c.layers)-1]
	case c.shape.Size() == 1:
		loss = nn.Squared
	}
	if endsIn(nn.Dense) && c.affine == nil && c.border == nil {
		return loss, nil
	}
	c.ended = false
	n := c.shape.Size()
	return loss, c.addDense(n, blockDiagonal(constant(1), 1, 1, n), constant(0))
}
