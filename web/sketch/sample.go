package sketch

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/web/pad/size"
)

// sampleOrder is the digits that are written, in turn.
var sampleOrder = [...]int{3, 7, 2, 9, 5, 0, 4, 8, 1, 6}

// sampleSize is a sample's longer side, in the pad's units.
const sampleSize = 0.68 * size.Height

// WriteSample writes a made-up digit on the pad, for those who cannot or would rather not draw.
func (s *Sketch) WriteSample() {
	random := rand.New(rand.NewPCG(2, uint64(s.samples+2)))
	strokes := synthetic.Digit(sampleOrder[s.samples%len(sampleOrder)], random)
	s.samples++

	box := ink.Bounds(strokes...)
	scale := sampleSize / box.Size()
	for _, stroke := range strokes {
		for i, p := range stroke {
			stroke[i] = ink.Point{
				size.Width/2 + scale*(p[0]-box.Left-box.Width()/2),
				size.Height/2 + scale*(p[1]-box.Top-box.Height()/2),
			}
		}
	}
	s.replace(Content{Strokes: encode(strokes), First: len(strokes)})
}
