package onnx

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// list adds a constant of whole numbers.
func (w *writer) list(values ...int) string {
	name := w.name("list")
	m := message{}.number(tensorDims, len(values)).number(tensorType, typeInt64).text(tensorName, name)
	for _, v := range values {
		m = m.number(tensorInt64s, v)
	}
	w.graph = w.graph.inner(graphInitializer, m)
	return name
}

func (w *writer) numbers(dims []int, values ...float32) string {
	return w.constant(w.name("t"), &tensor{dims: dims, values: values})
}

// aside adds a node that is not on the chain, and returns its output.
func (w *writer) aside(input, op string, constants []string, attributes ...message) string {
	defer func(last string) { w.last = last }(w.last)
	w.last = input
	w.node(op, constants, attributes...)
	return w.last
}

// mlNode adds a node of the domain for classical machine learning.
func (w *writer) mlNode(op string, inputs []string, attributes ...message) {
	w.last = w.name(op)
	node := message{}.text(nodeOp, op).text(nodeDomain, "ai.onnx.ml").text(nodeOutput, w.last)
	for _, name := range inputs {
		node = node.text(nodeInput, name)
	}
	for _, attribute := range attributes {
		node = node.inner(nodeAttribute, attribute)
	}
	w.graph = w.graph.inner(graphNode, node)
}

func floatsAttribute(name string, values ...float32) message {
	m := message{}.text(attributeName, name)
	for _, v := range values {
		m = m.float(attributeFloats, v)
	}
	return m
}

// selecting multiplies by a matrix that keeps only some of its inputs.
func (w *writer) selecting(inputs int, kept ...int) {
	matrix := make([]float32, inputs*len(kept))
	for output, input := range kept {
		matrix[input*len(kept)+output] = 1
	}
	w.node("MatMul", []string{w.numbers([]int{inputs, len(kept)}, matrix...)})
}

// counting is an image whose pixels are the numbers from 0 to 15.
var counting = []float32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}

// exporters has a graph in the manner of each.
var exporters = map[string]func(w *writer){
	"keras": func(w *writer) {
		w.node("Cast", nil, intAttribute("to", typeFloat))
		w.node("Conv", []string{w.numbers([]int{2, 1, 1, 1}, 1, 10)})
		w.node("Transpose", nil, intsAttribute("perm", 0, 2, 3, 1))
		w.node("Add", []string{w.numbers([]int{1, 1, 1, 2}, 0, 5)})
		w.node("Relu", nil)
		w.node("Mul", []string{w.aside(w.numbers([]int{2}, 4, 9), "Sqrt", nil)})
		w.node("Sub", []string{w.numbers([]int{2}, 1, 2)})
		batch := w.aside(w.aside(w.last, "Shape", nil), "Slice", []string{w.list(0), w.list(1)})
		w.node("Reshape", []string{w.aside(batch, "Concat", []string{w.list(-1)})})
		w.selecting(32, 2, 7) // the first channel of pixel 1, and the second of pixel 3
	},
	"padded": func(w *writer) {
		pairs := w.aside(w.list(0, 1, 0, 1, 0, 0, 0, 0), "Reshape", []string{w.list(-1, 2)})
		pairs = w.aside(pairs, "Slice", []string{w.list(-1), w.list(math.MinInt64), w.list(0), w.list(-1)})
		w.node("Pad", []string{w.aside(w.aside(pairs, "Transpose", nil), "Reshape", []string{w.list(-1)})})
		w.node("Conv", []string{w.filled(1, 1, 1, 3, 3)}, intsAttribute("strides", 2, 2))
		w.node("Flatten", nil, intAttribute("axis", -3))
		w.selecting(4, 0, 3)
	},
	"pytorch": func(w *writer) {
		sides := w.aside(w.aside(w.last, "Shape", nil), "Gather", []string{w.list(-2, 3)})
		size := w.aside(w.aside(sides, "ReduceProd", nil), "Div", []string{w.list(1)})
		w.node("Reshape", []string{w.aside(w.aside(w.list(3), "Div", []string{w.list(2)}), "Concat", []string{size})})
		w.node("BatchNormalization", []string{w.filled(3, 16), w.filled(1, 16), w.filled(2, 16), w.filled(4, 16)})
		w.selecting(16, 0, 6)
		w.node("Unsqueeze", nil, intsAttribute("axes", 2))
		w.node("BatchNormalization", []string{w.filled(2, 2), w.filled(0, 2), w.filled(0, 2), w.filled(1, 2)})
		w.node("Squeeze", []string{w.list(-1)})
		w.node("Relu", nil)
	},
	"sklearn": func(w *writer) {
		w.node("Flatten", nil)
		w.mlNode("Scaler", []string{w.last},
			floatsAttribute("offset", slices.Repeat([]float32{1}, 16)...), floatsAttribute("scale", counting...))
		w.selecting(16, 1, 2)
		w.node("Softmax", nil)
		w.node("ArgMax", nil, intAttribute("axis", 1))
		w.mlNode("ArrayFeatureExtractor", []string{w.list(3, 8), w.last})
		w.node("Reshape", []string{w.list(-1)})
		w.node("Cast", nil, intAttribute("to", typeInt64))
	},
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }

