package ink

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"math"
	"strconv"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Sample is one drawing from a file.
type Sample struct {
	Strokes []Stroke
	Label   string // what it shows, if the file says
	Writer  string // who drew it, if the file says
	Line    int    // where it is in the file, from 1
}

// maxLine is room for MaxPoints points with every digit of their coordinates.
const maxLine = 64 * MaxPoints

const sampleForm = `{"strokes":[[[x,y],…],…]}`

// ReadSamples reads a stroke file, which is JSON Lines. Each line is
// {"label":"7","strokes":[[[x,y],…],…]}, where the label may be left out. A bad
// line yields an error that names it, and reading goes on with the next.
func ReadSamples(r io.Reader) iter.Seq2[Sample, error] {
	return func(yield func(Sample, error) bool) {
		lines := bufio.NewScanner(r)
		lines.Buffer(nil, maxLine)
		lines.Split(dataset.ScanLines)
		number := 1
		for ; lines.Scan(); number++ {
			line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
			if len(line) == 0 {
				continue
			}
			sample, err := ParseSample(line)
			if sample.Line = number; err != nil {
				err = fault.New("in-line", "line %d: %w", number, err)
			}
			if !yield(sample, err) {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Sample{}, fault.New("line-too-long", "line %d: it is too long; a drawing may have %d points",
				number, MaxPoints))
		} else if err != nil {
			yield(Sample{}, err)
		}
	}
}

// ParseSample reads one line of a stroke file. Numbers after a point's x and y,
// such as time or pressure, are ignored.
func ParseSample(line []byte) (Sample, error) {
	var raw struct {
		Strokes [][]jsonPoint
		Label   json.RawMessage // "7" or 7
	}
	if len(line) > maxLine {
		return Sample{}, fault.New("drawing-too-long", "the drawing is too long; it may have %d points", MaxPoints)
	}
	err := json.Unmarshal(line, &raw)
	switch {
	case err != nil && (bytes.Contains(line, []byte("NaN")) || bytes.Contains(line, []byte("Infinity"))):
		return Sample{}, fault.New("not-finite-point", "x and y must be finite numbers, not NaN or infinity")
	case errors.As(err, new(*json.SyntaxError)):
		return Sample{}, fault.New("not-json-strokes", "this is not JSON (%w); expected %s on one line",
			err, sampleForm)
	case err != nil || raw.Strokes == nil:
		return Sample{}, fault.New("not-strokes", "expected %s", sampleForm)
	}
	sample := Sample{Strokes: make([]Stroke, len(raw.Strokes))}
	if json.Unmarshal(raw.Label, &sample.Label) != nil { // it is neither text nor null
		sample.Label = string(raw.Label)
	}
	for i, stroke := range raw.Strokes {
		sample.Strokes[i] = make(Stroke, len(stroke))
		for j, p := range stroke {
			sample.Strokes[i][j] = Point(p)
		}
	}
	return sample, Check(sample.Strokes)
}

// jsonPoint is a Point in which a missing or null coordinate, which is how
// JavaScript writes NaN, becomes NaN and not 0.
type jsonPoint Point

func (p *jsonPoint) UnmarshalJSON(text []byte) error {
	rest, ok := bytes.CutPrefix(text, []byte("["))
	if !ok {
		return fault.New("point-not-list", "a point is not a list")
	}
	for i := range p {
		var word []byte
		var err error
		word, rest, _ = bytes.Cut(rest, []byte(","))
		if p[i], err = strconv.ParseFloat(string(bytes.Trim(word, "] \t\r\n\"")), 64); err != nil {
			p[i] = math.NaN()
		}
	}
	return nil
}
