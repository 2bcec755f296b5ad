package symbols

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
)

// line is an example in a stroke file. A picture has its pixels, which Symbols takes back exactly,
// and strokes that trace them, for every other reader of stroke files.
type line struct {
	Label   string `json:"label"`
	Strokes any    `json:"strokes"`
	Pixels  []byte `json:"pixels,omitempty"`
}

// StrokeFile returns every example, a class at a time.
func (s *Set) StrokeFile() []byte {
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	for _, c := range s.classes {
		for _, example := range c.Examples {
			l := line{c.Name, example.Strokes, example.Pixels}
			if example.Pixels != nil {
				l.Strokes = trace(s.Frame(example))
			}
			_ = encoder.Encode(l) // the strokes came from JSON
		}
	}
	return file.Bytes()
}

// parseLine reads one line of a stroke file.
func parseLine(text []byte) (Record, error) {
	sample, err := ink.ParseSample(text)
	if err != nil {
		return Record{}, err
	}
	label := strings.TrimSpace(sample.Label)
	if label == "" {
		return Record{}, fault.New("example-unlabelled", `it has no "label" to say which symbol it is`)
	}
	var picture struct{ Pixels []byte }
	if bytes.Contains(text, []byte(`"pixels"`)) && json.Unmarshal(text, &picture) == nil && picture.Pixels != nil {
		return Framed(label, picture.Pixels)
	}
	return Drawn(label, sample.Strokes)
}

// trace returns dots along the middle of a frame's lines, so close that a pen joins them up. The middle
// is the ridge of the blurred ink: where that is higher than on both sides, across or down.
func trace(frame *ink.Frame) []ink.Stroke {
	blurred := func(x, y int) (sum int) {
		for row := max(y-1, 0); row <= min(y+1, digit.Side-1); row++ {
			for column := max(x-1, 0); column <= min(x+1, digit.Side-1); column++ {
				sum += int(frame[row*digit.Side+column])
			}
		}
		return sum
	}
	var darkest byte
	for _, v := range frame {
		darkest = max(darkest, v)
	}
	dots := []ink.Stroke{}
	for i, v := range frame {
		x, y := i%digit.Side, i/digit.Side
		here := blurred(x, y)
		across := here > blurred(x-1, y) && here >= blurred(x+1, y)
		down := here > blurred(x, y-1) && here >= blurred(x, y+1)
		if v > darkest/2 && (across || down) {
			dots = append(dots, ink.Stroke{{float64(x), float64(y)}})
		}
	}
	return dots
}
