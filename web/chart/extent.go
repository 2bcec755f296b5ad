package chart

import (
	"math"
	"slices"
)

// Ceiling returns how high an axis from zero should reach, for curves on which lower is better. Each group is the
// curves of one run. A run is wild if it goes above ratio times the typical first value, and above least. Of a wild
// run only the last values count, and only if they have come back down. With no points, it returns 0.
func Ceiling(groups [][]Series, ratio, least float64) (ceiling float64) {
	var firsts []float64
	for _, group := range groups {
		first := math.Inf(-1)
		for _, s := range group {
			if len(s.Points) > 0 {
				first = max(first, s.Points[0][1])
			}
		}
		if first >= 0 {
			firsts = append(firsts, first)
		}
	}
	if len(firsts) == 0 {
		return 0
	}
	slices.Sort(firsts)
	typical := firsts[(len(firsts)-1)/2]
	limit := max(ratio*typical, least)
	for _, group := range groups {
		if _, high := Range(group); high <= limit {
			ceiling = max(ceiling, high)
			continue
		}
		for _, s := range group {
			if len(s.Points) > 0 && s.last()[1] <= limit {
				ceiling = max(ceiling, s.last()[1])
			}
		}
	}
	return max(ceiling, typical)
}

// Floor returns the lowest y in the series that is above zero, and so has a place on a log axis, or +Inf.
func Floor(series []Series) float64 {
	floor := math.Inf(1)
	for _, s := range series {
		for _, p := range s.Points {
			if p[1] > 0 {
				floor = min(floor, p[1])
			}
		}
	}
	return floor
}

// Clip has the curves cut off at the chart's edges, if any goes beyond them.
func (c *Chart) Clip() {
	low, high := Range(c.Series)
	c.Clipped = low <= high && (c.Y.Share(low) < -slack || c.Y.Share(high) > 1+slack)
}
