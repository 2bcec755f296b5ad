package onnx

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Types of a tensor's numbers.
const (
	typeFloat  = 1
	typeInt64  = 7
	typeBool   = 9
	typeDouble = 11
)

var little = binary.LittleEndian

// tensor is a constant: weights, or the shape that something is to be given.
type tensor struct {
	dims   []int
	values []float32
}

func (t *tensor) encode(name string) message {
	var m, raw message
	for _, d := range t.dims {
		m = m.number(tensorDims, d)
	}
	for _, v := range t.values {
		raw = little.AppendUint32(raw, math.Float32bits(v))
	}
	return m.number(tensorType, typeFloat).text(tensorName, name).inner(tensorRaw, raw)
}

// product returns how many numbers a tensor of these dims holds, or -1 if that is no size for a network's.
func product(dims []int) int {
	n := 1
	for _, d := range dims {
		if n *= d; d < 0 || max(d, n) > nn.LibraryLimits.Parameters {
			return -1
		}
	}
	return n
}

func (d *decoder) tensor(m message) (*tensor, error) {
	t := &tensor{dims: d.ints(m, tensorDims)}
	count, raw, kind := product(t.dims), slices.Clip(d.one(m, tensorRaw)), d.int(m, tensorType)
	if count < 0 || count > d.limits.Parameters {
		return nil, fault.New("onnx-tensor-too-large", "it claims more numbers than the %d that a network may have",
			d.limits.Parameters)
	}
	if d.int(m, tensorLocation) != 0 {
		external, err := d.external(m)
		if err != nil {
			return nil, err
		}
		raw = slices.Clip(external)
	}
	// Numbers are either raw bytes, or a list in the field for their type.
	var size int
	var decode func([]byte) float32
	switch listed := func(v message) { raw = append(raw, v...) }; kind {
	case typeFloat:
		d.each(m, tensorFloats, listed)
		size, decode = 4, func(b []byte) float32 { return math.Float32frombits(little.Uint32(b)) }
	case typeDouble:
		d.each(m, tensorDoubles, listed)
		size, decode = 8, func(b []byte) float32 { return float32(math.Float64frombits(little.Uint64(b))) }
	case typeInt64:
		for _, v := range d.ints(m, tensorInt64s) {
			raw = little.AppendUint64(raw, uint64(v))
		}
		size, decode = 8, func(b []byte) float32 { return float32(int64(little.Uint64(b))) }
	case typeBool:
		return t, nil // only Dropout takes one, to say that it is not training
	default:
		return nil, fault.New("onnx-number-type", "its numbers are of type %d, but must be float or double", kind)
	}
	if len(raw) != count*size {
		return nil, fault.New("byte-count", "it has %d bytes, not %d", len(raw), count*size)
	}
	t.values = make([]float32, count)
	for i := range t.values {
		if t.values[i] = decode(raw[i*size:]); t.values[i]*0 != 0 {
			return nil, fault.New("not-finite", "it holds NaN or infinity")
		}
	}
	return t, nil
}

// transposed returns a matrix with its rows and columns exchanged.
func (t *tensor) transposed() *tensor {
	rows, columns := t.dims[0], t.dims[1]
	flipped := &tensor{[]int{columns, rows}, make([]float32, len(t.values))}
	for i, v := range t.values {
		flipped.values[i%columns*rows+i/columns] = v
	}
	return flipped
}

// reshape works out the dims that a Reshape asks for: 0 keeps one, and -1 takes up the rest.
func reshape(from []int, wanted []float32) ([]int, error) {
	dims, free := make([]int, len(wanted)), -1
	for i, d := range wanted {
		switch dims[i] = int(d); {
		case d == 0 && i < len(from):
			dims[i] = from[i]
		case d == -1:
			dims[i], free = 1, i
		}
	}
	if free >= 0 && product(dims) > 0 {
		dims[free] = product(from) / product(dims)
	}
	if product(dims) != product(from) {
		return nil, fault.New("onnx-reshape", "a shape of %v cannot become %v", from, wanted[:min(len(wanted), 5)])
	}
	return dims, nil
}
