// Package npy reads pictures and labels from NumPy's file format, which is a short
// header in Python's syntax and then the elements of one array.
package npy

import (
	"encoding/binary"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Magic is how a file begins.
const Magic = "\x93NUMPY"

// Array is a file whose header has been read.
type Array struct {
	Rows int // the length of the first axis

	shape   []int  // of a row, without axes of length 1
	spelled string // the whole shape, for messages
	fortran bool   // the first axis varies fastest
	element element
	body    io.Reader
}

var (
	descrKey   = regexp.MustCompile(`'descr':\s*(?:'([^']*)'|\[)`)
	fortranKey = regexp.MustCompile(`'fortran_order':\s*(True|False)`)
	shapeKey   = regexp.MustCompile(`'shape':\s*\(([^)]*)\)`)

	errHeader = fault.New("npy-header", "the header of the NumPy file is damaged")
)

// Open reads a header.
func Open(file io.Reader) (*Array, error) {
	header, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	descr, fortran := descrKey.FindStringSubmatch(header), fortranKey.FindStringSubmatch(header)
	shape := shapeKey.FindStringSubmatch(header)
	if descr == nil || fortran == nil || shape == nil {
		return nil, errHeader
	}
	a := &Array{spelled: shape[1], fortran: fortran[1] == "True", body: file}
	for i, word := range strings.FieldsFunc(shape[1], func(r rune) bool { return strings.ContainsRune(", L", r) }) {
		length, err := strconv.ParseUint(word, 10, 31)
		switch {
		case err != nil:
			return nil, errHeader
		case i == 0:
			a.Rows = int(length)
		case length != 1:
			a.shape = append(a.shape, int(length))
		}
	}
	a.element, err = parseElement(descr[1])
	return a, err
}

// readHeader reads the magic, a version of two bytes, a length, and the text of that length.
func readHeader(file io.Reader) (string, error) {
	const longest = 1 << 16
	start := make([]byte, len(Magic)+2)
	if _, err := io.ReadFull(file, start); err != nil || !strings.HasPrefix(string(start), Magic) {
		return "", errHeader
	}
	length, width := make([]byte, 4), 4
	if start[len(Magic)] == 1 {
		width = 2
	}
	if err := fill(file, length[:width]); err != nil {
		return "", err
	}
	size := binary.LittleEndian.Uint32(length)
	if size > longest {
		return "", errHeader
	}
	header := make([]byte, size)
	err := fill(file, header)
	return string(header), err
}

func fill(file io.Reader, room []byte) error {
	_, err := io.ReadFull(file, room)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fault.New("npy-cut-short", "the NumPy file is cut short")
	}
	return err
}

// IsPictures reports whether each row is 784 pixels, or 28×28.
func (a *Array) IsPictures() bool {
	return slices.Equal(a.shape, []int{digit.Pixels}) || slices.Equal(a.shape, []int{digit.Side, digit.Side})
}

// WrongShape says that the array holds neither pictures nor labels.
func (a *Array) WrongShape() error {
	return fault.New("npy-shape", "the array's shape is (%.60s), but images must be (N, 784) or (N, 28, 28)", a.spelled)
}

// blocks reads count elements, and passes on many at a time.
func (a *Array) blocks(count int, take func(block []byte) error) error {
	const most = 1 << 16
	room := make([]byte, most/a.element.size*a.element.size)
	for left := count * a.element.size; left > 0; left -= len(room) {
		block := room[:min(left, len(room))]
		if err := fill(a.body, block); err != nil {
			return err
		}
		if err := take(block); err != nil {
			return err
		}
	}
	return nil
}

// end reads past the last element, which is when a gzip or zip file tests its checksum.
func (a *Array) end() error {
	n, err := io.CopyN(io.Discard, a.body, 1)
	if n > 0 {
		return fault.New("npy-too-long", "the NumPy file has more in it than its header says")
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
