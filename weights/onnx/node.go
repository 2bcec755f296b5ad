package onnx

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// node is an operation, with its inputs.
type node struct {
	*decoder
	op         string
	inputs     []value
	attributes map[string]message
}

var errUnsupported = fault.New("onnx-unsupported", "there is no layer in Inkling for this operation")

// follow works out what a node's outputs stand for.
func (d *decoder) follow(m message) {
	n := node{decoder: d, op: string(d.one(m, nodeOp)), attributes: map[string]message{}}
	if domain := string(d.one(m, nodeDomain)); domain != "" && domain != "ai.onnx" {
		n.op = domain + "." + n.op
	}
	var result value
	for _, name := range d.all(m, nodeInput) {
		in := d.find(name)
		n.inputs, result.err = append(n.inputs, in), cmp.Or(result.err, in.err)
		result.depth = max(result.depth, in.depth+1)
	}
	for _, attribute := range d.all(m, nodeAttribute) {
		n.attributes[string(d.one(attribute, attributeName))] = attribute
	}
	outputs := d.all(m, nodeOutput)
	if len(outputs) == 0 || d.err != nil {
		return
	}
	blame := func(output message, err error) error {
		return fault.New("onnx-in-node", "%.40s (making %.40q): %w", n.op, output, err)
	}
	if result.err == nil {
		if err := n.evaluate(&result); err != nil {
			result = value{err: blame(outputs[0], err), depth: result.depth}
		}
	}
	if result.term = n.term(); result.term.isGelu() {
		gelu, err := result.term.x.extend(node{decoder: d, op: nn.Gelu.Description().ONNX}, 0)
		if result = (value{chain: gelu, depth: result.depth}); err != nil {
			result.err = blame(outputs[0], err)
		}
	}
	if len(outputs) > 1 { // the rest are such as where MaxPool found each maximum
		unusable := value{err: cmp.Or(result.err, blame(outputs[1], errUnsupported))}
		for _, name := range outputs[1:] {
			d.values[string(name)] = unusable
		}
	}
	d.values[string(outputs[0])] = result
}

// evaluate makes a constant of a node that does not depend on the input's numbers, and otherwise extends a chain.
func (n node) evaluate(result *value) (err error) {
	isChain := func(v value) bool { return v.chain != nil }
	switch at := slices.IndexFunc(n.inputs, isChain); {
	case at < 0 || n.op == "Shape":
		result.constant, err = n.fold()
		result.depth = 0
	case slices.ContainsFunc(n.inputs[at+1:], isChain):
		err = fault.New("onnx-branches", "it joins two paths, but a network here is one chain of layers")
	default:
		result.chain, err = n.inputs[at].chain.extend(n, at)
	}
	return err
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

// listOrOperand returns whole numbers that older opsets give as an attribute, and newer ones as the i-th input.
func (n node) listOrOperand(name string, i int) []int {
	if t := n.operand(i); t != nil {
		return t.ints()
	}
	return n.list(name)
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
	if m, ok := n.attributes[name]; ok {
		return append(n.floats(m, attributeFloat), 0)[0]
	}
	return fallback
}

func (n node) reals(name string) []float32 { return n.floats(n.attributes[name], attributeFloats) }

// require checks an attribute that can have only one value here.
func (n node) require(name string, fallback, want []int) error {
	if got := n.list(name, fallback...); !slices.Equal(got, want) {
		return errAttribute(name, got, want)
	}
	return nil
}

func errAttribute(name string, got, want []int) error {
	return fault.New("onnx-attribute", "its %s is %v, but must be %v", name, firstFew(got), want)
}

// firstFew shortens a list from the file, for a message.
func firstFew(list []int) []int { return list[:min(len(list), 5)] }
