package weights

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights/internal/number"
	"github.com/x448/float16"
)

// A safetensors file is the length of a header as 8 bytes, the header as JSON,
// and then the tensors' numbers. All are little-endian.

// entry is the header's description of a tensor.
type entry struct {
	Type    string `json:"dtype"`
	Shape   []int  `json:"shape"`
	Offsets [2]int `json:"data_offsets"` // of its first byte and the one after its last
}

const (
	metadataKey    = "__metadata__"
	maxHeader      = 1 << 20
	smallestNumber = 2 // bytes
)

// tensorFile is a parsed safetensors file. Its numbers are decoded on demand.
type tensorFile struct {
	metadata map[string]string
	entries  map[string]entry
	data     []byte
}

// numberType is a way to store a number.
type numberType struct {
	size   int
	decode func([]byte) float32
}

var little = binary.LittleEndian

var numberTypes = map[string]numberType{
	"F64":  {8, number.Float64},
	"F32":  {4, number.Float32},
	"F16":  {2, number.Float16},
	"BF16": {2, number.BFloat16},
}

// IsSafetensors reports whether a file begins as one: with a length below 2⁵⁶, whose last byte no text has, and a brace.
func IsSafetensors(file []byte) bool { return len(file) > 8 && file[7] == 0 && file[8] == '{' }

func parseTensorFile(file []byte) (*tensorFile, error) {
	switch {
	case IsSafetensors(file):
	case bytes.HasPrefix(bytes.TrimSpace(file), []byte("<")):
		return nil, ErrWebPage
	default:
		return nil, ErrNotSafetensors
	}
	length := little.Uint64(file)
	if length > maxHeader || int(length) > len(file)-8 {
		return nil, fault.New("header-cut-short",
			"the file is cut short or damaged: it has %d bytes, but claims a header of %d", len(file), length)
	}
	var header map[string]json.RawMessage
	if err := json.Unmarshal(file[8:8+length], &header); err != nil {
		return nil, fault.New("header-damaged", "the file's header is damaged: %w", err)
	}
	f := &tensorFile{entries: map[string]entry{}, data: file[8+length:]}
	for name, text := range header {
		var err error
		if name == metadataKey {
			err = json.Unmarshal(text, &f.metadata)
		} else {
			var e entry
			err = json.Unmarshal(text, &e)
			f.entries[name] = e
		}
		if err != nil {
			return nil, fault.New("header-entry-damaged", "the file's header is damaged at %.40q: %w", name, err)
		}
	}
	return f, nil
}

// numbers decodes a tensor that should hold count numbers.
func (f *tensorFile) numbers(e entry, count int) ([]float32, error) {
	t, ok := numberTypes[e.Type]
	from, to := e.Offsets[0], e.Offsets[1]
	switch {
	case !ok:
		return nil, typeError(e.Type)
	case from < 0 || to < from || to-from != count*t.size:
		return nil, fault.New("tensor-offsets", "its offsets %v do not span its %d bytes", e.Offsets, count*t.size)
	case to > len(f.data):
		return nil, fault.New("file-cut-short", "the file is cut short")
	}
	return t.numbers(f.data[from:to])
}

func (t numberType) numbers(data []byte) ([]float32, error) {
	values := make([]float32, len(data)/t.size)
	for i := range values {
		if t.size == 4 { // the usual type, without the cost of a call for each number
			values[i] = math.Float32frombits(little.Uint32(data[4*i:]))
		} else {
			values[i] = t.decode(data[i*t.size:])
		}
		if values[i]*0 != 0 {
			return nil, fault.New("not-finite", "it holds NaN or infinity")
		}
	}
	return values, nil
}

// DecodeNumbers reads little-endian numbers of a type that safetensors names: F16, BF16, F32 or F64.
// NaN and infinity are errors.
func DecodeNumbers(dtype string, data []byte) ([]float32, error) {
	t, ok := numberTypes[dtype]
	if !ok {
		return nil, typeError(dtype)
	}
	return t.numbers(data)
}

func typeError(dtype string) error {
	return fault.New("tensor-type", "its type is %.20q, but must be F16, BF16, F32 or F64", dtype)
}

// add appends a tensor, as F16 if half is set and otherwise as F32.
func (f *tensorFile) add(name string, shape []int, values []float32, half bool) {
	e := entry{Type: "F32", Shape: shape, Offsets: [2]int{len(f.data)}}
	data := slices.Grow(f.data, 4*len(values))
	for _, v := range values {
		if half {
			e.Type, data = "F16", little.AppendUint16(data, float16.Fromfloat32(v).Bits())
		} else {
			data = little.AppendUint32(data, math.Float32bits(v))
		}
	}
	f.data, e.Offsets[1] = data, len(data)
	f.entries[name] = e
}

func (f *tensorFile) bytes() []byte {
	header := map[string]any{metadataKey: f.metadata}
	for name, e := range f.entries {
		header[name] = e
	}
	text, _ := json.Marshal(header)                  // strings and whole numbers cannot fail
	text = append(text, "       "[:-len(text)&7]...) // so that the numbers are aligned
	return append(append(little.AppendUint64(nil, uint64(len(text))), text...), f.data...)
}
