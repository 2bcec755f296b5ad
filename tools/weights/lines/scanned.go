package lines

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/raster"
	"github.com/inkling-nn/inkling/nn/ink/scan"
	"github.com/inkling-nn/inkling/nn/ink/segment"
)

// Sheet is a line as a reader gets it, with a map of whose ink is where.
type Sheet struct {
	Line
	Strokes []ink.Stroke  // unless it is a picture
	Bitmap  raster.Bitmap // if it is one

	owners []raster.Bitmap // the ink of each glyph
}

// Sheet writes the line down, with a pen of random width.
func (l Line) Sheet(random *rand.Rand) Sheet {
	d, all := dice{random}, slices.Concat(l.glyphs, l.joints, l.strays)
	height := d.between(24, 44)
	var strokes []ink.Stroke
	for _, g := range all {
		strokes = append(strokes, g.strokes...)
	}
	box := ink.Bounds(strokes...)
	move(strokes, func(p ink.Point) ink.Point {
		return ink.Point{(p[0] - box.Left + 0.3) * height, (p[1] - box.Top + 0.3) * height}
	})
	widthOf := func(g glyph) float64 {
		switch {
		case !l.Picture:
			return 1
		case g.pen > 0:
			return g.pen * height
		}
		return l.pen * height
	}

	s := Sheet{Line: l}
	for _, g := range l.glyphs {
		owner := raster.Around(ink.Bounds(g.strokes...), widthOf(g)+1)
		owner.Draw(g.strokes, widthOf(g)+1, inPlace)
		s.owners = append(s.owners, owner)
	}
	if !l.Picture {
		s.Strokes = l.strokes()
		return s
	}
	s.Bitmap = raster.Around(ink.Box{Right: (box.Width() + 0.6) * height, Bottom: (box.Height() + 0.6) * height}, 0)
	for _, g := range all {
		s.Bitmap.Draw(g.strokes, widthOf(g), inPlace)
	}
	if d.chance(0.4) {
		fade(s.Bitmap, height, d)
	}
	return s
}

func inPlace(p ink.Point) ink.Point { return p }

// strokes returns the line as a pen gives it, in which digits that are joined share a stroke.
func (l Line) strokes() (strokes []ink.Stroke) {
	joints := l.joints
	for _, g := range l.glyphs {
		own := g.strokes
		if g.joined {
			// The pen gets to the joint, and from it to where the digit starts, by retracing its own line.
			last, joint := &strokes[len(strokes)-1], joints[0].strokes[0]
			back := slices.Concat(retraced(*last, joint[0]), joint)
			first := slices.Clone(own[0])
			slices.Reverse(first)
			on := retraced(first, joint[len(joint)-1])
			slices.Reverse(on)
			*last, own, joints = slices.Concat(*last, back, on, own[0]), own[1:], joints[1:]
		}
		strokes = append(strokes, own...)
	}
	for _, g := range l.strays {
		strokes = append(strokes, g.strokes...)
	}
	return strokes
}

// retraced returns the way back from a stroke's end to its point that is nearest to a goal.
func retraced(stroke ink.Stroke, goal ink.Point) ink.Stroke {
	nearest, distance := 0, math.Inf(1)
	for i, p := range stroke {
		if away := math.Hypot(p[0]-goal[0], p[1]-goal[1]); away <= distance {
			nearest, distance = i, away
		}
	}
	way := slices.Clone(stroke[nearest:])
	slices.Reverse(way)
	return way
}

// fade makes patches of ink faint, so that some lines break.
func fade(b raster.Bitmap, height float64, d dice) {
	for range int(d.between(0.5, 5) * float64(b.Width) / height) {
		x, y := d.IntN(b.Width), d.IntN(b.Height)
		radius, depth := int(d.between(0.08, 0.25)*height), d.between(0.5, 1.1)
		for row := max(y-radius, 0); row < min(y+radius, b.Height); row++ {
			for column := max(x-radius, 0); column < min(x+radius, b.Width); column++ {
				near := 1 - float64((row-y)*(row-y)+(column-x)*(column-x))/float64(radius*radius)
				v := &b.Row(row)[column]
				*v = byte(float64(*v) * max(1-depth*max(near, 0), 0))
			}
		}
	}
}

// Marks returns the sheet's strokes or connected components.
func (s Sheet) Marks() []segment.Mark {
	if s.Picture {
		return segment.FromComponents(scan.Components(s.Bitmap.Width, s.Bitmap.Height, s.Bitmap.Values))
	}
	return segment.FromStrokes(s.Strokes)
}
