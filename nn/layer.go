package nn

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Kind names a kind of layer, as it is spelled.
type Kind string

// The kinds of layer.
const (
	Dense     Kind = "dense"
	Conv      Kind = "conv"
	Pool      Kind = "pool"
	AvgPool   Kind = "avgpool"
	Sigmoid   Kind = "sigmoid"
	Tanh      Kind = "tanh"
	Relu      Kind = "relu"
	LeakyRelu Kind = "leaky-relu"
	Gelu      Kind = "gelu"
	Dropout   Kind = "dropout"
	BatchNorm Kind = "batchnorm"
)

// Layer describes one layer. Each kind uses only the fields that mention it.
type Layer struct {
	Kind   Kind
	Units  int     // dense: neurons; conv: filters
	Window int     // conv, pools: the side of the window, in pixels
	Same   bool    // conv: surround the input with zeros, so that at stride 1 it keeps its size
	Stride int     // conv, pools: pixels from one window to the next, or 0 for the default; see [Layer.Step]
	Rate   float64 // dropout: the share of inputs to drop
	Slope  float64 // leaky-relu: the factor for negative inputs, above 0 and below 1
}

// Step returns the stride in effect.
func (l Layer) Step() int { return cmp.Or(l.Stride, l.defaultStride()) }

// defaultStride moves a filter one pixel at a time, and lays a pool's windows side by side.
func (l Layer) defaultStride() int {
	if l.Kind == Conv {
		return 1
	}
	return l.Window
}

// Padding returns how many rows of zeros lie above the input and below it. As many
// columns lie to its left and right. They do not depend on the stride.
func (l Layer) Padding() (before, after int) {
	if !l.Same || l.Kind != Conv {
		return 0, 0
	}
	return (l.Window - 1) / 2, l.Window / 2
}

// Fields is a set of the fields of a [Layer].
type Fields int

// The fields that a kind of layer can use.
const (
	UnitsField Fields = 1 << iota
	WindowField
	SameField
	StrideField
	RateField
	SlopeField
)

// Description is everything about a kind of layer but its equations. The layer's
// spelling, its row in the page's editor, and its arguments in PyTorch and ONNX
// all follow from the fields that it uses.
type Description struct {
	Kind       Kind
	Fields     Fields
	Example    string // what may follow the name, in a spelling
	Activation bool   // whether it bends each number on its own
	Rectifier  bool   // whether it is an activation that all but silences negative numbers
	PyTorch    string // its class in torch.nn
	ONNX       string // its operator

	build func(l Layer, b *builder) operation
}

var kinds = []Description{
	{
		Kind: Dense, Fields: UnitsField, Example: "32",
		PyTorch: "Linear", ONNX: "Gemm", build: newDense,
	},
	{
		Kind: Conv, Fields: UnitsField | WindowField | SameField | StrideField, Example: "8x3",
		PyTorch: "Conv2d", ONNX: "Conv", build: newConv,
	},
	{
		Kind: Pool, Fields: WindowField | StrideField, Example: "2",
		PyTorch: "MaxPool2d", ONNX: "MaxPool", build: newPool,
	},
	{
		Kind: AvgPool, Fields: WindowField | StrideField, Example: "2",
		PyTorch: "AvgPool2d", ONNX: "AveragePool", build: newAvgPool,
	},
	{
		Kind: Relu, Activation: true, Rectifier: true,
		PyTorch: "ReLU", ONNX: "Relu", build: newRelu,
	},
	{
		Kind: LeakyRelu, Activation: true, Rectifier: true, Fields: SlopeField, Example: "0.01",
		PyTorch: "LeakyReLU", ONNX: "LeakyRelu", build: newLeakyRelu,
	},
	{
		Kind: Gelu, Activation: true, Rectifier: true,
		PyTorch: "GELU", ONNX: "Gelu", build: newGelu,
	},
	{
		Kind: Sigmoid, Activation: true,
		PyTorch: "Sigmoid", ONNX: "Sigmoid", build: newSigmoid,
	},
	{
		Kind: Tanh, Activation: true,
		PyTorch: "Tanh", ONNX: "Tanh", build: newTanh,
	},
	{
		Kind: Dropout, Fields: RateField, Example: "0.2",
		PyTorch: "Dropout", ONNX: "Dropout", build: newDropout,
	},
	{
		Kind:    BatchNorm,
		PyTorch: "BatchNorm2d", ONNX: "BatchNormalization", build: newBatchNorm,
	},
}

// Kinds describes every kind of layer.
func Kinds() []Description { return slices.Clone(kinds) }

// Description describes the kind. It is empty if there is no such kind.
func (k Kind) Description() Description {
	for _, d := range kinds {
		if d.Kind == k {
			return d
		}
	}
	return Description{}
}

// Uses reports whether layers of this kind use a field.
func (k Kind) Uses(field Fields) bool { return k.Description().Fields&field != 0 }

// operation is the arithmetic of a layer. The network owns the slices, each of
// which holds a whole batch.
type operation interface {
	// forward computes y from x.
	forward(y, x []float32, p *pass)

	// backward follows a forward call, with the same x and y. Given
	// dy, it sets dx, unless that is nil, and then adds each parameter's gradient
	// to that in its Param. It may overwrite dy.
	backward(dx, dy, y, x []float32, p *pass)
}

// pass is what a layer may need to know about a trip through the network.
type pass struct {
	training bool
	random   *rand.Rand
	team     *team // the workers that share the batch; nil for one alone
	member   int   // which of them this is

	db [][]float32 // if not nil, where each layer's bias gradient is added up as well; see meter.go

	outputsOnly bool // nobody will look at the values between the layers
	skip        int  // how many of the last layers to leave out, and the outputs with them
}

// The passes of a prediction, with the values of every layer and without.
var predicting, answering = pass{}, pass{outputsOnly: true}
