package onnx

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights/internal/number"
)

// An operation is what a node does to a chain.
type operation func(*chain, node) error

// operations has those that need more than the description of a layer tells.
var operations = map[string]operation{
	"Gemm":               (*chain).dense,
	"MatMul":             (*chain).dense,
	"BatchNormalization": (*chain).batchNorm,
	"ai.onnx.ml.Scaler":  (*chain).scaler,
	"Conv":               (*chain).conv,
	"Pad":                (*chain).pad,
	"GlobalAveragePool":  globalPool(nn.AvgPool),
	"GlobalMaxPool":      globalPool(nn.Pool),
	"ReduceMean":         reduce(nn.AvgPool),
	"ReduceMax":          reduce(nn.Pool),
	"Softmax":            (*chain).softmax,
	"LogSoftmax":         (*chain).softmax,
}

// operationOf returns the operation of an operator that computes, or nil.
func operationOf(name string) operation {
	if op, ok := operations[name]; ok {
		return op
	}
	for _, d := range nn.Kinds() {
		if d.ONNX == name {
			return func(c *chain, n node) error { return c.weightless(d.Kind, n) }
		}
	}
	return nil
}

var errWeights = fault.New("onnx-weights", "its weights must be constants of the usual shape")

// weightless adds a layer that has no weights, with its fields from the node's attributes.
func (c *chain) weightless(kind nn.Kind, n node) error {
	l := nn.Layer{Kind: kind}
	if approximation := n.text("approximate"); approximation != "" && approximation != "none" {
		return fault.New("onnx-approximate", "it is the %.20q approximation, but Inkling has only the exact function",
			approximation)
	}
	if kind.Uses(nn.RateField) {
		rate, given := n.scalar(1)
		if !given {
			rate = float64(n.real("ratio", 0.5))
		}
		l.Rate = number.Tidy(rate)
	}
	if kind.Uses(nn.SlopeField) {
		if l.Slope = number.Shortest(n.real("alpha", nn.DefaultSlope)); l.Slope == 0 {
			l.Kind = nn.Relu
		}
	}
	if kind.Uses(nn.WindowField) {
		l.Window = append(n.list("kernel_shape"), 0)[0]
		if err := n.require("kernel_shape", nil, []int{l.Window, l.Window}); err != nil {
			return err
		}
		return c.pool(l, n)
	}
	return c.add(l)
}

func (c *chain) dense(n node) error {
	w := n.operand(1)
	if w == nil || len(w.dims) != 2 || n.whole("transA", 0) != 0 || !n.spend(len(w.values)) {
		return errWeights
	}
	if n.whole("transB", 0) == 0 {
		w = w.transposed()
	}
	b, err := bias(n, w)
	if err != nil {
		return err
	}
	size, units := product(c.dims), w.dims[0]
	if c.dims[len(c.dims)-1] != size {
		return fault.New("onnx-not-flat", "its input has the shape %v, but must be flattened first", c.dims)
	}
	values, b := times(w.values, n.real("alpha", 1)), times(b, n.real("beta", 1))
	if w.dims[1] == size && len(b) == units { // if not, the error comes when the network is built
		values, b = c.absorbPending(values, b)
		values = c.toChannelsFirst(values)
	}
	c.dims = append(slices.Clone(c.dims[:len(c.dims)-1]), units)
	c.pending, c.channelsLast = nil, false
	return c.add(nn.Layer{Kind: nn.Dense, Units: units}, values, b)
}

// bias returns a node's third input, or else a zero for each unit of its weights.
func bias(n node, w *tensor) ([]float32, error) {
	if b := n.operand(2); b != nil && n.spend(len(b.values)) {
		return b.values, nil
	}
	units := w.dims[0]
	if units > len(w.values) || !n.spend(units) {
		return nil, errWeights
	}
	return make([]float32, units), nil
}

func times(values []float32, factor float32) []float32 {
	if factor != 1 {
		values = slices.Clone(values)
		for i := range values {
			values[i] *= factor
		}
	}
	return values
}

// batchNormEpsilon is what package nn adds to a variance, and also ONNX's default.
const batchNormEpsilon = float32(1e-5)

func (c *chain) batchNorm(n node) error {
	size := c.dims[0]
	var params [4][]float32
	for i := range params {
		t := n.operand(i + 1)
		if t == nil || len(t.values) != size || !n.spend(size) {
			return errWeights
		}
		params[i] = t.values
	}
	gain, bias, mean, variance := slices.Clone(params[0]), params[1], params[2], params[3]
	if slices.Min(variance) < 0 {
		return fault.New("negative-variance", "it holds a negative variance")
	}
	lines, epsilon := make([]line, size), n.real("epsilon", batchNormEpsilon)
	for i, v := range variance {
		scale := float64(gain[i]) / math.Sqrt(float64(v+epsilon))
		lines[i] = line{scale, float64(bias[i]) - scale*float64(mean[i])}
		gain[i] *= float32(math.Sqrt(float64(v+batchNormEpsilon) / float64(v+epsilon))) // which makes up for another epsilon
	}
	if run := product(c.dims[1:]); !c.isPerChannel(size, run) { // as after an image is flattened
		return c.transform(n, lines, run)
	}
	return c.add(nn.Layer{Kind: nn.BatchNorm}, gain, bias, mean, variance)
}