func TestEachExportersManner(t *testing.T) {
	for name, want := range map[string]struct {
		layers  string
		outputs []float32
		classes []string
	}{
		"keras":   {"conv 2x1, relu, batchnorm, dense 2", []float32{1*2 - 1, (3*10+5)*3 - 2}, nil},
		"padded":  {"conv 1x4 same stride 2, dense 2", []float32{0 + 1 + 2 + 4 + 5 + 6 + 8 + 9 + 10, 10 + 11 + 14 + 15}, nil},
		"pytorch": {"dense 2, batchnorm, relu, dense 2", []float32{0, ((6-2)/2*3 + 1) * 2}, nil},
		"sklearn": {"dense 2", []float32{1 / (1 + math.E*math.E), 1 / (1 + 1/math.E/math.E)}, []string{"3", "8"}},
	} {
		network, err := DecodeLimited(graph(exporters[name]))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		a, got := network.Architecture(), network.Predict(counting)
		agrees := slices.EqualFunc(got, want.outputs, near)
		if !agrees || a.Layers.String() != want.layers || !slices.Equal(a.Classes, want.classes) {
			t.Errorf("%s: %s gives %v for the classes %v, want %v", name, a.Layers, got, a.Classes, want)
		}
	}
}

// Every border is either refused or gives what the definition of a convolution does.
func TestBordersAreExact(t *testing.T) {
	random, grown := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		side, stride := 1+random.IntN(3), 1+random.IntN(3)
		b, filter := border{random.IntN(2), random.IntN(2), random.IntN(3), random.IntN(3)}, make([]float32, side*side)
		for i := range filter {
			filter[i] = random.Float32()
		}
		var want []float32
		var all []int
		for top := -b.top; top+side <= 4+b.bottom; top += stride {
			for left := -b.left; left+side <= 4+b.right; left += stride {
				var sum float32
				for i, weight := range filter {
					if y, x := top+i/side, left+i%side; min(y, x) >= 0 && max(y, x) < 4 {
						sum += weight * counting[4*y+x]
					}
				}
				want, all = append(want, sum), append(all, len(all))
			}
		}
		network, err := Decode(graph(func(w *writer) {
			w.node("Conv", []string{w.numbers([]int{1, 1, side, side}, filter...)},
				intsAttribute("strides", stride, stride), intsAttribute("pads", b.list()...))
			w.node("Flatten", nil)
			w.selecting(len(all), all...)
		}))
		if err != nil {
			continue
		}
		if got := network.Predict(counting); !slices.EqualFunc(got, want, near) {
			t.Fatalf("a side of %d, a stride of %d and the border %v give %v, want %v", side, stride, b, got, want)
		}
		if network.Plan()[0].Window > side {
			grown++
		}
	}
	if grown < 100 {
		t.Errorf("only %d filters were grown", grown)
	}
}

// A file that is cut short is refused, and one with a wrong byte either is refused or gives a network that runs.
func TestDamage(t *testing.T) {
	for name, build := range exporters {
		file := graph(build)
		for i := range file {
			if _, err := DecodeLimited(file[:i]); err == nil {
				t.Errorf("%s opens with only %d of its %d bytes", name, i, len(file))
			}
			for _, wrong := range []byte{0, file[i] + 1, file[i] - 1, 0x7f} {
				damaged := slices.Clone(file)
				damaged[i] = wrong
				if network, err := DecodeLimited(damaged); err == nil {
					network.Predict(make([]float32, network.Architecture().Input.Size()))
				}
			}
		}
	}
}
