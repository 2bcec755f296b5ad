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

// Tensor is an array in a file, in PyTorch's layout.
type Tensor struct {
	Name  string
	Shape []int

	// Read returns the numbers, which the caller must not change. It is nil if the file lacks the tensor.
	// A file can claim any shape, so check that before reading.
	Read func() ([]float32, error)
}

// load gives a parameter the tensor's numbers.
func (t Tensor) load(p *nn.Param) error {
	if err := t.copyTo(p); err != nil {
		return fault.New("in-tensor", "tensor %.60s: %w", t.Name, err)
	}
	return nil
}

func (t Tensor) copyTo(p *nn.Param) error {
	if t.Read == nil {
		return fault.New("tensor-missing", "it is not in the file")
	}
	if !slices.Equal(t.Shape, p.Shape) {
		return fault.New("tensor-shape", "its shape is %v, but the layers need %v", t.Shape, p.Shape)
	}
	values, err := t.Read()
	if err != nil {
		return err
	}
	if p.Role == nn.Variance && slices.Min(values) < 0 {
		return fault.New("negative-variance", "it holds a negative variance")
	}
	p.SetValues(values)
	return nil
}

func (f *tensorFile) tensor(name string) Tensor {
	e, ok := f.entries[name]
	if !ok {
		return Tensor{Name: name}
	}
	return Tensor{name, e.Shape, func() ([]float32, error) { return f.numbers(e, product(e.Shape)) }}
}

func product(sides []int) int {
	count := 1
	for _, side := range sides {
		count *= side
	}
	return count
}

// tensors returns them all by name, with numbers in names compared as numbers. The file keeps no order.
func (f *tensorFile) tensors() (all []Tensor) {
	padded := map[string]string{}
	for name := range f.entries {
		padded[name] = padNumbers(name) + " " + name
	}
	byName := func(a, b string) int { return cmp.Compare(padded[a], padded[b]) }
	for _, name := range slices.SortedFunc(maps.Keys(padded), byName) {
		all = append(all, f.tensor(name))
	}
	return all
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

// listWeights describes the first few of those tensors that are a module's weight.
func listWeights(tensors []Tensor) string {
	const most = 12
	var parts []string
	for _, t := range tensors {
		if !strings.HasSuffix("."+t.Name, ".weight") {
			continue
		}
		if len(parts) == most {
			parts = append(parts, "…")
			break
		}
		parts = append(parts, fmt.Sprintf("%.40s %v", t.Name, t.Shape[:min(len(t.Shape), 5)]))
	}
	return cmp.Or(strings.Join(parts, ", "), "–")
}

// ErrNoLayers is why [Decode] cannot open a safetensors file that another program saved.
var ErrNoLayers = fault.New("layers-unknown", "the file does not say what its layers are")

func askForLayers(tensors []Tensor) error {
	return fault.New("give-layers", "%w: give them, as in \"dense 30, relu, dense 10\"; its weights are %s",
		ErrNoLayers, listWeights(tensors))
}
