package nn

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Layers is a network's layers, from input to output.
type Layers []Layer

// ParseLayers reads a list such as "conv 8x5, relu, pool 2, dense 10".
// Letter case and extra spaces do not matter, and "dropout 0,5" is "dropout 0.5".
func ParseLayers(spelling string) (Layers, error) {
	for _, digit := range "0123456789" {
		spelling = strings.ReplaceAll(spelling, " 0,"+string(digit), " 0."+string(digit))
	}
	var layers Layers
	for part := range strings.SplitSeq(strings.ToLower(spelling), ",") {
		words := strings.Fields(part)
		if len(words) == 0 {
			continue
		}
		if len(layers) == MaxLayers {
			return nil, fault.New("too-many-layers", "there are more than %d layers", MaxLayers)
		}
		l := Layer{Kind: Kind(words[0])}
		k, err := l.Kind.lookUp()
		if err != nil {
			return nil, fault.New("in-layer-number", "layer %d: %w", len(layers)+1, err)
		}
		if k.parse == nil && len(words) > 1 || k.parse != nil && !k.parse(&l, words[1:]) {
			return nil, fault.New("layer-spelling",
				"layer %d: cannot read %.40q; write it like %q, with commas between layers",
				len(layers)+1, strings.TrimSpace(part), k.example)
		}
		layers = append(layers, l)
	}
	if len(layers) == 0 {
		return nil, fault.New("no-layers", `there are no layers; try "dense 30, sigmoid, dense 10"`)
	}
	return layers, nil
}

func (name Kind) lookUp() (kind, error) {
	var names []string
	for _, k := range kinds {
		if k.name == name {
			return k, nil
		}
		names = append(names, string(k.name))
	}
	err := fault.New("unknown-layer", "%.40q is not a kind of layer; the kinds are %s", name, strings.Join(names, ", "))
	return kind{}, fault.Suggest(err, fault.Nearest(string(name), names))
}

func parseDense(l *Layer, words []string) bool {
	return parseInt(&l.Units, strings.Join(words, " "))
}

func parsePool(l *Layer, words []string) bool {
	return parseInt(&l.Window, strings.Join(words, " "))
}

func parseConv(l *Layer, words []string) bool {
	var size string
	size, l.Same = strings.CutSuffix(strings.Join(words, " "), " same")
	filters, window, _ := strings.Cut(strings.ReplaceAll(size, "×", "x"), "x")
	return parseInt(&l.Units, filters) && parseInt(&l.Window, window)
}

func parseDropout(l *Layer, words []string) bool {
	var err error
	l.Rate, err = strconv.ParseFloat(strings.Join(words, " "), 64)
	return err == nil
}

func parseInt(n *int, word string) bool {
	var err error
	*n, err = strconv.Atoi(strings.TrimSpace(word))
	return err == nil
}

// String returns the spelling that [ParseLayers] reads.
func (l Layer) String() string {
	switch l.Kind {
	case Dense:
		return fmt.Sprintf("dense %d", l.Units)
	case Conv:
		if l.Same {
			return fmt.Sprintf("conv %dx%d same", l.Units, l.Window)
		}
		return fmt.Sprintf("conv %dx%d", l.Units, l.Window)
	case Pool:
		return fmt.Sprintf("pool %d", l.Window)
	case Dropout:
		return fmt.Sprintf("dropout %g", l.Rate)
	default:
		return string(l.Kind)
	}
}

// String returns the spelling that [ParseLayers] reads.
func (ls Layers) String() string {
	parts := make([]string, len(ls))
	for i, l := range ls {
		parts[i] = l.String()
	}
	return strings.Join(parts, ", ")
}
