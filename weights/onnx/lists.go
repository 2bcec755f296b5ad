package onnx

import "slices"

// These fold the operators that take a shape apart and put another together.

// shapeOf returns a value's dims. Any size of batch would do, so that a chain's may stand for them all.
func (n node) shapeOf(v value) (*tensor, error) {
	var dims []int
	switch {
	case v.chain != nil:
		dims = v.chain.batchDims()
	case v.constant != nil:
		dims = v.constant.dims
	default:
		return nil, errUnsupported
	}
	first, count := span(n.whole("start", 0), n.whole("end", len(dims)), 1, len(dims))
	return integers(dims[first:][:count]), nil
}

// span returns the first index of a slice, as Python takes one, and how many indexes it has.
func span(start, end, step, size int) (first, count int) {
	low, high := 0, size
	if step < 0 {
		low, high = -1, size-1
	}
	clamp := func(index int) int {
		index, _ = axisIn(index, size)
		return min(max(index, low), high)
	}
	first, end = clamp(start), clamp(end)
	if step < 0 {
		return first, max(first-end-step-1, 0) / -step
	}
	return first, max(end-first+step-1, 0) / step
}

func (n node) slice(in *tensor) (*tensor, error) {
	starts, ends := n.listOrOperand("starts", 1), n.listOrOperand("ends", 2)
	axes, steps := n.listOrOperand("axes", 3), n.listOrOperand("steps", 4)
	for i := len(axes); i < len(starts); i++ {
		axes = append(axes, i)
	}
	if n.operand(4) == nil {
		steps = slices.Repeat([]int{1}, len(starts))
	}
	_, err := marked(axes, len(in.dims))
	oneForEach := len(starts) == len(axes) && len(ends) == len(axes) && len(steps) == len(axes)
	if err != nil || !oneForEach || slices.Contains(steps, 0) {
		return nil, errAxes
	}
	dims, apart, first := slices.Clone(in.dims), strides(in.dims), 0
	for i, axis := range axes {
		axis, _ = axisIn(axis, len(dims))
		start, count := span(starts[i], ends[i], steps[i], dims[axis])
		first += start * apart[axis]
		dims[axis], apart[axis] = count, apart[axis]*steps[i]
	}
	return n.strided(in, dims, first, apart)
}

// gather picks items from a list.
func (n node) gather(list, indexes *tensor) (*tensor, error) {
	if len(list.dims) != 1 || indexes == nil || len(indexes.values) > maxInts {
		return nil, errUnsupported
	}
	made := &tensor{dims: indexes.dims, whole: list.whole}
	for _, index := range indexes.ints() {
		index, ok := axisIn(index, len(list.values))
		if !ok {
			return nil, errAxes
		}
		made.values = append(made.values, list.values[index])
	}
	return made, nil
}

// concat joins lists.
func (n node) concat() (*tensor, error) {
	made := &tensor{whole: n.operand(0).whole}
	for _, in := range n.inputs {
		if in.constant == nil || len(in.constant.dims) != 1 || !n.spend(len(in.constant.values)) {
			return nil, errUnsupported
		}
		made.values = append(made.values, in.constant.values...)
	}
	made.dims = []int{len(made.values)}
	return made, nil
}

// reduceProd multiplies the sizes in a shape.
func (n node) reduceProd(list *tensor) (*tensor, error) {
	if len(list.dims) != 1 || !list.whole || len(list.values) > maxRank {
		return nil, errUnsupported
	}
	made := integers([]int{product(list.ints())})
	if n.whole("keepdims", 1) == 0 {
		made.dims = nil
	}
	return made, nil
}
