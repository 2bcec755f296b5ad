package onnx

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// value is what a name in the graph stands for, if anything.
type value struct {
	constant *tensor
	chain    *chain // the network up to here
	term     *term  // if it may be a part of a gelu, which is then made in spite of err
	computed bool   // in some other way, as the shape given to a Reshape may be from the batch size
	err      error  // which matters only if the answer depends on this value

	depth int // how many nodes lie between the input and this
}

// decoder follows a graph from its input, node by node.
type decoder struct {
	reader
	values map[string]value
	loss   nn.Loss // which only a file that Inkling wrote names

	beside    weights.Beside
	dataFiles map[string]dataFile

	fileSize int // with its external data
	numbers  int // how many it has made
}

// node is an operation, with its inputs.
type node struct {
	*decoder
	op         string
	inputs     []value
	attributes map[string]message
}

// Decode builds the network in an ONNX file. Of several outputs, it takes the one furthest from the input.
func Decode(file []byte) (*nn.Network, error) { return decode(file, nil, nn.LibraryLimits) }

// DecodeLimited is [Decode] for a user's file, which must keep within [nn.TabLimits].
func DecodeLimited(file []byte) (*nn.Network, error) { return DecodeBeside(file, nil) }

// DecodeBeside is [DecodeLimited] for a model whose numbers may be in other files, such as MODEL.onnx.data.
func DecodeBeside(file []byte, beside weights.Beside) (*nn.Network, error) {
	return decode(file, beside, nn.TabLimits)
}

func decode(file []byte, beside weights.Beside, limits nn.Limits) (*nn.Network, error) {
	d := &decoder{
		reader: reader{limits: limits}, values: map[string]value{},
		beside: beside, dataFiles: map[string]dataFile{}, fileSize: len(file),
	}
	graph := d.one(file, modelGraph)
	if graph == nil {
		return nil, errDamaged
	}
	metadata := d.entries(file, modelMetadata)
	d.loss = nn.Loss(metadata[lossKey])
	for _, m := range d.all(graph, graphInitializer) {
		name := string(d.one(m, tensorName))
		d.values[name] = d.constant(m, name)
	}
	if err := d.input(graph); err != nil {
		return nil, cmp.Or(d.err, err)
	}
	for _, m := range d.all(graph, graphNode) {
		d.follow(m)
	}
	answer := value{depth: -1}
	for _, m := range d.all(graph, graphOutput) {
		if v := d.find(d.one(m, infoName)); v.depth > answer.depth {
			answer = v
		}
	}
	if err := cmp.Or(d.err, answer.err); err != nil {
		return nil, err
	}
	if answer.chain == nil {
		return nil, fault.New("onnx-no-output", "the graph has no output that depends on its input")
	}
	return answer.chain.build(metadata)
}

// spend counts numbers that are about to be made, and reports whether there is room for them.
func (d *decoder) spend(count int) bool {
	// A weight is read, and may be transposed and copied. It takes four bytes of the file.
	switch d.numbers += count; {
	case d.err != nil:
	case d.numbers/4 > d.limits.Parameters:
		d.err = fault.New("onnx-too-many-numbers",
			"the file has more numbers than the %d that a network may have", d.limits.Parameters)
	case d.numbers > 2*d.fileSize+1<<20:
		d.err = fault.New("onnx-reused-tensors", "the graph uses the same weights too many times")
	}
	return d.err == nil
}

func (d *decoder) constant(m message, name string) value {
	t, err := d.tensor(m)
	if err != nil {
		return value{err: fault.New("in-tensor", "tensor %.60s: %w", name, err)}
	}
	d.spend(len(t.values))
	return value{constant: t}
}

func (d *decoder) find(name message) value {
	v, ok := d.values[string(name)]
	if !ok && len(name) > 0 { // an empty name is an input that is left out
		v.err = fault.New("onnx-unmade", "nothing in the graph makes %.40q", name)
	}
	return v
}

// input finds the graph's input. Older files list the weights as inputs too.
func (d *decoder) input(graph message) error {
	inputs := slices.DeleteFunc(d.all(graph, graphInput), func(m message) bool {
		_, isWeight := d.values[string(d.one(m, infoName))]
		return isWeight
	})
	if len(inputs) != 1 {
		return fault.New("onnx-input-count", "the graph has %d inputs, but must have one", len(inputs))
	}
	var dims []int
	for _, m := range d.all(d.one(inputs[0], infoType, typeTensor, tensorTypeShape), shapeDim) {
		dims = append(dims, d.int(m, dimValue))
	}
	c, err := begin(dims, d.loss != "", d.limits)
	d.values[string(d.one(inputs[0], infoName))] = value{chain: c}
	return err
}

