package onnx

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/fault"
)

// These work out what a node does to a shape, be it a constant's or a chain's.

var errAxes = fault.New("onnx-axes", "its axes do not fit the shape of its input")

// axisIn counts an axis from the start, since a negative one is counted from the end.
func axisIn(axis, rank int) (int, bool) {
	if axis < 0 {
		axis += rank
	}
	return axis, axis >= 0 && axis < rank
}

// marked returns, for each axis, whether it is in a list.
func marked(axes []int, rank int) ([]bool, error) {
	marks := make([]bool, rank)
	for _, axis := range axes {
		axis, ok := axisIn(axis, rank)
		if !ok || marks[axis] || rank > maxRank {
			return nil, errAxes
		}
		marks[axis] = true
	}
	return marks, nil
}

// pick returns the items of a list at some indexes.
func pick(list, indexes []int) []int {
	picked := make([]int, len(indexes))
	for i, index := range indexes {
		picked[i] = list[index]
	}
	return picked
}

// permutation returns a Transpose's order of axes, which by default reverses them.
func (n node) permutation(rank int) ([]int, error) {
	reversed := make([]int, rank)
	for i := range reversed {
		reversed[i] = rank - 1 - i
	}
	perm := n.list("perm", reversed...)
	if !slices.Equal(slices.Sorted(slices.Values(perm)), slices.Sorted(slices.Values(reversed))) {
		return nil, errAxes
	}
	return perm, nil
}

// reshaped returns the dims that a Reshape, Flatten, Squeeze or Unsqueeze makes of others.
func (n node) reshaped(from []int) ([]int, error) {
	switch n.op {
	case "Flatten":
		axis, ok := axisIn(n.whole("axis", 1), len(from))
		if !ok {
			return nil, errAxes
		}
		return reshape(from, []int{product(from[:axis]), product(from[axis:])})
	case "Squeeze":
		return squeeze(from, n.listOrOperand("axes", 1))
	case "Unsqueeze":
		return unsqueeze(from, n.listOrOperand("axes", 1))
	}
	return reshape(from, n.listOrOperand("shape", 1))
}

// reshape works out the dims that a Reshape asks for: 0 keeps one, and -1 takes up the rest.
func reshape(from, wanted []int) ([]int, error) {
	dims, free := slices.Clone(wanted), -1
	for i, d := range wanted {
		switch {
		case d == 0 && i < len(from):
			dims[i] = from[i]
		case d == -1:
			dims[i], free = 1, i
		}
	}
	if free >= 0 && product(dims) > 0 {
		dims[free] = product(from) / product(dims)
	}
	if product(dims) != product(from) || product(dims) < 0 || len(dims) > maxRank {
		return nil, fault.New("onnx-reshape", "a shape of %v cannot become %v", from, firstFew(wanted))
	}
	return dims, nil
}

// squeeze drops some axes of size 1, or by default all of them.
func squeeze(from, axes []int) (dims []int, err error) {
	dropped, err := marked(axes, len(from))
	for axis, drop := range dropped {
		switch size := from[axis]; {
		case drop && size != 1:
			return nil, errAxes
		case !drop && (size != 1 || len(axes) > 0):
			dims = append(dims, size)
		}
	}
	return dims, err
}

// unsqueeze inserts axes of size 1.
func unsqueeze(from, axes []int) (dims []int, err error) {
	inserted, err := marked(axes, len(from)+len(axes))
	for _, insert := range inserted {
		if insert {
			dims = append(dims, 1)
		} else {
			dims, from = append(dims, from[0]), from[1:]
		}
	}
	return dims, err
}

// toRank puts axes of size 1 before some dims, until there are so many.
func toRank(dims []int, rank int) []int {
	return append(slices.Repeat([]int{1}, max(rank-len(dims), 0)), dims...)
}

// strides returns how far apart in memory the neighbours along each axis are.
func strides(dims []int) []int {
	apart := make([]int, len(dims))
	for axis := range dims {
		apart[axis] = product(dims[axis+1:])
	}
	return apart
}

// strided returns the tensor of these dims that begins at one of t's numbers, and takes a stride
// through them for each step along an axis. That can transpose, slice, reverse or repeat t.
func (t *tensor) strided(dims []int, first int, strides []int) *tensor {
	made := &tensor{dims: dims, values: make([]float32, 0, product(dims)), whole: t.whole}
	var walk func(axis, at int)
	walk = func(axis, at int) {
		if axis == len(dims) {
			made.values = append(made.values, t.values[at])
			return
		}
		for i := range dims[axis] {
			walk(axis+1, at+i*strides[axis])
		}
	}
	if product(dims) > 0 {
		walk(0, first)
	}
	return made
}
