package ink

import (
	"math"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink/scan"
)

// frameComponent shows a component in this style. A ballpoint's line would all but vanish
// at that size, so lines thinner than the style's are gone over with a wider pen.
func (s style) frameComponent(b scan.Component) *Frame {
	// A line has two edges, and a slanted edge is a staircase, 4/π times as long on average.
	lineWidth := 2 * float64(len(b.Pixels)) / (float64(b.Edges) * math.Pi / 4)
	pen := max(s.pen-lineWidth*s.size/b.Size(), 0)
	scale := (s.size - pen) / b.Size()
	return s.place(func(f *Frame, around Point) {
		place := b.Fitted(s.size-pen, around)
		var cover [digit.Pixels]float64
		var widened [16 * digit.Pixels]bool // where the wider pen has been, on a grid of quarter pixels
		for _, p := range b.Pixels {
			at := place(Point{float64(p.X) + 0.5, float64(p.Y) + 0.5})
			if at[0] < 0 || at[1] < 0 || at[0] >= digit.Side-1 || at[1] >= digit.Side-1 {
				continue
			}
			solid := (float64(p.Value)/float64(b.Peak) - 0.2) / 0.4
			if solid > 0 {
				spill(&cover, at, scale, min(solid, 1))
			}
			if spot := &widened[int(4*at[1])*4*digit.Side+int(4*at[0])]; pen > 0.3 && solid > 0.4 && !*spot {
				*spot = true
				f.line(at, at, pen)
			}
		}
		for i, c := range cover {
			f[i] = max(f[i], byte(255*min(c, 1)))
		}
	})
}

// spill adds a square of ink, side pixels wide, to the pixels that it overlaps.
func spill(cover *[digit.Pixels]float64, at Point, side, ink float64) {
	left, top := at[0]+0.5-side/2, at[1]+0.5-side/2
	shared := func(from float64, pixel int) float64 {
		lower, upper := float64(pixel), float64(pixel+1)
		if from > lower {
			lower = from
		}
		if from+side < upper {
			upper = from + side
		}
		return upper - lower
	}
	for y := max(int(top), 0); y <= min(int(top+side), digit.Side-1); y++ {
		for x := max(int(left), 0); x <= min(int(left+side), digit.Side-1); x++ {
			cover[y*digit.Side+x] += ink * shared(left, x) * shared(top, y)
		}
	}
}
