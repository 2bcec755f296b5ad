package files

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
)

// makeLightOnDark inverts the pictures that are dark ink on light paper. A file is left alone unless its
// pictures have plain backgrounds, so that photographs keep their shades.
func (r *reader) makeLightOnDark() {
	const few, most = 0.02, 0.75
	for _, b := range r.batches {
		frames := framesOf(b.Set)
		light, dark := share(frames, isOnPaper), share(frames, isOnBlack)
		if light < few || light+dark < most {
			continue
		}
		inverted := 0
		for _, frame := range frames {
			// A shape that fills its frame looks like a dark background, so only a mixed file is judged by picture.
			paper := byte(255)
			if isOnPaper(frame) {
				paper, _ = background(frame)
			} else if dark > few {
				continue
			}
			invert(frame, paper)
			inverted++
		}
		r.notes = append(r.notes, named(b.Name,
			fault.New("inverted", "images that were dark on light, and were made light on dark: %d", inverted)))
	}
}

// invert turns the paper's shade to 0, and black to 255.
func invert(frame *ink.Frame, paper byte) {
	for i, v := range frame {
		frame[i] = byte(255 * int(paper-min(v, paper)) / int(paper))
	}
}

// isOnPaper reports whether a frame has a plain light background, and nothing much lighter than that.
func isOnPaper(frame *ink.Frame) bool {
	shade, plain := background(frame)
	return plain && shade >= 128 && slices.Max(frame[:])-shade <= inkLevel
}

func isOnBlack(frame *ink.Frame) bool {
	shade, _ := background(frame)
	return shade <= inkLevel
}

// background returns the median shade of a frame's edge, and whether half of the edge is close to that shade.
func background(frame *ink.Frame) (shade byte, plain bool) {
	const grain = 12
	edge, near := sortedEdge(frame), 0
	shade = edge[len(edge)/2]
	for _, v := range edge {
		if max(v, shade)-min(v, shade) <= grain {
			near++
		}
	}
	return shade, 2*near >= len(edge)
}

// sortedEdge returns the outermost pixels of a frame, darkest first.
func sortedEdge(frame *ink.Frame) []byte {
	edge := slices.Concat(frame[:digit.Side], frame[digit.Pixels-digit.Side:])
	for y := 1; y < digit.Side-1; y++ {
		edge = append(edge, frame[y*digit.Side], frame[(y+1)*digit.Side-1])
	}
	slices.Sort(edge)
	return edge
}
