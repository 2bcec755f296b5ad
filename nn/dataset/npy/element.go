package npy

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/x448/float16"

	"github.com/inkling-nn/inkling/nn/fault"
)

// element is the type of an array's elements, which NumPy calls its dtype.
type element struct {
	kind  byte // b, u, i and f are Booleans and unsigned, signed and floating numbers; S and U are text
	size  int  // bytes
	order binary.ByteOrder
}

// parseElement reads a description such as <f4.
func parseElement(descr string) (element, error) {
	const longestText = 1000
	unknown := fault.New("npy-type", "the array holds Python objects, records or another type (%.20q) "+
		"that is neither plain numbers nor text; convert it with astype", descr)
	if len(descr) < 3 {
		return element{}, unknown
	}
	e := element{kind: descr[1], order: binary.LittleEndian}
	if descr[0] == '>' {
		e.order = binary.BigEndian
	}
	e.size, _ = strconv.Atoi(descr[2:]) // no size is refused below
	known := e.isText() && e.size > 0 && e.size <= longestText
	switch e.kind {
	case 'b', 'u', 'i':
		known = slices.Contains([]int{1, 2, 4, 8}, e.size)
	case 'f':
		known = slices.Contains([]int{2, 4, 8}, e.size)
	case 'U':
		e.size *= 4 // UTF-32
	}
	if !known {
		return element{}, unknown
	}
	return e, nil
}

func (e element) isText() bool { return e.kind == 'S' || e.kind == 'U' }

func (e element) bits(raw []byte) uint64 {
	switch e.size {
	case 1:
		return uint64(raw[0])
	case 2:
		return uint64(e.order.Uint16(raw))
	case 4:
		return uint64(e.order.Uint32(raw))
	}
	return e.order.Uint64(raw)
}

func (e element) signed(raw []byte) int64 {
	spare := 64 - 8*e.size
	return int64(e.bits(raw)<<spare) >> spare
}

// number returns the value of an element that is not text.
func (e element) number(raw []byte) float64 {
	switch bits := e.bits(raw); {
	case e.kind == 'i':
		return float64(e.signed(raw))
	case e.kind != 'f':
		return float64(bits)
	case e.size == 2:
		return float64(float16.Frombits(uint16(bits)).Float32())
	case e.size == 4:
		return float64(math.Float32frombits(uint32(bits)))
	default:
		return math.Float64frombits(bits)
	}
}

// text spells any element.
func (e element) text(raw []byte) string {
	switch e.kind {
	case 'S':
		return strings.TrimRight(string(raw), "\x00")
	case 'U':
		var letters []rune
		for letter := range slices.Chunk(raw, 4) {
			letters = append(letters, rune(e.order.Uint32(letter)))
		}
		return strings.TrimRight(string(letters), "\x00")
	case 'f':
		return strconv.FormatFloat(e.number(raw), 'f', -1, max(8*e.size, 32))
	case 'i':
		return strconv.FormatInt(e.signed(raw), 10)
	}
	return strconv.FormatUint(e.bits(raw), 10)
}
