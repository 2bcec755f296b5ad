package onnx

import (
	"math"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// operations says what each does to a chain, where that is more than the description of a layer tells.
var operations = map[string]func(*chain, node) error{
	"Gemm": (*chain).dense, "MatMul": (*chain).dense, "Conv": (*chain).conv, "BatchNormalization": (*chain).batchNorm,
	"GlobalAveragePool": (*chain).globalAverage, "ReduceMean": (*chain).reduceMean, "Pad": (*chain).pad,
	"Reshape": (*chain).reshape, "Flatten": (*chain).flatten,
	"Softmax": (*chain).softmax, "LogSoftmax": (*chain).softmax, "Log": (*chain).log,
}

// operation returns what an operator does to a chain, or nil.
func operation(name string) func(*chain, node) error {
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
		l.Rate = tidy(rate)
	}
	if kind.Uses(nn.SlopeField) {
		if l.Slope = shortest(n.real("alpha", nn.DefaultSlope)); l.Slope == 0 {
			l.Kind = nn.Relu
		}
	}
	if kind.Uses(nn.WindowField) {
		l.Window = append(n.list("kernel_shape"), 0)[0]
		if err := require(n, "kernel_shape", nil, []int{l.Window, l.Window}); err != nil {
			return err
		}
		return c.slide(l, n)
	}
	return c.add(l)
}

// shortest returns the number of fewest digits that rounds to x, so that 0.2 comes back as 0.2.
func shortest(x float32) float64 {
	wide, _ := strconv.ParseFloat(strconv.FormatFloat(float64(x), 'g', -1, 32), 64)
	return wide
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
	return c.add(nn.Layer{Kind: nn.Dense, Units: w.dims[0]}, times(w.values, n.real("alpha", 1)), times(b, n.real("beta", 1)))
}

// bias returns a node's third input, or else a zero for each unit of its weights.
func bias(n node, w *tensor) ([]float32, error) {
	if b := n.operand(2); b != nil && n.spend(len(b.values)) {
		return b.values, nil
	}
	units := w.dims[0]
	if units > len(w.values) || len(n.inputs) > 2 && n.inputs[2].computed || !n.spend(units) {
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

// require checks an attribute that can have only one value here.
func require(n node, name string, fallback, want []int) error {
	if got := n.list(name, fallback...); !slices.Equal(got, want) {
		return fault.New("onnx-attribute", "its %s is %v, but must be %v", name, got[:min(len(got), 5)], want)
	}
	return nil
}

func (c *chain) batchNorm(n node) error {
	var params [4][]float32 // gain, bias, mean and variance
	for i := range params {
		if n.operand(i+1) == nil || len(n.operand(i+1).values) != len(n.operand(1).values) || !n.spend(len(n.operand(1).values)) {
			return errWeights
		}
		params[i] = slices.Clone(n.operand(i + 1).values)
	}
	// The gain makes up for an epsilon other than ours.
	const ours = float32(1e-5)
	for i, variance := range params[3] {
		if variance < 0 {
			return fault.New("negative-variance", "it holds a negative variance")
		}
		params[0][i] *= float32(math.Sqrt(float64(variance+ours) / float64(variance+n.real("epsilon", ours))))
	}
	return c.add(nn.Layer{Kind: nn.BatchNorm}, params[:]...)
}

func (c *chain) flatten(n node) error {
	if n.whole("axis", 1) != 1 {
		return fault.New("onnx-mixes-batch", "it must keep the images of a batch apart")
	}
	c.dims = []int{product(c.dims)}
	return nil
}

// reshape takes a shape that the graph works out for a flattening. If it is not one, the next layer will not fit.
func (c *chain) reshape(n node) error {
	shape := n.operand(1)
	if shape == nil {
		return c.flatten(n)
	}
	batch := max(c.batch, 1)
	dims, err := reshape(append([]int{batch}, c.dims...), shape.values)
	if err == nil && (len(dims) < 2 || len(dims) > 4 || dims[0] != batch) {
		err = fault.New("onnx-mixes-batch", "it must keep the images of a batch apart")
	}
	if err == nil {
		c.dims = dims[1:]
	}
	return err
}

func (c *chain) softmax(n node) error {
	if axis := n.whole("axis", 1); len(c.dims) != 1 || axis != 1 && axis != -1 {
		return fault.New("onnx-softmax-axis", "it must be over the outputs of each image")
	}
	if c.endsIn(nn.Sigmoid) {
		return fault.New("onnx-needs-dense", "it must follow a dense layer")
	}
	c.ended = true
	return nil
}

// log is half of a LogSoftmax, as old exporters write it.
func (c *chain) log(node) error {
	if !c.ended {
		return errUnsupported
	}
	return nil
}

// arithmetic is the scaling of the input, or a bias that is added apart from its layer.
func (c *chain) arithmetic(n node, at int) error {
	t := n.operand(max(1-at, 0))
	if t == nil {
		return errWeights
	}
	if c.last == nil && len(t.values) == 1 {
		switch v := float64(t.values[0]); {
		case n.op == "Add":
			c.shift += v
		case n.op == "Sub" && at == 0:
			c.shift -= v
		case n.op == "Sub":
			c.scale, c.shift = -c.scale, v-c.shift
		case n.op == "Mul":
			c.scale, c.shift = c.scale*v, c.shift*v
		case at == 0:
			c.scale, c.shift = c.scale/v, c.shift/v
		default:
			return errUnsupported
		}
		if !(math.Abs(c.scale) > 1e-9 && math.Abs(c.scale) < 1e9) {
			return errWeights
		}
		return nil
	}
	if n.op != "Add" || c.last == nil || !c.last.Kind.Uses(nn.UnitsField) {
		return fault.New("onnx-arithmetic", "it must scale the input, or add a bias to the layer before")
	}
	// Shapes line up from the right, so a bias for each channel of an image is [channels 1 1].
	b, channel := c.last.params[1], len(t.dims)-len(c.dims)
	if len(t.values) != len(b) || channel < 0 || t.dims[channel] != len(b) || c.dims[0] != len(b) || !n.spend(len(b)) {
		return errWeights
	}
	b = slices.Clone(b)
	for i, v := range t.values {
		b[i] += v
	}
	biased := *c.last
	biased.params = [][]float32{biased.params[0], b}
	c.last = &biased
	return nil
}
