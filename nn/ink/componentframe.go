package ink

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink/scan"
)

// FrameComponent shows part of a picture as MNIST would.
func FrameComponent(c scan.Component) *Frame { return styleOf(MassFraming).frameComponent(c) }

// frameComponent shows a component in this style. A ballpoint's line would all but vanish
// at that size, so lines thinner than the style's are gone over with a wider pen.
func (s style) frameComponent(b scan.Component) *Frame {
	pen := max(s.pen-b.Thickness()*s.size/b.Size(), 0)
	return s.place(func(f *Frame, around Point) {
		place, bitmap := b.Fitted(s.size-pen, around), f.bitmap()
		var widened [16 * digit.Pixels]bool // where the wider pen has been, on a grid of quarter pixels
		bitmap.Squares((s.size-pen)/b.Size(), func(yield func(Point, float64) bool) {
			for _, p := range b.Pixels {
				at := place(Point{float64(p.X) + 0.5, float64(p.Y) + 0.5})
				solid := (float64(p.Value)/float64(b.Peak) - 0.2) / 0.4
				if solid <= 0 || at[0] < 0 || at[1] < 0 || at[0] >= digit.Side-1 || at[1] >= digit.Side-1 {
					continue
				}
				if spot := &widened[int(4*at[1])*4*digit.Side+int(4*at[0])]; pen > 0.3 && solid > 0.4 && !*spot {
					*spot = true
					bitmap.Line(at, at, pen)
				}
				if !yield(at, min(solid, 1)) {
					return
				}
			}
		})
	})
}