func (d *decoder) follow(m message) {
	n := node{decoder: d, op: string(d.one(m, nodeOp)), attributes: map[string]message{}}
	if domain := string(d.one(m, nodeDomain)); domain != "" && domain != "ai.onnx" {
		n.op = domain + "." + n.op
	}
	var result value
	for _, name := range d.all(m, nodeInput) {
		in := d.find(name)
		n.inputs, result.err, result.depth = append(n.inputs, in), cmp.Or(result.err, in.err), max(result.depth, in.depth+1)
	}
	for _, attribute := range d.all(m, nodeAttribute) {
		n.attributes[string(d.one(attribute, attributeName))] = attribute
	}
	outputs := d.all(m, nodeOutput)
	if len(outputs) == 0 || d.err != nil {
		return
	}
	if result.err == nil {
		if err := n.evaluate(&result); err != nil {
			result = value{err: fault.New("onnx-in-node", "%.40s (making %.40q): %w",
				n.op, outputs[0], err), depth: result.depth}
		}
	}
	if result.term = n.term(); result.term.isGelu() {
		gelu, err := result.term.x.extend(node{decoder: d, op: nn.Gelu.Description().ONNX}, 0)
		result = value{chain: gelu, err: err, depth: result.depth}
	}
	for _, extra := range outputs[1:] { // such as where MaxPool found each maximum
		d.values[string(extra)] = value{computed: true}
	}
	d.values[string(outputs[0])] = result
}

var errUnsupported = fault.New("onnx-unsupported", "there is no layer in Inkling for this operation")

func (n node) evaluate(result *value) (err error) {
	onChain := slices.IndexFunc(n.inputs, func(v value) bool { return v.chain != nil })
	switch {
	case n.op == "Shape":
		result.depth, result.computed = 0, true
	case onChain < 0:
		result.constant, err = n.fold()
		result.depth, result.computed = 0, result.constant == nil
	case slices.ContainsFunc(n.inputs[onChain+1:], func(v value) bool { return v.chain != nil }):
		err = fault.New("onnx-branches", "it joins two paths, but a network here is one chain of layers")
	default:
		result.chain, err = n.inputs[onChain].chain.extend(n, onChain)
	}
	return err
}

// fold carries out a node whose inputs are constants. It returns nil for what only a shape could need.
func (n node) fold() (*tensor, error) {
	in := n.operand(0)
	switch {
	case n.op == "Constant" && n.attributes["value"] != nil:
		v := n.constant(n.one(n.attributes["value"], attributeTensor), "value")
		return v.constant, v.err
	case in == nil || slices.Contains([]string{"Gather", "Unsqueeze", "Squeeze", "Concat", "Slice", "Cast"}, n.op):
		return nil, nil
	case n.op == "Identity":
		return in, nil
	case n.op == "Reshape" && n.operand(1) != nil:
		dims, err := reshape(in.dims, n.operand(1).values)
		return &tensor{dims, in.values}, err
	case n.op == "Transpose" && len(in.dims) == 2 && slices.Equal(n.list("perm", 1, 0), []int{1, 0}) && n.spend(len(in.values)):
		return in.transposed(), nil
	}
	return nil, errUnsupported
}

// operand returns an input that is a constant, or nil.
func (n node) operand(i int) *tensor {
	if i >= len(n.inputs) {
		return nil
	}
	return n.inputs[i].constant
}

// scalar returns an input that is one constant number.
func (n node) scalar(i int) (float64, bool) {
	if t := n.operand(i); t != nil && len(t.values) == 1 {
		return float64(t.values[0]), true
	}
	return 0, false
}

// listOrOperand returns whole numbers that older opsets give as an attribute, and newer ones as the second input.
func (n node) listOrOperand(name string) []int {
	t := n.operand(1)
	if t == nil || len(t.values) > maxInts {
		return n.list(name)
	}
	list := make([]int, len(t.values))
	for i, v := range t.values {
		list[i] = int(v)
	}
	return list
}

func (n node) text(name string) string { return string(n.one(n.attributes[name], attributeText)) }

// list returns an attribute that is whole numbers, or else fallback.
func (n node) list(name string, fallback ...int) []int {
	if m, ok := n.attributes[name]; ok {
		return n.ints(m, attributeInts)
	}
	return fallback
}

func (n node) whole(name string, fallback int) int {
	if m, ok := n.attributes[name]; ok {
		return n.int(m, attributeInt)
	}
	return fallback
}

func (n node) real(name string, fallback float32) float32 {
	m, ok := n.attributes[name]
	if !ok {
		return fallback
	}
	return math.Float32frombits(little.Uint32(append(slices.Clip(n.one(m, attributeFloat)), 0, 0, 0, 0)))
}
