// Package chart lays out line charts. It chooses the axes and turns data into
// SVG paths; web/ui shows the result.
package chart

import (
	"math"
	"strconv"

	"github.com/inkling-nn/inkling/web/words"
)

// Point is x and y, in the data's units.
type Point [2]float64

// Series is one line.
type Series struct {
	Class  string // for the style sheet
	Dashed bool
	Points []Point
}

// Axis is a range with round numbers at its ends and in between.
type Axis struct {
	Min, Max, Step float64
}

// NewAxis returns an axis that covers low to high in at most about `steps` steps
// of 1, 2 or 5 times a power of ten, none smaller than least.
func NewAxis(low, high, least float64, steps int) Axis {
	rough := max((high-low)/float64(steps), least)
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	step := 10 * power
	for _, round := range []float64{5, 2, 1} {
		if round*power >= rough*0.999 {
			step = round * power
		}
	}
	a := Axis{math.Floor(low/step+1e-9) * step, math.Ceil(high/step-1e-9) * step, step}
	a.Max = max(a.Max, a.Min+step)
	return a
}

// Share returns how far along the axis v lies, from 0 to 1.
func (a Axis) Share(v float64) float64 { return (v - a.Min) / (a.Max - a.Min) }

// Ticks returns the round numbers on the axis.
func (a Axis) Ticks() (ticks []float64) {
	for i := 0.0; a.Min+i*a.Step <= a.Max+a.Step/1000; i++ {
		ticks = append(ticks, a.Min+i*a.Step)
	}
	return ticks
}

// Label returns a tick as text, without the rounding error of its sum.
func Label(tick float64) string { return words.Number("%.6g", tick) }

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
		d = strconv.AppendFloat(d, Size*(1-y.Share(p[1])), 'f', 1, 64)
	}
	return string(d)
}
