package onnx

import (
	"fmt"
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"google.golang.org/protobuf/encoding/protowire"
)

// An ONNX file is protocol buffers: each message is a list of numbered fields.
// These are the numbers that onnx.proto gives to those that are used here.
const (
	modelVersion, modelProducer, modelGraph, modelOpset, modelMetadata = 1, 2, 7, 8, 14
	opsetVersion                                                       = 2
	entryKey, entryValue                                               = 1, 2

	graphNode, graphName, graphInitializer, graphInput, graphOutput = 1, 2, 5, 11, 12
	nodeInput, nodeOutput, nodeOp, nodeAttribute, nodeDomain        = 1, 2, 4, 5, 7

	attributeName, attributeType                                 = 1, 20
	attributeFloat, attributeInt, attributeText, attributeTensor = 2, 3, 4, 5
	attributeFloats, attributeInts, attributeTexts               = 7, 8, 9

	tensorDims, tensorType, tensorName, tensorRaw, tensorExternal, tensorLocation = 1, 2, 8, 9, 13, 14
	tensorFloats, tensorInt32s, tensorTexts, tensorInt64s, tensorDoubles          = 4, 5, 6, 7, 10

	// A graph's input or output is a name and a type, in which the shape lies deep.
	infoName, infoType, typeTensor, tensorTypeElement, tensorTypeShape, shapeDim, dimValue, dimName = 1, 2, 1, 1, 2, 1, 1, 2
)

// message is an encoded message.
type message []byte

func (m message) number(field protowire.Number, v int) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(v))
}

func (m message) float(field protowire.Number, v float32) message {
	return protowire.AppendFixed32(protowire.AppendTag(m, field, protowire.Fixed32Type), math.Float32bits(v))
}

func (m message) inner(field protowire.Number, v message) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), v)
}

func (m message) text(field protowire.Number, v string) message { return m.inner(field, message(v)) }

var errDamaged = fault.New("onnx-damaged", "the ONNX file is cut short or damaged")

// maxInts is the most whole numbers that a field may list.
const maxInts = 2000

// reader takes messages apart. It remembers the first fault, so that its caller
// need look only once, at the end.
type reader struct {
	limits nn.Limits
	err    error
}

// maxItems returns the most nodes, tensors, or other things of one kind, that a message may list.
func (r *reader) maxItems() int { return max(2000, 8*r.limits.Layers) }

// each visits every value of a field: the contents of a string or message, or the encoding of a number.
func (r *reader) each(m message, field protowire.Number, visit func(message)) {
	for len(m) > 0 && r.err == nil {
		number, kind, tag := protowire.ConsumeTag(m)
		if tag < 0 || kind == protowire.StartGroupType {
			r.err = errDamaged
			return
		}
		size := protowire.ConsumeFieldValue(number, kind, m[tag:])
		if size < 0 {
			r.err = errDamaged
			return
		}
		if value := m[tag : tag+size]; number == field {
			if kind == protowire.BytesType {
				value, _ = protowire.ConsumeBytes(value)
			}
			visit(value)
		}
		m = m[tag+size:]
	}
}

func (r *reader) all(m message, field protowire.Number) (values []message) {
	most := r.maxItems()
	r.each(m, field, func(v message) {
		if values = append(values, v); len(values) > most {
			r.err = fault.New("onnx-too-many-parts", "the ONNX file has more than %s nodes, tensors or other parts",
				fmt.Sprintf("%d,%03d", most/1000, most%1000))
		}
	})
	return values
}

// one follows a path of fields, each inside the one before. It returns nil if one is absent.
func (r *reader) one(m message, path ...protowire.Number) message {
	for _, field := range path {
		var found message
		r.each(m, field, func(v message) { found = v })
		m = found
	}
	return m
}

// ints reads whole numbers, packed or not.
func (r *reader) ints(m message, field protowire.Number) (values []int) {
	r.each(m, field, func(packed message) {
		for len(packed) > 0 && r.err == nil {
			v, size := protowire.ConsumeVarint(packed)
			if size < 0 || len(values) == maxInts {
				r.err = errDamaged
				return
			}
			values, packed = append(values, int(int64(v))), packed[size:]
		}
	})
	return values
}

// int reads a whole number, which is 0 if it is absent.
func (r *reader) int(m message, field protowire.Number) int { return append(r.ints(m, field), 0)[0] }

// entries reads a list of keys and values.
func (r *reader) entries(m message, field protowire.Number) map[string]string {
	entries := map[string]string{}
	for _, entry := range r.all(m, field) {
		entries[string(r.one(entry, entryKey))] = string(r.one(entry, entryValue))
	}
	return entries
}

// floats reads 32-bit numbers, packed or not.
func (r *reader) floats(m message, field protowire.Number) (values []float32) {
	r.each(m, field, func(packed message) {
		for ; len(packed) >= 4; packed = packed[4:] {
			values = append(values, math.Float32frombits(little.Uint32(packed)))
		}
	})
	return values
}

// texts reads a list of strings.
func (r *reader) texts(m message, field protowire.Number) (values []string) {
	for _, text := range r.all(m, field) {
		values = append(values, string(text))
	}
	return values
}
