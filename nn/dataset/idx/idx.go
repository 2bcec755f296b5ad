// Package idx reads MNIST's file format.
package idx

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// An IDX file begins with two zeros, the type of its numbers, and how many dimensions it has. The length of each follows.
const (
	unsignedByte, signedByte, short, long = 0x08, 0x09, 0x0b, 0x0c

	imagesMagic = unsignedByte<<8 | 3
)

// widths are the bytes in each type of whole number.
var widths = map[byte]int{unsignedByte: 1, signedByte: 1, short: 2, long: 4}

// IsImages reports whether the first eight bytes of a file are those of images.
func IsImages(start []byte) bool {
	return len(start) >= 8 && binary.BigEndian.Uint32(start) == imagesMagic
}

// IsLabels reports whether the first bytes of a file are those of labels, which are whole numbers of any type.
// They are a list, or as in QMNIST a table whose first column is the class.
func IsLabels(start []byte) bool {
	return len(start) >= 4 && start[0] == 0 && start[1] == 0 && widths[start[2]] > 0 && (start[3] == 1 || start[3] == 2)
}

// Count returns how many images or labels a file claims in its first eight bytes.
func Count(start []byte) int { return int(binary.BigEndian.Uint32(start[4:])) }

// Read reads pictures and their labels from two uncompressed files in
// MNIST's IDX format.
func Read(images, labels io.Reader) (dataset.Set, error) {
	list, err := readLabels(labels)
	if err != nil {
		return dataset.Set{}, fault.New("in-labels", "labels: %w", err)
	}
	pixels, err := readImages(images)
	if err != nil {
		return dataset.Set{}, fault.New("in-images", "images: %w", err)
	}
	if n := len(pixels) / digit.Pixels; n != list.Len() {
		return dataset.Set{}, fault.New("label-count", "there are %d images but %d labels", n, list.Len())
	}
	return list.Set(pixels)
}

var errKind = fault.New("not-idx", "this is not an IDX file of that kind")

func readLabels(r io.Reader) (list label.List, err error) {
	header := make([]byte, 8)
	if _, err := io.ReadFull(r, header); err != nil || !IsLabels(header) {
		return list, errKind
	}
	kind := header[2]
	columns, err := readColumns(r, header[3])
	if err != nil {
		return list, err
	}
	rows, err := readBody(r, Count(header), columns*widths[kind])
	if err != nil {
		return list, err
	}
	for row := range slices.Chunk(rows, columns*widths[kind]) {
		number := row[:widths[kind]]
		value := int(int8(number[0]))
		if kind == unsignedByte {
			value = int(number[0])
		}
		for _, b := range number[1:] {
			value = value<<8 | int(b)
		}
		if err := list.Add(strconv.Itoa(value)); err != nil {
			return list, err
		}
	}
	return list, nil
}

// readColumns reads the rest of a header of labels. It refuses a table of any other width
// than one or QMNIST's, such as one-hot labels, whose first column is not the class.
func readColumns(r io.Reader, dimensions byte) (int, error) {
	const qmnistColumns = 8
	if dimensions == 1 {
		return 1, nil
	}
	var columns uint32
	if err := binary.Read(r, binary.BigEndian, &columns); err != nil || columns != 1 && columns != qmnistColumns {
		return 0, errKind
	}
	return int(columns), nil
}

func readImages(r io.Reader) ([]byte, error) {
	header := make([]byte, 16)
	if _, err := io.ReadFull(r, header); err != nil || !IsImages(header) {
		return nil, errKind
	}
	height, width := binary.BigEndian.Uint32(header[8:]), binary.BigEndian.Uint32(header[12:])
	if height != digit.Side || width != digit.Side {
		return nil, fault.New("image-size", "they are %d×%d pixels, but must be %d×%d", width, height, digit.Side, digit.Side)
	}
	return readBody(r, Count(header), digit.Pixels)
}

// readBody reads count things of so many bytes each.
func readBody(r io.Reader, count, each int) ([]byte, error) {
	if count == 0 || count > dataset.MaxImages {
		return nil, fault.New("idx-count", "the file claims %d of them, but must hold from 1 to %d",
			count, dataset.MaxImages)
	}
	size := count * each
	// ReadAll grows with what is really there, whatever the header claims.
	data, err := io.ReadAll(io.LimitReader(r, int64(size)))
	if err == nil {
		_, err = io.Copy(io.Discard, r) // a gzip file tests its checksum at its end
	}
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	if len(data) < size {
		return nil, fault.New("idx-cut-short", "the file is cut short: it has %d of its %d bytes", len(data), size)
	}
	return data, nil
}
