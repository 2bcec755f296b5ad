package weights

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// DecodeStateDict builds a network of the given architecture from a safetensors
// file that PyTorch saved, whatever its modules were called.
//
// The file does not keep the order of the modules. Each layer takes the one whose
// weight has its shape; among several of one shape, the first by name, with
// numbers in names compared as numbers. A module without a bias gets zeros.
func DecodeStateDict(file []byte, a nn.Architecture) (*nn.Network, error) {
	f, err := parseTensorFile(file)
	if err != nil {
		return nil, err
	}
	network, err := nn.New(a)
	if err != nil {
		return nil, err
	}
	unused, module := f.weights(), ""
	for _, p := range network.Params() {
		_, role, _ := strings.Cut(p.Name, ".")
		if role == "weight" { // which is the first of its layer
			i := slices.IndexFunc(unused, func(name string) bool { return slices.Equal(f.entries[name].Shape, p.Shape) })
			if i < 0 {
				return nil, fault.New("weight-missing", "layer %d (%s) needs a weight of shape %v, but the file has %s",
					p.Layer+1, a.Layers[p.Layer], p.Shape, f.list(f.weights()))
			}
			module, unused = strings.TrimSuffix(unused[i], role), slices.Delete(unused, i, i+1)
		}
		if _, present := f.entries[module+role]; present || p.Role != nn.Bias {
			if err := f.load(module+role, p); err != nil {
				return nil, err
			}
		}
	}
	if len(unused) > 0 {
		return nil, fault.New("weights-unused", "these layers leave some of the file's weights unused: %s",
			f.list(unused))
	}
	return network, nil
}

// weights returns the names of the modules' weights, in order.
func (f *tensorFile) weights() []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(f.entries)), func(name string) bool { return !strings.HasSuffix("."+name, ".weight") })
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(padNumbers(a), padNumbers(b)), cmp.Compare(a, b)) })
	return names
}

// padNumbers gives every number in a name the same length, so that fc2 sorts before fc10.
func padNumbers(name string) string {
	var padded strings.Builder
	for name != "" {
		rest := strings.TrimLeftFunc(name, unicode.IsDigit)
		if rest == name {
			rest = name[1:]
			padded.WriteByte(name[0])
		} else {
			fmt.Fprintf(&padded, "%08s", name[:len(name)-len(rest)])
		}
		name = rest
	}
	return padded.String()
}

// list describes the first few of some tensors.
func (f *tensorFile) list(names []string) string {
	const most = 12
	var parts []string
	for _, name := range names[:min(len(names), most)] {
		shape := f.entries[name].Shape
		parts = append(parts, fmt.Sprintf("%.40s %v", name, shape[:min(len(shape), 5)]))
	}
	if len(names) > most {
		parts = append(parts, "…")
	}
	return cmp.Or(strings.Join(parts, ", "), "–")
}

// ErrNoLayers is why [Decode] cannot open a safetensors file that another program saved.
var ErrNoLayers = fault.New("layers-unknown", "the file does not say what its layers are")
