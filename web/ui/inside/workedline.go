package inside

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// workedLine is a line of working, with a picture if it is about a whole layer.
type workedLine struct {
	name, text string
	size       string // of a layer's δ
	mosaic     *widget.Mosaic
}

// factor writes the second number of a product, in brackets if it is negative.
func factor(v float32) string {
	if v < 0 {
		return "(" + words.Figures(v) + ")"
	}
	return words.Figures(v)
}

func beforeAndAfter(before, after float64) string {
	if words.Figures(before) == words.Figures(after) {
		return tr("%s before and after, to four figures", words.Figures(before))
	}
	return tr("%s before, and %s after", words.Figures(before), words.Figures(after))
}

// layerLine draws a number for each of a layer's neurons, and lists the numbers if they are few.
func layerLine(name string, shape nn.Shape, values []float32) workedLine {
	return scaledLine(name, shape, values, largest(values))
}

// scaledLine is layerLine with the magnitude that gets the strongest colour.
func scaledLine(name string, shape nn.Shape, values []float32, full float32) workedLine {
	line := workedLine{name: name, text: numbers(values), mosaic: widget.NewMosaic(inspect.PictureOf(shape, values), 12, full)}
	if len(values) > digit.Count {
		line.text = tr("%s numbers, the largest ±%s", words.Count(len(values)), words.Figures(largest(values)))
	}
	return line
}

// largest returns the greatest magnitude. Unlike [widget.Largest] it can be zero, so it is fit to print.
func largest(values []float32) float32 { return max(slices.Max(values), -slices.Min(values)) }

// numbers lists at most the first ten values.
func numbers(values []float32) string {
	texts := make([]string, min(len(values), digit.Count))
	for i := range texts {
		texts[i] = words.Figures(values[i])
	}
	return strings.Join(texts, "  ")
}
