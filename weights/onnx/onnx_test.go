package onnx

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

// graph builds a file whose input is a 4×4 image. tools/interop has the graphs of real exporters.
func graph(build func(w *writer)) []byte {
	w := &writer{last: "input"}
	build(w)
	return message{}.number(modelVersion, irVersion).inner(modelGraph, w.graph.inner(graphInput, batchOf("input", 1, 4, 4)).inner(graphOutput, batchOf(w.last)))
}

func (w *writer) filled(v float32, dims ...int) string {
	return w.constant(w.name("t"), &tensor{dims: dims, values: slices.Repeat([]float32{v}, product(dims))})
}

func textAttribute(name, value string) message {
	return message{}.text(attributeName, name).text(attributeText, value)
}

// zooStyle has a bias as an Add, SAME_UPPER, a pool that does not divide, and a reshaped weight.
func zooStyle(w *writer) {
	w.node("Conv", []string{w.filled(1, 2, 1, 2, 2)}, textAttribute("auto_pad", "SAME_UPPER"))
	w.node("Add", []string{w.constant("b", &tensor{dims: []int{2, 1, 1}, values: []float32{0, 1}})})
	w.node("MaxPool", nil, intsAttribute("kernel_shape", 3, 3), intsAttribute("strides", 3, 3))
	w.node("Reshape", []string{w.constant("flat", &tensor{dims: []int{2}, values: []float32{0, -1}})})
	pooled := w.last
	w.last = w.constant("w", &tensor{dims: []int{2, 1, 1, 2}, values: []float32{1, 0, 0, 1}})
	w.nodeTo("matrix", "Reshape", []string{w.filled(2, 2)})
	w.last = pooled
	w.node("MatMul", []string{"matrix"})
	w.node("LogSoftmax", nil)
}

func TestAWorkedExample(t *testing.T) {
	network, err := Decode(graph(zooStyle))
	if err != nil {
		t.Fatal(err)
	}
	// The channels' maxima are 4 and 5.
	got := network.Predict(slices.Repeat([]float32{1}, 16))
	if layers := network.Architecture().Layers.String(); layers != "conv 2x2 same, pool 3, dense 2" || math.Abs(float64(got[0])-1/(1+math.E)) > 1e-6 {
		t.Errorf("%s gives %v", layers, got)
	}
}

// spellings are other ways to write some layers.
var spellings = map[string]func(w *writer){
	"conv 1x4 same stride 2": func(w *writer) { // whose last row of zeros no window reaches
		w.node("Conv", []string{w.filled(1, 1, 1, 4, 4)}, intsAttribute("strides", 2, 2), intsAttribute("pads", 1, 1, 1, 1))
		w.node("GlobalAveragePool", nil)
	},
	"pool 2 stride 1": func(w *writer) {
		w.node("MaxPool", nil, intsAttribute("kernel_shape", 2, 2))
		w.node("ReduceMean", nil, intsAttribute("axes", -1, -2), intAttribute("keepdims", 0))
	},
	"relu, leaky-relu, gelu": func(w *writer) {
		w.node("LeakyRelu", nil, floatAttribute("alpha", 0))
		w.node("LeakyRelu", nil)
		x := w.last
		w.nodeTo("half", "Mul", []string{w.scalar(0.5)})
		w.last = x
		w.node("Mul", []string{w.scalar(1 / math.Sqrt2)})
		w.node("Erf", nil)
		w.node("Add", []string{w.scalar(1)})
		w.node("Mul", []string{"half"})
		w.node("AveragePool", nil, intsAttribute("kernel_shape", 4, 4), intsAttribute("strides", 4, 4))
	},
}

func withOneOutput(build func(w *writer)) []byte {
	return graph(func(w *writer) {
		build(w)
		w.node("Flatten", nil)
		w.node("MatMul", []string{w.filled(1, 1, 1)})
	})
}

func TestOtherSpellings(t *testing.T) {
	for want, build := range spellings {
		network, err := Decode(withOneOutput(build))
		if err != nil {
			t.Fatalf("%s: %v", want, err)
		}
		if a := network.Architecture(); !strings.HasPrefix(a.Layers.String(), want+", avgpool") || a.Loss != nn.Squared {
			t.Errorf("got %s with %s, want %s and an avgpool, with no final activation", a.Layers, a.Loss, want)
		}
	}
}

