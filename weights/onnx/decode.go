package onnx

import (
	"cmp"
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
	if len(name) == 0 { // an input that is left out
		return value{}
	}
	v, ok := d.values[string(name)]
	if !ok {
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
