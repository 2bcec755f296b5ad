package nn

import "math"

// Schedule is how the step size changes over a run. Long steps make quick
// progress at first, and short ones settle into a minimum at the end.
type Schedule string

// The schedules.
const (
	Constant Schedule = "constant"  // the full rate throughout
	Linear   Schedule = "linear"    // a straight line from the full rate to zero
	Cosine   Schedule = "cosine"    // half a cosine wave from the full rate to zero
	OneCycle Schedule = "one-cycle" // up to the full rate over the first fifth, then as Cosine
)

// Schedules lists every Schedule.
var Schedules = []Schedule{Constant, Linear, Cosine, OneCycle}

// Factor returns the share of the full rate to use when a share `done` of the
// run, from 0 to 1, is over.
func (s Schedule) Factor(done float64) float64 {
	const warmUp, start = 0.2, 0.04
	switch {
	case s == Linear:
		return 1 - done
	case s == Cosine:
		return (1 + math.Cos(math.Pi*done)) / 2
	case s == OneCycle && done < warmUp:
		return start + (1-start)*done/warmUp
	case s == OneCycle:
		return Cosine.Factor((done - warmUp) / (1 - warmUp))
	default:
		return 1
	}
}
