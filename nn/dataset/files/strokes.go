package files

import (
	"io"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
)

// readStrokes frames each drawing as one symbol.
func readStrokes(text io.Reader, limit int, framing string) (dataset.Set, error) {
	var labels label.List
	var pixels []byte
	for sample, err := range ink.ReadSamples(text) {
		strokes := slices.DeleteFunc(sample.Strokes, func(s ink.Stroke) bool { return len(s) == 0 })
		switch {
		case err != nil:
			return dataset.Set{}, err
		case strings.TrimSpace(sample.Label) == "":
			return dataset.Set{}, fault.New("no-stroke-label", "line %d: the drawing has no label", sample.Line)
		case len(strokes) == 0:
			return dataset.Set{}, fault.New("empty-drawing", "line %d: the drawing has no points", sample.Line)
		case labels.Len() == limit:
			return dataset.Set{}, dataset.TooMany(limit)
		}
		if err := labels.Add(sample.Label); err != nil {
			return dataset.Set{}, fault.New("in-line", "line %d: %w", sample.Line, err)
		}
		pixels = append(pixels, ink.Drawing{Strokes: strokes}.Frame(framing)[:]...)
	}
	return labels.Set(pixels)
}
