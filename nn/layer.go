package nn

import "math/rand/v2"

// Kind names a kind of layer, as it is spelled.
type Kind string

// The kinds of layer.
const (
	Dense     Kind = "dense"
	Conv      Kind = "conv"
	Pool      Kind = "pool"
	Sigmoid   Kind = "sigmoid"
	Tanh      Kind = "tanh"
	Relu      Kind = "relu"
	Dropout   Kind = "dropout"
	BatchNorm Kind = "batchnorm"
)

// Layer describes one layer. Each kind uses only the fields that mention it.
type Layer struct {
	Kind   Kind
	Units  int     // dense: neurons; conv: filters
	Window int     // conv, pool: the side of the window, in pixels
	Same   bool    // conv: surround the input with zeros, so that it keeps its size
	Rate   float64 // dropout: the share of inputs to drop
}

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
	direct   bool // see Param.destination
	random   *rand.Rand
	team     *team // the workers that share the batch; nil for one alone
	member   int   // which of them this is
}

// predicting is the pass of every prediction.
var predicting pass

// kind ties a Kind to its spelling, its output and its arithmetic.
type kind struct {
	name    Kind
	example string                                 // a correct spelling, for error messages
	parse   func(l *Layer, words []string) bool    // reads the words after the name; nil if there are none
	output  func(l Layer, in Shape) (Shape, error) // nil if the shape stays
	build   func(l Layer, site *site) operation
}

var kinds = []kind{
	{Dense, "dense 30", parseDense, denseOutput, newDense},
	{Conv, "conv 8x5", parseConv, convOutput, newConv},
	{Pool, "pool 2", parsePool, poolOutput, newPool},
	{Sigmoid, "sigmoid", nil, nil, newSigmoid},
	{Tanh, "tanh", nil, nil, newTanh},
	{Relu, "relu", nil, nil, newRelu},
	{Dropout, "dropout 0.2", parseDropout, dropoutOutput, newDropout},
	{BatchNorm, "batchnorm", nil, nil, newBatchNorm},
}
