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

// The first word of an IDX file says that it holds bytes, and in how many dimensions.
const labelsMagic, imagesMagic = 0x0801, 0x0803

// Read reads pictures and their labels from two uncompressed files in
// MNIST's IDX format.
func Read(images, labels io.Reader) (dataset.Set, error) {
	list, err := readLabels(labels)
	if err != nil {
		return dataset.Set{}, fault.New("in-labels", "labels: %w", err)
	}
	pixels, err := readFile(images, imagesMagic, digit.Side, digit.Side)
	if err != nil {
		return dataset.Set{}, fault.New("in-images", "images: %w", err)
	}
	if n := len(pixels) / digit.Pixels; n != list.Len() {
		return dataset.Set{}, fault.New("label-count", "there are %d images but %d labels", n, list.Len())
	}
	return list.Set(pixels)
}

func readLabels(r io.Reader) (list label.List, err error) {
	numbers, err := readFile(r, labelsMagic)
	for i := 0; i < len(numbers) && err == nil; i++ {
		err = list.Add(strconv.Itoa(int(numbers[i])))
	}
	return list, err
}

func readFile(r io.Reader, magic uint32, sides ...uint32) ([]byte, error) {
	header := make([]uint32, 2+len(sides))
	if err := binary.Read(r, binary.BigEndian, header); err != nil || header[0] != magic {
		return nil, fault.New("not-idx", "this is not an IDX file of that kind")
	}
	if !slices.Equal(header[2:], sides) {
		return nil, fault.New("image-size", "they are %d×%d pixels, but must be %d×%d",
			header[3], header[2], digit.Side, digit.Side)
	}
	size := int(header[1])
	if size == 0 || size > dataset.MaxImages {
		return nil, fault.New("idx-count", "the file claims %d of them, but must hold from 1 to %d",
			size, dataset.MaxImages)
	}
	for _, side := range sides {
		size *= int(side)
	}
	// ReadAll grows with what is really there, whatever the header claims.
	data, err := io.ReadAll(io.LimitReader(r, int64(size)))
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	if len(data) < size {
		return nil, fault.New("idx-cut-short", "the file is cut short: it has %d of its %d bytes", len(data), size)
	}
	return data, nil
}