var refused = map[string]func(w *writer){
	"its strides is [2 1]": func(w *writer) {
		w.node("Conv", []string{w.filled(1, 1, 1, 2, 2)}, intsAttribute("strides", 2, 1))
	},
	"its pads are [1 1 1 1]": func(w *writer) { // which gives a row more than "same" does
		w.node("Conv", []string{w.filled(1, 1, 1, 2, 2)}, intsAttribute("strides", 2, 2), intsAttribute("pads", 1, 1, 1, 1))
	},
	"its pads is [1 1 1 1]": func(w *writer) {
		w.node("AveragePool", nil, intsAttribute("kernel_shape", 3, 3), intsAttribute("pads", 1, 1, 1, 1))
	},
	`"tanh" approximation`:  func(w *writer) { w.node("Gelu", nil, textAttribute("approximate", "tanh")) },
	"its slope must be":     func(w *writer) { w.node("LeakyRelu", nil, floatAttribute("alpha", -1)) },
	"whole of each channel": func(w *writer) { w.node("ReduceMean", nil, intsAttribute("axes", 1, 2)) },
	`Relu (making "Relu_2"): a Pad must`: func(w *writer) {
		w.node("Pad", nil, intsAttribute("pads", 0, 0, 1, 1, 0, 0, 1, 1))
		w.node("Relu", nil)
	},
	`Pad (making "Pad_1"): a Pad must`: func(w *writer) {
		w.node("Pad", nil, intsAttribute("pads", 0, 0, 1, 1, 0, 0, 1, 1), textAttribute("mode", "reflect"))
	},
	"from first to last":  func(w *writer) { w.node("Transpose", nil, intsAttribute("perm", 0, 1, 3, 2)) },
	"its axes do not fit": func(w *writer) { w.node("Transpose", nil, intsAttribute("perm", 0, 1, 1, 2)) },
	"a batch apart":       func(w *writer) { w.node("Flatten", nil, intAttribute("axis", 3)) },
	"Cast (making":        func(w *writer) { w.node("Cast", nil, intAttribute("to", typeInt64)) },
	"unless a dense layer comes next": func(w *writer) {
		w.node("Mul", []string{w.filled(2, 4, 4)})
		w.node("Relu", nil)
	},
	"only the last operation": func(w *writer) {
		w.node("Flatten", nil)
		w.node("Softmax", nil)
		w.node("Relu", nil)
	},
	"more numbers than": func(w *writer) { w.node("Mul", []string{w.aside(w.list(30000, 30000), "ConstantOfShape", nil)}) },
	"NaN or infinity":   func(w *writer) { w.node("Mul", []string{w.aside(w.scalar(-1), "Sqrt", nil)}) },
	"Erf (making": func(w *writer) { // a gelu, but for the √2
		w.node("Erf", nil)
		w.node("Add", []string{w.scalar(1)})
		w.node("Mul", []string{"input"})
		w.node("Mul", []string{w.scalar(0.5)})
	},
	"too many times": func(w *writer) {
		w.node("Flatten", nil)
		shared := w.filled(1, 100, 100)
		for range 200 {
			w.node("MatMul", []string{shared})
		}
	},
	"its pads are [2 2": func(w *writer) { w.node("Conv", []string{w.filled(1, 1, 1, 3, 3)}, intsAttribute("pads", 2, 2, 2, 2)) },
	"keeps the rows": func(w *writer) {
		w.node("MaxPool", nil, intsAttribute("kernel_shape", 3, 3), intsAttribute("strides", 3, 3), intAttribute("ceil_mode", 1))
	},
	`Add (making "Add_1"): it joins two paths`: func(w *writer) { w.node("Add", []string{"input"}) },
	"flattened first":                          func(w *writer) { w.node("MatMul", []string{w.filled(1, 4, 2)}) },
	"needs the shape":                          func(w *writer) { w.node("Flatten", nil); w.node("MatMul", []string{w.filled(1, 9, 2)}) },
	"nothing in the":                           func(w *writer) { w.node("Gemm", []string{"absent"}) },
	"must be dense":                            func(w *writer) { w.node("Relu", nil) },
	"claims more":                              func(w *writer) { w.node("Gemm", []string{w.constant("w", &tensor{dims: []int{1 << 30, 1 << 30}})}) },
	"has 0 bytes, not":                         func(w *writer) { w.node("Gemm", []string{w.constant("w", &tensor{dims: []int{1000, 1000}})}) },
	"more than 2,000": func(w *writer) {
		for range 2001 {
			w.node("Identity", nil)
		}
	},
}

func TestWhatCannotBeExpressedIsNamed(t *testing.T) {
	for want, build := range refused {
		if _, err := DecodeLimited(graph(build)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(graph(zooStyle))
	for _, build := range spellings {
		f.Add(withOneOutput(build))
	}
	for _, build := range exporters {
		f.Add(graph(build))
	}
	f.Add(withExternalBias("location", "m.data", "offset", "64"))
	for _, build := range refused {
		f.Add(graph(build)[:min(len(graph(build)), 1000)])
	}
	f.Fuzz(func(_ *testing.T, file []byte) {
		_, _ = Decode(file) // which may be too large to run
		if network, err := DecodeBeside(file, besideData); err == nil {
			network.Predict(make([]float32, network.Architecture().Input.Size()))
		}
	})
}
