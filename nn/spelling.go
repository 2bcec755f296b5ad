package nn

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// DefaultSlope is the slope of a leaky-relu whose spelling gives none.
const DefaultSlope = 0.01

// Layers is a network's layers, from input to output.
type Layers []Layer

// ParseLayers reads a list such as "conv 8x5, relu, pool 2, dense 10".
// Letter case and extra spaces do not matter, and "dropout 0,5" is "dropout 0.5".
func ParseLayers(spelling string) (Layers, error) { return LibraryLimits.ParseLayers(spelling) }

// ParseLayers is the function of that name, but stops reading at the limit on layers.
func (most Limits) ParseLayers(spelling string) (Layers, error) {
	for _, digit := range "0123456789" {
		spelling = strings.ReplaceAll(spelling, " 0,"+string(digit), " 0."+string(digit))
	}
	var layers Layers
	for part := range strings.SplitSeq(strings.ToLower(spelling), ",") {
		words := strings.Fields(part)
		if len(words) == 0 {
			continue
		}
		if len(layers) == most.Layers {
			return nil, fault.New("too-many-layers", "there are more than %d layers", most.Layers)
		}
		l := Layer{Kind: Kind(words[0])}
		k, err := l.Kind.lookUp()
		if err != nil {
			return nil, fault.New("in-layer-number", "layer %d: %w", len(layers)+1, err)
		}
		if !l.parse(strings.Join(words[1:], " ")) {
			return nil, fault.New("layer-spelling",
				"layer %d: cannot read %.40q; write it like %q, with commas between layers",
				len(layers)+1, strings.TrimSpace(part), k.exampleLike(part))
		}
		if l.Stride == l.defaultStride() {
			l.Stride = 0 // so that equal layers compare equal
		}
		layers = append(layers, l)
	}
	if len(layers) == 0 {
		return nil, fault.New("no-layers", `there are no layers; try "dense 30, sigmoid, dense 10"`)
	}
	return layers, nil
}

func (k Kind) lookUp() (Description, error) {
	var names []string
	for _, d := range kinds {
		if d.Kind == k {
			return d, nil
		}
		names = append(names, string(d.Kind))
	}
	err := fault.New("unknown-layer", "%.40q is not a kind of layer; the kinds are %s", k, strings.Join(names, ", "))
	return Description{}, fault.Suggest(err, fault.Nearest(string(k), names))
}

// exampleLike returns a correct spelling, with the optional words that a wrong one tried to use.
func (d Description) exampleLike(wrong string) string {
	example := strings.TrimSpace(string(d.Kind) + " " + d.Example)
	if d.Kind.Uses(SameField) && strings.Contains(wrong, "same") {
		example += " same"
	}
	if d.Kind.Uses(StrideField) && strings.Contains(wrong, "stride") {
		example += " stride 2"
	}
	return example
}

// parse sets the layer's fields from the text after its name, and reports whether it could.
func (l *Layer) parse(text string) bool {
	uses := l.Kind.Uses
	if before, stride, found := strings.Cut(text, " stride "); found && uses(StrideField) {
		if !parseInt(&l.Stride, stride) || l.Stride == 0 {
			return false
		}
		text = before
	}
	if uses(SameField) {
		text, l.Same = strings.CutSuffix(text, " same")
	}
	switch {
	case uses(UnitsField) && uses(WindowField):
		units, window, _ := strings.Cut(strings.ReplaceAll(text, "×", "x"), "x")
		return parseInt(&l.Units, units) && parseInt(&l.Window, window)
	case uses(UnitsField):
		return parseInt(&l.Units, text)
	case uses(WindowField):
		return parseInt(&l.Window, text)
	case uses(RateField):
		return parseFloat(&l.Rate, text)
	case uses(SlopeField):
		l.Slope = DefaultSlope
		return text == "" || parseFloat(&l.Slope, text)
	}
	return text == ""
}

func parseInt(n *int, word string) bool {
	var err error
	*n, err = strconv.Atoi(strings.TrimSpace(word))
	return err == nil
}

func parseFloat(x *float64, word string) bool {
	var err error
	*x, err = strconv.ParseFloat(word, 64)
	return err == nil
}

// String returns the spelling that [ParseLayers] reads. It leaves defaults out.
func (l Layer) String() string {
	text, uses := string(l.Kind), l.Kind.Uses
	switch {
	case uses(UnitsField) && uses(WindowField):
		text += fmt.Sprintf(" %dx%d", l.Units, l.Window)
	case uses(UnitsField):
		text += fmt.Sprintf(" %d", l.Units)
	case uses(WindowField):
		text += fmt.Sprintf(" %d", l.Window)
	case uses(RateField):
		text += fmt.Sprintf(" %g", l.Rate)
	case uses(SlopeField) && l.Slope != DefaultSlope:
		text += fmt.Sprintf(" %g", l.Slope)
	}
	if uses(SameField) && l.Same {
		text += " same"
	}
	if uses(StrideField) && l.Step() != l.defaultStride() {
		text += fmt.Sprintf(" stride %d", l.Stride)
	}
	return text
}

// String returns the spelling that [ParseLayers] reads.
func (ls Layers) String() string {
	parts := make([]string, len(ls))
	for i, l := range ls {
		parts[i] = l.String()
	}
	return strings.Join(parts, ", ")
}
