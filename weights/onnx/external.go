package onnx

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// A tensor's numbers may be external data: a run of bytes in another file, which
// PyTorch names MODEL.onnx.data.

// dataFile is the result of reading such a file.
type dataFile struct {
	content []byte
	err     error
}

// external returns the bytes that a tensor has in another file.
func (d *decoder) external(tensor message) ([]byte, error) {
	place := d.entries(tensor, tensorExternal)
	name := strings.TrimPrefix(place["location"], "./")
	content, err := d.dataFile(name)
	if err != nil {
		return nil, err
	}
	offset, badOffset := strconv.Atoi(cmp.Or(place["offset"], "0"))
	length, badLength := strconv.Atoi(cmp.Or(place["length"], strconv.Itoa(len(content)-offset)))
	if badOffset != nil || badLength != nil || offset < 0 || length < 0 || length > len(content)-offset {
		return nil, fault.New("onnx-data-short", "%.80q is cut short, or belongs to another model", name)
	}
	return content[offset:][:length], nil
}

// dataFile reads a file beside the model. It asks for each only once, however many tensors are in it.
func (d *decoder) dataFile(name string) ([]byte, error) {
	if d.beside == nil {
		return nil, fault.New("onnx-external-data", "its numbers are in the file %.80q, which must come with the model", name)
	}
	file, known := d.dataFiles[name]
	if !known {
		file.content, file.err = d.beside(name)
		d.dataFiles[name] = file
		d.fileSize += len(file.content)
	}
	return file.content, file.err
}
