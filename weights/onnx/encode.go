// Package onnx reads and writes networks as ONNX.
//
// It reads a graph that is a chain of the operations that package nn has, as
// PyTorch, Keras, tf2onnx and skl2onnx write them. What it writes takes images of
// pixel/255, channels first, or plain vectors, and gives the network's outputs.
//
// Reading begins in decode.go. Each node either works out a constant (fold.go) or
// extends a chain of layers (chain.go), and the last chain becomes the network (build.go).
package onnx

import (
	"fmt"
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// The versions written: of the file's layout, and of the operations' definitions.
const irVersion, opset = 7, 13

// The metadata has the classes and the framing, and the loss, which the graph's last operation does not settle.
const (
	keyPrefix = "inkling."
	lossKey   = keyPrefix + "loss"
)

// writer builds a graph, each node on the output of the one before.
type writer struct {
	graph message
	last  string
	names int
}

// Encode returns the ONNX file of a network.
func Encode(network *nn.Network) ([]byte, error) {
	a, plan := network.Architecture(), network.Plan()
	w := &writer{last: "input"}
	if scale, shift := a.Scaling.Line(); scale != 1 || shift != 0 {
		w.node("Mul", []string{w.scalar(scale)})
		w.node("Add", []string{w.scalar(shift)})
	}
	// A vector is one row of numbers, unless a window is to slide over it.
	inputDims, flat := dimsOf(a.Input), false
	hasWindow := slices.ContainsFunc(a.Layers, func(l nn.Layer) bool { return l.Kind.Uses(nn.WindowField) })
	if a.Input == nn.Vector(a.Input.Size()) && !hasWindow {
		inputDims, flat = inputDims[:1], true
	}
	for i, stage := range plan {
		var params []string
		for _, p := range network.Params() {
			if p.Layer == i {
				params = append(params, w.constant(p.Name, &tensor{dims: p.Shape, values: p.Values()}))
			}
		}
		if flat && stage.Kind.Uses(nn.WindowField) {
			return nil, fault.New("onnx-after-dense",
				"layer %d (%s) cannot be saved as ONNX, for it follows a dense layer", i+1, stage.Layer)
		}
		if stage.Kind == nn.Dense && !flat {
			w.node("Flatten", nil)
			flat = true
		}
		w.layer(stage.Layer, params)
	}
	final := "Sigmoid"
	switch a.Loss {
	case nn.CrossEntropy:
		final = "Softmax"
	case nn.Squared:
		final = "Identity"
	}
	w.nodeTo("output", final, nil)

	graph := w.graph.text(graphName, a.Layers.String()).
		inner(graphInput, batchOf("input", inputDims...)).
		inner(graphOutput, batchOf("output", plan.Outputs()))
	model := message{}.number(modelVersion, irVersion).text(modelProducer, "Inkling").inner(modelGraph, graph).
		inner(modelOpset, message{}.number(opsetVersion, opset))
	metadata := weights.ClassMetadata(a, keyPrefix)
	metadata[lossKey] = string(a.Loss)
	for _, key := range slices.Sorted(maps.Keys(metadata)) {
		model = model.inner(modelMetadata, message{}.text(entryKey, key).text(entryValue, metadata[key]))
	}
	return model, nil
}

// layer writes a layer's operator, with attributes from the fields that the layer uses.
func (w *writer) layer(l nn.Layer, params []string) {
	if l.Kind == nn.Gelu {
		w.gelu()
		return
	}
	var attributes []message
	if l.Kind == nn.Dense { // whose weights have a row for each neuron
		attributes = append(attributes, intAttribute("transB", 1))
	}
	if l.Kind.Uses(nn.WindowField) {
		attributes = append(attributes, intsAttribute("kernel_shape", l.Window, l.Window))
	}
	if l.Kind.Uses(nn.SameField) {
		attributes = append(attributes, intsAttribute("pads", borderOf(l).list()...))
	}
	if l.Kind.Uses(nn.StrideField) {
		attributes = append(attributes, intsAttribute("strides", l.Step(), l.Step()))
	}
	if l.Kind.Uses(nn.SlopeField) {
		attributes = append(attributes, floatAttribute("alpha", l.Slope))
	}
	if l.Kind.Uses(nn.RateField) {
		params = append(params, w.scalar(l.Rate))
	}
	w.node(l.Kind.Description().ONNX, params, attributes...)
}

func (w *writer) name(kind string) string {
	w.names++
	return fmt.Sprint(kind, "_", w.names)
}

func (w *writer) constant(name string, t *tensor) string {
	w.graph = w.graph.inner(graphInitializer, t.encode(name))
	return name
}

func (w *writer) scalar(v float64) string {
	return w.constant(w.name("scalar"), &tensor{values: []float32{float32(v)}})
}

func (w *writer) node(op string, constants []string, attributes ...message) {
	w.nodeTo(w.name(op), op, constants, attributes...)
}

func (w *writer) nodeTo(output, op string, constants []string, attributes ...message) {
	node := message{}.text(nodeInput, w.last)
	for _, name := range constants {
		node = node.text(nodeInput, name)
	}
	node = node.text(nodeOutput, output).text(nodeOp, op)
	for _, attribute := range attributes {
		node = node.inner(nodeAttribute, attribute)
	}
	w.graph, w.last = w.graph.inner(graphNode, node), output
}

func floatAttribute(name string, v float64) message {
	const oneFloat = 1
	return message{}.text(attributeName, name).float(attributeFloat, float32(v)).number(attributeType, oneFloat)
}

func intAttribute(name string, v int) message {
	const oneInt = 2
	return message{}.text(attributeName, name).number(attributeInt, v).number(attributeType, oneInt)
}

func intsAttribute(name string, values ...int) message {
	const severalInts = 7
	m := message{}.text(attributeName, name)
	for _, v := range values {
		m = m.number(attributeInts, v)
	}
	return m.number(attributeType, severalInts)
}

// batchOf describes any number of tensors that each have these dims.
func batchOf(name string, dims ...int) message {
	shape := message{}.inner(shapeDim, message{}.text(dimName, "batch"))
	for _, d := range dims {
		shape = shape.inner(shapeDim, message{}.number(dimValue, d))
	}
	floats := message{}.number(tensorTypeElement, typeFloat).inner(tensorTypeShape, shape)
	return message{}.text(infoName, name).inner(infoType, message{}.inner(typeTensor, floats))
}
