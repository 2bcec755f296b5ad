// Package formats opens a model in any format that Inkling knows, and saves one
// in any that can express it. The page, the API and the command line all come here.
package formats

import (
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/nielsen"
	"github.com/inkling-nn/inkling/weights/onnx"
)

// Format is a kind of model file.
type Format struct {
	Name, Extension string
	Encode          func(*nn.Network) ([]byte, error)
}

// All lists the formats, Inkling's own first.
var All = []Format{
	{"safetensors", ".safetensors", func(n *nn.Network) ([]byte, error) { return weights.Encode(n), nil }},
	{"onnx", ".onnx", onnx.Encode},
	{"nielsen", ".json", nielsen.Encode},
}

// Named returns the format that has this name.
func Named(name string) (Format, error) {
	if i := slices.IndexFunc(All, func(f Format) bool { return f.Name == name }); i >= 0 {
		return All[i], nil
	}
	return Format{}, fault.New("unknown-format", "%.40q is not a format; they are safetensors, onnx and nielsen", name)
}

// OfFile returns the format that a file's name calls for.
func OfFile(name string) (Format, error) {
	if i := slices.IndexFunc(All, func(f Format) bool { return strings.EqualFold(f.Extension, path.Ext(name)) }); i >= 0 {
		return All[i], nil
	}
	return Format{}, fault.New("unknown-extension", "the name %.80q must end in .safetensors, .onnx or .json", name)
}
