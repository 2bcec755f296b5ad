package synthetic

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/ink"
)

// trace draws an outline: points "x,y" that a smooth curve passes through, with
// "|" for a corner at the point before it and "/" for lifting the pen. Each point
// is missed by about `slip`.
func trace(outline string, slip float64, random *rand.Rand) (strokes []ink.Stroke) {
	for stroke := range strings.SplitSeq(outline, "/") {
		var drawn ink.Stroke
		for piece := range strings.SplitSeq(stroke, "|") {
			var through []ink.Point
			if len(drawn) > 0 {
				through = append(through, drawn[len(drawn)-1])
			}
			for word := range strings.FieldsSeq(piece) {
				across, down, _ := strings.Cut(word, ",")
				x, errX := strconv.ParseFloat(across, 64)
				y, errY := strconv.ParseFloat(down, 64)
				if errX != nil || errY != nil {
					panic("synthetic: bad outline " + outline)
				}
				through = append(through, ink.Point{x + slip*random.NormFloat64(), y + slip*random.NormFloat64()})
			}
			drawn = append(drawn, curve(through)...)
		}
		strokes = append(strokes, drawn)
	}
	return strokes
}

// curve returns a Catmull–Rom spline through the points.
func curve(through []ink.Point) ink.Stroke {
	const steps = 8
	last := len(through) - 1
	var stroke ink.Stroke
	for i := range last {
		a, b, c, d := through[max(i-1, 0)], through[i], through[i+1], through[min(i+2, last)]
		for step := range steps {
			t := float64(step) / steps
			var p ink.Point
			for k := range p {
				p[k] = b[k] + t/2*(c[k]-a[k]+t*(2*a[k]-5*b[k]+4*c[k]-d[k]+t*(3*(b[k]-c[k])+d[k]-a[k])))
			}
			stroke = append(stroke, p)
		}
	}
	return append(stroke, through[last])
}
