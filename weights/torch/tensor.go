package torch

import (
	"math"
	"strings"

	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/torch/pickle"
)

// storage is a flat array of numbers.
type storage struct {
	numberType
	key string
}

type numberType struct {
	dtype string // as safetensors names it
	size  int    // bytes
}

var numberTypes = map[string]numberType{
	"DoubleStorage": {"F64", 8}, "FloatStorage": {"F32", 4}, "HalfStorage": {"F16", 2}, "BFloat16Storage": {"BF16", 2},
	"LongStorage": {"I64", 8}, "IntStorage": {"I32", 4}, "ShortStorage": {"I16", 2}, "CharStorage": {"I8", 1},
	"ByteStorage": {"U8", 1}, "BoolStorage": {"BOOL", 1}, "QInt8Storage": {"QINT8", 1}, "QUInt8Storage": {"QUINT8", 1},
}

const (
	maxKey  = 64 // bytes in the key of a storage
	maxRank = 8
)

// asStorage reads the persistent ID ("storage", class, key, device, count).
func asStorage(value any) (storage, bool) {
	persistent, _ := value.(pickle.Persistent)
	id, _ := persistent.ID.(*pickle.List)
	tag, _ := id.At(0).(string)
	class, _ := id.At(1).(pickle.Global)
	key, _ := id.At(2).(string)
	t, known := numberTypes[class.Name]
	if !known {
		t.dtype = class.Name
	}
	return storage{t, key}, tag == "storage" && len(key) <= maxKey
}

// view is a tensor: its number [i, j, …] is number offset + i·strides[0] + j·strides[1] + … of a storage.
type view struct {
	storage        any
	offset         int
	shape, strides []int
}

// asView reads the record of _rebuild_tensor_v2(storage, offset, shape, strides, …), which may be inside a Parameter.
func asView(value any) (v view, ok bool) {
	function, args := asCall(value)
	if function == "Parameter" || strings.HasPrefix(function, "_rebuild_parameter") {
		function, args = asCall(args.At(0))
	}
	offset, hasOffset := asCount(args.At(1))
	shape, hasShape := asCounts(args.At(2))
	strides, hasStrides := asCounts(args.At(3))
	ok = strings.HasPrefix(function, "_rebuild_tensor") && hasOffset && hasShape && hasStrides
	return view{args.At(0), offset, shape, strides}, ok && len(shape) == len(strides)
}

func asCall(value any) (function string, args *pickle.List) {
	object, ok := value.(*pickle.Object)
	if !ok {
		return "", nil
	}
	maker, _ := object.Maker.(pickle.Global)
	return maker.Name, object.Args
}

func asCount(value any) (int, bool) {
	number, ok := value.(int64)
	return int(number), ok && number >= 0 && number <= math.MaxInt32
}

func asCounts(value any) (counts []int, ok bool) {
	list, ok := value.(*pickle.List)
	if !ok || len(list.Items) > maxRank {
		return nil, false
	}
	for _, item := range list.Items {
		count, ok := asCount(item)
		if !ok {
			return nil, false
		}
		counts = append(counts, count)
	}
	return counts, true
}

// tensors returns those in a dict, with a prefix before each name.
func (s store) tensors(prefix string, dict *pickle.Dict) (all []weights.Tensor) {
	for _, key := range dict.Keys {
		if v, ok := asView(dict.Get(key)); ok {
			read := func() ([]float32, error) { return s.numbers(v) }
			all = append(all, weights.Tensor{Name: prefix + key, Shape: v.shape, Read: read})
		}
	}
	return all
}

// numbers returns a tensor's numbers in row-major order.
func (s store) numbers(v view) ([]float32, error) {
	data, t, err := s.bytesOf(v.storage)
	if err != nil {
		return nil, err
	}
	// Only this tensor's bytes are decoded, since the rest of a shared storage may be anything.
	var gathered []byte
	var gather func(axis, index int) bool
	gather = func(axis, index int) bool {
		if (index+1)*t.size > len(data) {
			return false
		}
		if axis == len(v.shape) {
			gathered = append(gathered, data[index*t.size:][:t.size]...)
			return true
		}
		for i := range v.shape[axis] {
			if !gather(axis+1, index+i*v.strides[axis]) {
				return false
			}
		}
		return true
	}
	if !gather(0, v.offset) {
		return nil, errDamaged
	}
	return weights.DecodeNumbers(t.dtype, gathered)
}

// bytesOf finds a storage. Where pickle.dump wrote the file, each is a legacy file of its own, inside the pickle.
func (s store) bytesOf(value any) (data []byte, t numberType, err error) {
	var inner []byte
	if function, args := asCall(value); function == "_load_from_bytes" {
		inner, _ = args.At(0).([]byte)
		if value, s, err = openLegacy(inner); err != nil {
			return nil, t, err
		}
	}
	found, ok := asStorage(value)
	if !ok {
		return nil, t, errDamaged
	}
	// Each tensor reads its inner file again, so the pickles there must be as short as real ones.
	if data, err = s(found.key); len(inner)-len(data) > 4096 {
		return nil, t, errDamaged
	}
	return data, found.numberType, err
}
