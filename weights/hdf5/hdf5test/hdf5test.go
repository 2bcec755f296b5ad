// Package hdf5test writes small HDF5 files for tests, with the structures that h5py uses by default.
package hdf5test

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"
)

// Object is a dataset if it has Values, and otherwise a group.
type Object struct {
	Attributes map[string][]string // one string is written with a variable length, and a list with a fixed one
	Shape      []int
	Values     []float32
	members    map[string]*Object
}

// At returns the object at a path, which it makes if there is none.
func (o *Object) At(path string) *Object {
	for name := range strings.SplitSeq(path, "/") {
		if o.members == nil {
			o.members = map[string]*Object{}
		}
		if o.members[name] == nil {
			o.members[name] = &Object{}
		}
		o = o.members[name]
	}
	return o
}

// Bytes returns the file whose root group is o.
func (o *Object) Bytes() []byte {
	const superblockSize = 96
	w := &writer{make([]byte, superblockSize)}
	root := w.object(o)
	copy(w.file, fields("\x89HDF\r\n\x1a\n", []byte{0, 0, 0, 0, 0, 8, 8, 0}, uint16(4), uint16(16), uint32(0),
		0, undefined, len(w.file), undefined, 0, root))
	return w.file
}

const undefined = -1 // address

// fields lays values end to end, and pads them to a multiple of 8 bytes. An int takes 8.
func fields(values ...any) (b []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case string:
			b = append(b, v...)
		case int:
			b = binary.LittleEndian.AppendUint64(b, uint64(v))
		default:
			b, _ = binary.Append(b, binary.LittleEndian, v)
		}
	}
	return append(b, make([]byte, -len(b)&7)...)
}

func message(kind uint16, values ...any) []byte {
	content := fields(values...)
	return fields(kind, uint16(len(content)), uint32(0), content)
}

func dataspace(shape ...int) []byte {
	b := fields([]byte{1, byte(len(shape))})
	for _, side := range shape {
		b = fields(b, side)
	}
	return b
}

type writer struct{ file []byte }

// put appends a structure, and returns its address.
func (w *writer) put(values ...any) int {
	address := len(w.file)
	w.file = append(w.file, fields(values...)...)
	return address
}

// object writes a header, which continues in a second block if there are attributes.
func (w *writer) object(o *Object) int {
	var messages [][]byte
	if o.Values != nil {
		float32Type := []byte{0x11, 0x20, 31, 0, 4, 0, 0, 0, 0, 0, 32, 0, 23, 8, 0, 23, 127, 0, 0, 0}
		layout := message(0x08, []byte{3, 1}, w.put(o.Values), 4*len(o.Values))
		messages = append(messages, message(0x01, dataspace(o.Shape...)), message(0x03, float32Type), layout)
	} else {
		messages = append(messages, w.symbolTable(o.members))
	}
	var attributes []byte
	for _, name := range slices.Sorted(maps.Keys(o.Attributes)) {
		attributes = append(attributes, w.attribute(name, o.Attributes[name])...)
	}
	if attributes != nil {
		messages = append(messages, message(0x10, w.put(attributes), len(attributes)))
	}
	block := slices.Concat(messages...)
	return w.put(uint16(1), uint16(len(messages)+len(o.Attributes)), uint32(1), len(block), block)
}

func (w *writer) symbolTable(members map[string]*Object) []byte {
	names, leaves, count := fields("\x00"), fields(0), uint16(0)
	for chunk := range slices.Chunk(slices.Sorted(maps.Keys(members)), 8) {
		leaf, last := fields("SNOD", uint16(1), uint16(len(chunk))), 0
		for _, name := range chunk {
			last, names = len(names), fields(names, name, "\x00")
			leaf = fields(leaf, last, w.object(members[name]), [24]byte{})
		}
		leaves, count = fields(leaves, w.put(leaf), last), count+1
	}
	tree := w.put("TREE", uint16(0), count, undefined, undefined, leaves)
	return message(0x11, tree, w.put("HEAP", uint32(0), len(names), 1, w.put(names)))
}

func (w *writer) attribute(name string, list []string) []byte {
	var datatype, space, data []byte
	if len(list) == 1 {
		object := fields(uint16(1), [6]byte{}, len(list[0]), list[0])
		heap := w.put("GCOL", uint32(1), 16+len(object), object)
		datatype = fields(uint32(0x0119), uint32(16), uint32(0x10), uint32(1), uint16(0), uint16(8))
		space, data = dataspace(), fields(uint32(len(list[0])), heap, uint32(1))
	} else {
		const size = 64
		datatype, space = fields(uint32(0x0113), uint32(size)), dataspace(len(list))
		for _, text := range list {
			data = fields(data, text, make([]byte, size-len(text)))
		}
	}
	sizes := []uint16{uint16(len(name) + 1), uint16(len(datatype)), uint16(len(space))}
	return message(0x0C, uint16(1), sizes, fields(name, "\x00"), datatype, space, data)
}
