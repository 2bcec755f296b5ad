package ui

import (
	"encoding/json"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/web/pad/size"
)

// sampleOrder is the digits that the Sample button writes, in turn.
var sampleOrder = []int{3, 7, 2, 9, 5, 0, 4, 8, 1, 6}

// writeSample writes a made-up digit on the pad, for those who cannot or would rather not draw.
func (c *Reader) writeSample() {
	strokes := synthetic.Digit(sampleOrder[c.samples%len(sampleOrder)], rand.New(rand.NewPCG(2, uint64(c.samples+2))))
	c.samples++
	box := ink.Bounds(strokes...)
	scale := 0.68 * size.Height / box.Size()
	for _, stroke := range strokes {
		for i, p := range stroke {
			stroke[i] = ink.Point{size.Width/2 + scale*(p[0]-box.Left-box.Width()/2), size.Height/2 + scale*(p[1]-box.Top-box.Height()/2)}
		}
	}
	text, _ := json.Marshal(strokes) // the numbers are finite
	c.setStrokes(text)
}

// setStrokes gives the pad strokes in JSON. The pad answers with its ink event.
func (c *Reader) setStrokes(text []byte) {
	global("Reflect").Call("set", c.pad, "strokes", global("JSON").Call("parse", string(text)))
}
