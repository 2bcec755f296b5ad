package chart

import (
	"math"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/web/words"
)

// Axis is a range with round numbers at its ends and in between.
type Axis struct {
	Min, Max, Step float64
	Log            bool   // equal lengths are equal ratios
	Named          []Tick // if there are any, they take the place of Step
}

// Tick is a labelled place on an axis.
type Tick struct {
	At    float64
	Label string
}

// slack allows for rounding errors.
const slack = 1e-9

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
	a := Axis{Min: math.Floor(low/step+slack) * step, Max: math.Ceil(high/step-slack) * step, Step: step}
	a.Max = max(a.Max, a.Min+step)
	return a
}

// NewLogAxis returns a logarithmic axis that covers low to high, which are above zero, in at most about `steps`
// steps. Its ticks are 1, 2 and 5 times the powers of ten if there is room for those, and otherwise powers of ten.
func NewLogAxis(low, high float64, steps int) Axis {
	from, to := math.Log10(low), math.Log10(high)
	first, last := math.Floor(from+slack), math.Ceil(to-slack)
	var ticks []Tick
	if 3*(to-from) <= float64(steps) && first >= -3 && last <= 4 {
		for power := first; power <= last; power++ {
			for _, round := range []float64{1, 2, 5} {
				at := round * math.Pow(10, power)
				if at <= low*(1+slack) {
					ticks = nil
				}
				if len(ticks) < 2 || ticks[len(ticks)-1].At < high*(1-slack) {
					ticks = append(ticks, Tick{at, Label(at)})
				}
			}
		}
	} else {
		stride := max(1, math.Ceil((last-first)/float64(steps)))
		first = math.Floor(first/stride) * stride
		for power := first; power < last+stride || len(ticks) < 2; power += stride {
			tick := Tick{At: math.Pow(10, power)}
			if tick.Label = Label(tick.At); power != 0 && (first < -3 || last > 4) {
				tick.Label = "10" + superscript(int(power))
			}
			ticks = append(ticks, tick)
		}
	}
	return Axis{Min: ticks[0].At, Max: ticks[len(ticks)-1].At, Log: true, Named: ticks}
}

func superscript(n int) (text string) {
	for _, digit := range strconv.Itoa(n) {
		if digit == '-' {
			text += "⁻"
		} else {
			text += string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
		}
	}
	return text
}

// Share returns how far along the axis v lies, from 0 to 1. On a logarithmic axis, zero and less are at −Inf.
func (a Axis) Share(v float64) float64 {
	if a.Log {
		return math.Log(max(v, 0)/a.Min) / math.Log(a.Max/a.Min)
	}
	return (v - a.Min) / (a.Max - a.Min)
}

// Ticks returns the places on the axis that have a label.
func (a Axis) Ticks() (ticks []float64) {
	for _, tick := range a.Named {
		ticks = append(ticks, tick.At)
	}
	for i := 0.0; a.Named == nil && a.Step > 0 && a.Min+i*a.Step <= a.Max+a.Step/1000; i++ {
		ticks = append(ticks, a.Min+i*a.Step)
	}
	return ticks
}

// Label returns the text of one of the axis's ticks.
func (a Axis) Label(tick float64) string {
	if i := slices.IndexFunc(a.Named, func(t Tick) bool { return t.At == tick }); i >= 0 {
		return a.Named[i].Label
	}
	return Label(tick)
}

// Label returns a number on an axis as text, without the rounding error of its sum.
func Label(tick float64) string { return words.Number("%.6g", tick) }
