package onnx

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights/internal/number"
	"google.golang.org/protobuf/encoding/protowire"
)

// Types of a tensor's numbers.
const (
	typeFloat  = 1
	typeInt32  = 6
	typeInt64  = 7
	typeText   = 8
	typeBool   = 9
	typeHalf   = 10
	typeDouble = 11
)

// maxRank is the most axes that a tensor may have.
const maxRank = 8

var errNotFinite = fault.New("not-finite", "it holds NaN or infinity")

var little = binary.LittleEndian

// numberTypes says how each type that can be read is stored.
var numberTypes = map[int]struct {
	size   int // in bytes
	whole  bool
	field  protowire.Number
	decode func([]byte) float32
}{
	typeFloat:  {4, false, tensorFloats, number.Float32},
	typeDouble: {8, false, tensorDoubles, number.Float64},
	typeInt32:  {4, true, tensorInt32s, func(b []byte) float32 { return float32(int32(little.Uint32(b))) }},
	typeInt64:  {8, true, tensorInt64s, func(b []byte) float32 { return float32(int64(little.Uint64(b))) }},
	typeBool:   {1, true, tensorInt32s, func(b []byte) float32 { return float32(b[0]) }},
}

// tensor is a constant: weights, or the shape that something is to be given.
type tensor struct {
	dims   []int
	values []float32 // as many as dims says
	whole  bool      // whether they are integers, whose division rounds
	texts  []string  // in a tensor of strings, whose values are zeros
}

// integers returns a list as a tensor.
func integers(list []int) *tensor {
	t := &tensor{dims: []int{len(list)}, whole: true}
	for _, v := range list {
		t.values = append(t.values, float32(v))
	}
	return t
}

// ints returns the numbers of a short tensor, such as a shape. One that stands for "no end" stays far from overflow.
func (t *tensor) ints() []int {
	const farthest = 1 << 30
	list := make([]int, min(len(t.values), maxInts))
	for i := range list {
		list[i] = int(min(max(t.values[i], -farthest), farthest))
	}
	return list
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
	if len(t.dims) > maxRank {
		return nil, errDamaged
	}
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
	if kind == typeText {
		t.texts = d.texts(m, tensorTexts)
		t.dims, t.values = []int{len(t.texts)}, make([]float32, len(t.texts))
		return t, nil
	}
	number, known := numberTypes[kind]
	if !known {
		return nil, fault.New("onnx-number-type", "its numbers are of type %d, but must be float or double", kind)
	}
	// Numbers are either raw bytes, or a list in the field for their type.
	size := number.size
	if t.whole = number.whole; t.whole {
		for _, v := range d.ints(m, number.field) {
			raw = append(raw, little.AppendUint64(nil, uint64(v))[:size]...)
		}
	} else {
		d.each(m, number.field, func(listed message) { raw = append(raw, listed...) })
	}
	if len(raw) != count*size {
		return nil, fault.New("byte-count", "it has %d bytes, not %d", len(raw), count*size)
	}
	t.values = make([]float32, count)
	for i := range t.values {
		if t.values[i] = number.decode(raw[i*size:]); t.values[i]*0 != 0 {
			return nil, errNotFinite
		}
	}
	return t, nil
}

// transposed returns a matrix with its rows and columns exchanged.
func (t *tensor) transposed() *tensor {
	return t.strided([]int{t.dims[1], t.dims[0]}, 0, []int{1, t.dims[1]})
}
