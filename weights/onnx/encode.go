// Package onnx reads and writes networks as ONNX.
//
// It reads a graph that is a chain of the operations that package nn has, as
// PyTorch and the ONNX model zoo write them. What it writes takes images of
// pixel/255, and gives the outputs after softmax or sigmoid.
package onnx

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// The versions written: of the file's layout, and of the operations' definitions.
const irVersion, opset = 7, 13

// lossKey is the metadata that tells the two sigmoid losses apart.
const lossKey = "inkling.loss"

var activations = map[nn.Kind]string{nn.Sigmoid: "Sigmoid", nn.Tanh: "Tanh", nn.Relu: "Relu"}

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
	flat := false
	for i, stage := range plan {
		var params []string
		for _, p := range network.Params() {
			if p.Layer == i {
				params = append(params, w.constant(p.Name, &tensor{p.Shape, p.Values()}))
			}
		}
		if flat && (stage.Kind == nn.Conv || stage.Kind == nn.Pool) {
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
	if a.Loss == nn.CrossEntropy {
		final = "Softmax"
	}
	w.nodeTo("output", final, nil)

	graph := w.graph.text(graphName, a.Layers.String()).
		inner(graphInput, batchOf("input", a.Input.Channels, a.Input.Height, a.Input.Width)).
		inner(graphOutput, batchOf("output", plan.Outputs()))
	return message{}.number(modelVersion, irVersion).text(modelProducer, "Inkling").inner(modelGraph, graph).
		inner(modelOpset, message{}.number(opsetVersion, opset)).
		inner(modelMetadata, message{}.text(entryKey, lossKey).text(entryValue, string(a.Loss))), nil
}

func (w *writer) layer(l nn.Layer, params []string) {
	switch k := l.Window; l.Kind {
	case nn.Dense:
		w.node("Gemm", params, intAttribute("transB", 1))
	case nn.Conv:
		pads := []int{0, 0, 0, 0}
		if l.Same {
			pads = samePads(k)
		}
		w.node("Conv", params, intsAttribute("kernel_shape", k, k), intsAttribute("pads", pads...))
	case nn.Pool:
		w.node("MaxPool", nil, intsAttribute("kernel_shape", k, k), intsAttribute("strides", k, k))
	case nn.Dropout:
		w.node("Dropout", []string{w.scalar(l.Rate)})
	case nn.BatchNorm:
		w.node("BatchNormalization", params)
	default:
		w.node(activations[l.Kind], nil)
	}
}

// samePads is the border of a "same" convolution: top, left, bottom and right.
func samePads(window int) []int {
	return []int{(window - 1) / 2, (window - 1) / 2, window / 2, window / 2}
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
