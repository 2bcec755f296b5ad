package ui

import "github.com/inkling-nn/inkling/web/pad/size"

// outline is the box drawn around a digit.
type outline struct {
	x, y, width, height int
	class, label        string
}

func (c *Reader) outlines() (list []outline) {
	scale, left, top, margin := 1.0, 0.0, 0.0, float64(size.Brush)
	if p := c.photo; p != nil { // which is shown as large as fits, in the middle
		scale = min(size.Width/p.Width, size.Height/p.Height)
		left, top, margin = (size.Width-scale*p.Width)/2, (size.Height-scale*p.Height)/2, 5
	}
	for i, d := range pick(c.sample == nil, c.reading.Digits, nil) {
		x, y, width, height := left+scale*d.Box[0], top+scale*d.Box[1], scale*d.Box[2], scale*d.Box[3]
		list = append(list, outline{
			int(x - margin), int(y - margin), int(width + 2*margin), int(height + 2*margin),
			pick(d.Sure, "", "unsure") + pick(i == c.chosen, " chosen", ""),
			pick(d.Sure, wholePercent(confidence(d)), "?"),
		})
	}
	return list
}
