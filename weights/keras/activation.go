package keras

import (
	"cmp"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights/internal/number"
)

// The slopes that Keras gives a leaky relu, as a function and as a layer.
const functionSlope, layerSlope = 0.2, 0.3

// activation adds a layer's "activation": a name, an object that holds a function's name, or a layer.
func (c *chain) activation(l layer) error {
	wrapped := asObject(l.value("activation"))
	name := cmp.Or(l.text("activation"), wrapped.text("config"))
	if name == "" && wrapped != nil {
		return c.activationLayer(layer{class: wrapped.text("class_name"), object: asObject(wrapped["config"])})
	}
	// TensorFlow's own functions have names such as softmax_v2, and TensorFlow.js's such as logSoftmax.
	switch plain := strings.ToLower(strings.ReplaceAll(strings.TrimSuffix(name, "_v2"), "_", "")); plain {
	case "", "linear":
		return nil
	case "relu", "sigmoid", "tanh", "gelu":
		return c.add(nn.Layer{Kind: nn.Kind(plain)})
	case "leakyrelu":
		return c.rectifier(functionSlope)
	case "softmax", "logsoftmax":
		return c.softmax()
	}
	return errActivation(name)
}

func errActivation(name string) error {
	return fault.New("keras-activation",
		"its activation is %.40q, but Inkling has only relu, leaky relu, gelu, sigmoid, tanh and softmax", name)
}

func (c *chain) activationLayer(l layer) error {
	switch l.class {
	case "ReLU":
		if l.value("max_value") != nil {
			return l.refuse("max_value")
		}
		if l.number(0, "threshold") != 0 {
			return l.refuse("threshold")
		}
		return c.rectifier(l.number(0, "negative_slope"))
	case "LeakyReLU":
		return c.rectifier(l.number(layerSlope, "negative_slope", "alpha"))
	case "Softmax":
		if c.axis(l) != len(c.dims)-1 {
			return l.refuse("axis")
		}
		return c.softmax()
	}
	return errActivation(l.class)
}

func (c *chain) rectifier(slope float64) error {
	if slope == 0 {
		return c.add(nn.Layer{Kind: nn.Relu})
	}
	return c.add(nn.Layer{Kind: nn.LeakyRelu, Slope: number.Shortest(float32(slope))})
}

// softmax ends the chain, since it belongs to the loss. A second one changes no answer, and is left out.
func (c *chain) softmax() error {
	if c.dims[len(c.dims)-1] != c.shape.Size() {
		return c.errShape()
	}
	c.ended = true
	return nil
}
