package onnx

import (
	"math"
	"slices"
)

// Constant folding carries out the nodes that do not depend on the input's numbers. Exporters
// leave them in to work out a Reshape's target or a Pad's widths, and to rearrange weights.

// fold returns the constant that a node makes.
func (n node) fold() (*tensor, error) {
	in := n.operand(0)
	switch {
	case n.op == "Constant":
		return n.literal()
	case n.op == "Shape" && len(n.inputs) == 1:
		return n.shapeOf(n.inputs[0])
	case in == nil:
		return nil, errUnsupported
	case arithmetic[n.op] != nil:
		return n.combine(in, n.operand(1))
	case functions[n.op] != nil:
		return n.mapped(in, in.whole, functions[n.op])
	}
	switch n.op {
	case "Identity":
		return in, nil
	case "Cast":
		if isReal(n.whole("to", 0)) {
			return &tensor{dims: in.dims, values: in.values}, nil
		}
		return n.mapped(in, true, math.Trunc)
	case "Reshape", "Flatten", "Squeeze", "Unsqueeze":
		dims, err := n.reshaped(in.dims)
		return &tensor{dims: dims, values: in.values, whole: in.whole}, err
	case "Transpose":
		perm, err := n.permutation(len(in.dims))
		if err != nil {
			return nil, err
		}
		return n.strided(in, pick(in.dims, perm), 0, pick(strides(in.dims), perm))
	case "Slice":
		return n.slice(in)
	case "Gather":
		return n.gather(in, n.operand(1))
	case "Concat":
		return n.concat()
	case "ReduceProd":
		return n.reduceProd(in)
	case "ConstantOfShape":
		return n.constantOfShape(in.ints())
	}
	return nil, errUnsupported
}

// literal returns the value of a Constant, which may be in any of several attributes.
func (n node) literal() (*tensor, error) {
	has := func(name string) bool { return n.attributes[name] != nil }
	switch {
	case has("value"):
		v := n.constant(n.one(n.attributes["value"], attributeTensor), "value")
		return v.constant, v.err
	case has("value_int"):
		return &tensor{values: []float32{float32(n.whole("value_int", 0))}, whole: true}, nil
	case has("value_ints"):
		return integers(n.list("value_ints")), nil
	case has("value_float"):
		return finite(&tensor{values: []float32{n.real("value_float", 0)}})
	case has("value_floats"):
		values := n.reals("value_floats")
		return finite(&tensor{dims: []int{len(values)}, values: values})
	}
	return nil, errUnsupported
}

func finite(t *tensor) (*tensor, error) {
	if slices.ContainsFunc(t.values, func(v float32) bool { return v*0 != 0 }) {
		return nil, errNotFinite
	}
	return t, nil
}

// strided is [tensor.strided], if there is room for the result.
func (n node) strided(t *tensor, dims []int, first int, strides []int) (*tensor, error) {
	if product(dims) < 0 || len(dims) > maxRank || !n.spend(product(dims)) {
		return nil, errWeights
	}
	return t.strided(dims, first, strides), nil
}

func (n node) constantOfShape(dims []int) (*tensor, error) {
	fill := &tensor{values: []float32{0}}
	if n.attributes["value"] != nil {
		var err error
		if fill, err = n.literal(); err != nil || len(fill.values) != 1 {
			return nil, errWeights
		}
	}
	return n.strided(fill, dims, 0, make([]int, len(dims)))
}

// functions are the operators that take each number on its own.
var functions = map[string]func(float64) float64{
	"Sqrt":       math.Sqrt,
	"Floor":      math.Floor,
	"Ceil":       math.Ceil,
	"Neg":        func(x float64) float64 { return -x },
	"Reciprocal": func(x float64) float64 { return 1 / x },
}

func (n node) mapped(in *tensor, whole bool, f func(float64) float64) (*tensor, error) {
	if !n.spend(len(in.values)) {
		return nil, errWeights
	}
	made := &tensor{dims: in.dims, values: make([]float32, len(in.values)), whole: whole}
	for i, v := range in.values {
		made.values[i] = float32(f(float64(v)))
	}
	return finite(made)
}

// arithmetic has the operators that take two numbers.
var arithmetic = map[string]func(a, b float64) float64{
	"Add": func(a, b float64) float64 { return a + b },
	"Sub": func(a, b float64) float64 { return a - b },
	"Mul": func(a, b float64) float64 { return a * b },
	"Div": func(a, b float64) float64 { return a / b },
}

// combine does arithmetic on two tensors. Their shapes line up from the right, and an axis of size 1 repeats.
func (n node) combine(a, b *tensor) (*tensor, error) {
	if b == nil {
		return nil, errWeights
	}
	dims := make([]int, max(len(a.dims), len(b.dims)))
	dimsA, dimsB := toRank(a.dims, len(dims)), toRank(b.dims, len(dims))
	stridesA, stridesB := strides(dimsA), strides(dimsB)
	for axis := range dims {
		switch dims[axis] = dimsA[axis]; {
		case dimsA[axis] == 1:
			dims[axis], stridesA[axis] = dimsB[axis], 0
		case dimsB[axis] == 1:
			stridesB[axis] = 0
		case dimsA[axis] != dimsB[axis]:
			return nil, errWeights
		}
	}
	made, err := n.strided(a, dims, 0, stridesA)
	if err != nil {
		return nil, err
	}
	for i, other := range b.strided(dims, 0, stridesB).values {
		v := arithmetic[n.op](float64(made.values[i]), float64(other))
		if made.whole {
			v = math.Trunc(v)
		}
		made.values[i] = float32(v)
	}
	return finite(made)
}
