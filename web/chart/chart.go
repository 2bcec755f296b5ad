// Package chart lays out line charts. It chooses the axes and turns data into
// SVG paths; web/ui shows the result.
package chart

import (
	"math"
	"strconv"
)

// Point is x and y, in the data's units.
type Point [2]float64

// Series is one line.
type Series struct {
	Name   string // for the readout. A dashed series may share it with the solid one that comes next.
	Class  string // for the style sheet
	Dashed bool
	Points []Point
}

func (s Series) last() Point { return s.Points[len(s.Points)-1] }

// Range returns the lowest and highest y in the series: +Inf and −Inf if they are empty.
func Range(series []Series) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, s := range series {
		for _, p := range s.Points {
			low, high = min(low, p[1]), max(high, p[1])
		}
	}
	return low, high
}

// Size is the width and height of the box in which a path is drawn.
const Size = 1000

// maxPoints keeps a path short: a chart is only some hundreds of pixels wide.
const maxPoints = 400

// farOff is how many heights of the chart a path may stray from it. It keeps the numbers short and finite.
const farOff = 50

// Path returns the series as the d attribute of an SVG path.
func (s Series) Path(x, y Axis) string {
	var d []byte
	skip := len(s.Points)/maxPoints + 1
	for i, p := range s.Points {
		if i%skip != 0 && i != len(s.Points)-1 {
			continue
		}
		d = append(d, "ML"[min(i, 1)])
		d = append(strconv.AppendFloat(d, Size*x.Share(p[0]), 'f', 1, 64), ' ')
		d = strconv.AppendFloat(d, Size*(1-max(-farOff, min(y.Share(p[1]), farOff))), 'f', 1, 64)
	}
	return string(d)
}
