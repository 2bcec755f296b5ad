package onnx

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// operations says what each does to a chain.
var operations = map[string]func(*chain, node) error{
	"Gemm": (*chain).dense, "MatMul": (*chain).dense, "Conv": (*chain).conv, "MaxPool": (*chain).pool,
	"BatchNormalization": (*chain).batchNorm, "Dropout": (*chain).dropout,
	"Sigmoid": activation(nn.Sigmoid), "Tanh": activation(nn.Tanh), "Relu": activation(nn.Relu),
	"Reshape": (*chain).reshape, "Flatten": (*chain).flatten,
	"Softmax": (*chain).softmax, "LogSoftmax": (*chain).softmax, "Log": (*chain).log,
	"Add": nil, "Sub": nil, "Mul": nil, "Div": nil, // see arithmetic
}

var errWeights = fault.New("onnx-weights", "its weights must be constants of the usual shape")

func activation(kind nn.Kind) func(*chain, node) error {
	return func(c *chain, _ node) error { return c.add(nn.Layer{Kind: kind}) }
}

func (c *chain) dense(n node) error {
	w := n.operand(1)
	if w == nil || len(w.dims) != 2 || n.whole("transA", 0) != 0 || !n.spend(len(w.values)) {
		return errWeights
	}
	if n.whole("transB", 0) == 0 {
		w = w.transposed()
	}
	b, err := bias(n, w.dims[0])
	if err != nil {
		return err
	}
	return c.add(nn.Layer{Kind: nn.Dense, Units: w.dims[0]}, times(w.values, n.real("alpha", 1)), times(b, n.real("beta", 1)))
}

// bias returns a node's third input, or zeros if it has none.
func bias(n node, units int) ([]float32, error) {
	if b := n.operand(2); b != nil {
		return b.values, nil
	}
	if units > nn.MaxUnits || len(n.inputs) > 2 && n.inputs[2].computed {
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

var ones, noPads = []int{1, 1}, []int{0, 0, 0, 0}

func autoPad(n node) string { return string(n.one(n.attributes["auto_pad"], attributeText)) }

func (c *chain) conv(n node) error {
	w := n.operand(1)
	if w == nil || len(w.dims) != 4 {
		return errWeights
	}
	l := nn.Layer{Kind: nn.Conv, Units: w.dims[0], Window: w.dims[2]}
	if w.dims[3] != l.Window || n.whole("group", 1) != 1 {
		return fault.New("onnx-filters", "its filters must be square, and each must see every channel")
	}
	pads := n.list("pads", noPads...)
	switch autoPad(n) {
	case "SAME_UPPER":
		pads = samePads(l.Window)
	case "SAME_LOWER":
		pads = samePads(l.Window)
		slices.Reverse(pads)
	}
	if l.Same = !slices.Equal(pads, noPads); l.Same && !slices.Equal(pads, samePads(l.Window)) {
		return fault.New("onnx-pads", "its pads are %v, but must be none, or the %v that keep the image's size",
			pads[:min(len(pads), 5)], samePads(l.Window))
	}
	b, err := bias(n, l.Units)
	if err = cmp.Or(err, require(n, "strides", ones, ones), require(n, "dilations", ones, ones)); err != nil {
		return err
	}
	return c.add(l, w.values, b)
}

func (c *chain) pool(n node) error {
	window := append(n.list("kernel_shape"), 0)[0]
	square, before := []int{window, window}, c.dims
	err := cmp.Or(require(n, "kernel_shape", nil, square), require(n, "strides", ones, square), require(n, "pads", noPads, noPads), require(n, "dilations", ones, ones))
	if err != nil {
		return err
	}
	if err := c.add(nn.Layer{Kind: nn.Pool, Window: window}); err != nil {
		return err
	}
	keepsRest := n.whole("ceil_mode", 0) != 0 || autoPad(n) == "SAME_UPPER" || autoPad(n) == "SAME_LOWER"
	if keepsRest && (before[1]%window != 0 || before[2]%window != 0) {
		return fault.New("onnx-ceil-mode", "it keeps the rows that do not fill a window, and Inkling drops them")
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

func (c *chain) dropout(n node) error {
	rate := n.real("ratio", 0.5)
	if t := n.operand(1); t != nil && len(t.values) == 1 {
		rate = t.values[0]
	}
	return c.add(nn.Layer{Kind: nn.Dropout, Rate: tidy(float64(rate))})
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
	if last := len(c.layers) - 1; last >= 0 && c.layers[last].Kind == nn.Sigmoid {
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
	if len(c.layers) == 0 && len(t.values) == 1 {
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
	last := len(c.layers) - 1
	if n.op != "Add" || last < 0 || c.layers[last].Kind != nn.Dense && c.layers[last].Kind != nn.Conv {
		return fault.New("onnx-arithmetic", "it must scale the input, or add a bias to the layer before")
	}
	// Shapes line up from the right, so a bias for each channel of an image is [channels 1 1].
	b, channel := c.params[last][1], len(t.dims)-len(c.dims)
	if len(t.values) != len(b) || channel < 0 || t.dims[channel] != len(b) || c.dims[0] != len(b) || !n.spend(len(b)) {
		return errWeights
	}
	b = slices.Clone(b)
	for i, v := range t.values {
		b[i] += v
	}
	c.params[last] = [][]float32{c.params[last][0], b}
	return nil
}
