package synthetic

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
)

// Damage returns a character as it might be after it has been cut out of a scanned line:
// with a little ink that is not its own, or without a little that is.
func Damage(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	harms := []func([]ink.Stroke, *rand.Rand) []ink.Stroke{tail, tail, tail, sliver, shave, gap, gap, rule, speck}
	for range 1 + random.IntN(2) {
		if ink.Bounds(strokes...).Size() <= 0 { // a dot, or nothing
			break
		}
		strokes = harms[random.IntN(len(harms))](strokes, random)
	}
	return strokes
}

// tail adds what is left of the line that joined the character to a neighbour.
// It is short on a narrow character, or else it would make a 7 of a 1.
func tail(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	box, side := ink.Bounds(strokes...), eitherSide(random)
	from := farthest(strokes, ink.Point{side, between(random, -2.5, 2)})
	length := between(random, 0.15, 0.55) * min(box.Width(), 0.7*box.Height())
	to := ink.Point{from[0] + side*length, from[1] + length*(between(random, -0.5, 0.5)-0.25*side)}
	return with(strokes, arc(from, to, random))
}

// sliver adds the edge of a neighbour that touched the character.
func sliver(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	height, side := ink.Bounds(strokes...).Height(), eitherSide(random)
	touch := farthest(strokes, ink.Point{side, between(random, -0.7, 0.7)})
	x := touch[0] + side*height*between(random, 0.04, 0.14)
	up, down := height*between(random, 0, 0.2), height*between(random, 0, 0.2)
	return with(strokes, arc(ink.Point{x + side*up/3, touch[1] - up}, ink.Point{x + side*down/3, touch[1] + down}, random))
}

// shave takes off one side, as a cut does that is a little out of place.
func shave(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	outward := ink.Point{eitherSide(random), between(random, -0.3, 0.3)}
	edge := dot(farthest(strokes, outward), outward) - between(random, 0.03, 0.14)*ink.Bounds(strokes...).Width()
	return erase(strokes, func(p ink.Point) bool { return dot(p, outward) > edge })
}

// gap takes out a spot where the pen went faint.
func gap(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	spot, radius := anyPoint(strokes, random), between(random, 0.07, 0.15)*ink.Bounds(strokes...).Size()
	return erase(strokes, func(p ink.Point) bool { return math.Hypot(p[0]-spot[0], p[1]-spot[1]) < radius })
}

// rule adds a bit of the ruled line that the character stood on.
func rule(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	box, foot := ink.Bounds(strokes...), farthest(strokes, ink.Point{0, 1})
	y := foot[1] + box.Height()*between(random, -0.15, 0.06)
	left, right := box.Width()*between(random, 0, 0.45), box.Width()*between(random, 0, 0.45)
	return with(strokes, ink.Stroke{{foot[0] - left, y}, {foot[0] + right, y}})
}

// speck adds a dot or a whisker near the ink, such as a pattern in the paper leaves.
func speck(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	size := ink.Bounds(strokes...).Size()
	near := func(p ink.Point, reach float64) ink.Point {
		return ink.Point{p[0] + size*between(random, -reach, reach), p[1] + size*between(random, -reach, reach)/2}
	}
	from := near(anyPoint(strokes, random), 0.22)
	return with(strokes, ink.Stroke{from, near(from, 0.12)})
}

// erase lifts the pen wherever gone is true, unless that would leave less than half of the ink.
func erase(strokes []ink.Stroke, gone func(ink.Point) bool) (rest []ink.Stroke) {
	step, kept, lost := ink.Bounds(strokes...).Size()/30, 0, 0
	for _, stroke := range strokes {
		lifted := true
		for _, p := range subdivide(stroke, step) {
			if gone(p) {
				lifted = true
				lost++
				continue
			}
			if lifted {
				rest, lifted = append(rest, nil), false
			}
			rest[len(rest)-1] = append(rest[len(rest)-1], p)
			kept++
		}
	}
	if kept < lost {
		return strokes
	}
	return rest
}

// subdivide adds points to a stroke until none is more than step from the next.
func subdivide(stroke ink.Stroke, step float64) (fine ink.Stroke) {
	for i, to := range stroke {
		from := stroke[max(i-1, 0)]
		dx, dy := to[0]-from[0], to[1]-from[1]
		parts := 1 + math.Floor(math.Hypot(dx, dy)/step)
		for part := 1.0; part <= parts; part++ {
			fine = append(fine, ink.Point{from[0] + dx*part/parts, from[1] + dy*part/parts})
		}
	}
	return fine
}

// farthest returns the point that lies farthest in a direction.
func farthest(strokes []ink.Stroke, direction ink.Point) (best ink.Point) {
	most := math.Inf(-1)
	for _, stroke := range strokes {
		for _, p := range stroke {
			if distance := dot(p, direction); distance > most {
				best, most = p, distance
			}
		}
	}
	return best
}

// arc returns a slightly bowed line.
func arc(from, to ink.Point, random *rand.Rand) ink.Stroke {
	bow, dx, dy := between(random, -0.15, 0.15), to[0]-from[0], to[1]-from[1]
	return curve([]ink.Point{from, {from[0] + dx/2 - bow*dy, from[1] + dy/2 + bow*dx}, to})
}

func anyPoint(strokes []ink.Stroke, random *rand.Rand) ink.Point {
	points := slices.Concat(strokes...)
	return points[random.IntN(len(points))]
}

// with returns the strokes and one more, and leaves the caller's slice alone.
func with(strokes []ink.Stroke, more ink.Stroke) []ink.Stroke {
	return append(slices.Clip(strokes), more)
}

// eitherSide returns −1 for left or 1 for right.
func eitherSide(random *rand.Rand) float64 { return float64(2*random.IntN(2) - 1) }

func dot(a, b ink.Point) float64 { return a[0]*b[0] + a[1]*b[1] }
