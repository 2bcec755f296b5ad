package synthetic

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/ink"
)

// doodles are outlines of things that people draw to see what happens.
var doodles = []string{
	"0,0 100,0", "0,0 100,0 / 0,40 100,40", "0,10 50,0 100,10", // dashes
	"50,0 50,100 / 0,50 100,50", "0,0 90,100 / 90,0 0,100", // plus, cross
	"50,0 50,100 / 5,25 95,75 / 95,25 5,75",                   // asterisk
	"30,0 30,100 / 70,0 70,100 / 0,30 100,30 / 0,70 100,70",   // grid
	"55,0 110,100 | 0,100 | 55,0", "0,0 110,0 | 55,100 | 0,0", // triangles
	"0,0 120,0 | 120,100 | 0,100 | 0,0", "0,0 170,0 | 170,100 | 0,100 | 0,0", // boxes
	"0,0 100,0 | 100,100 | 0,100 | 0,0 | 100,100 / 100,0 0,100",
	"50,0 80,95 | 2,36 | 98,36 | 20,95 | 50,0", // stars
	"50,0 62,36 | 100,38 | 69,60 | 80,98 | 50,75 | 20,98 | 31,60 | 0,38 | 38,36 | 50,0",
	"55,100 8,50 6,10 32,2 55,30 | 78,2 104,10 102,50 55,100",                                       // heart
	"5,45 5,100 | 95,100 | 95,45 | 50,0 | 5,45 | 95,45",                                             // house
	"50,0 12,16 0,55 30,96 72,96 100,55 88,16 50,0 / 33,32 33,40 / 67,32 67,40 / 26,62 50,78 74,62", // faces
	"28,0 28,26 / 72,0 72,26 / 0,56 50,92 100,56",
	"0,40 110,40 / 74,6 110,40 | 74,74", "110,40 0,40 / 36,6 0,40 | 36,74", // arrows
	"0,50 34,90 | 110,0",                                                  // tick
	"0,10 50,56 90,66 120,36 90,6 50,16 0,62 | 0,10",                      // fish
	"70,30 110,0 140,30 110,60 70,30 30,0 0,30 30,60 70,30",               // infinity
	"0,100 42,0 | 84,100 / 16,64 68,64", "0,0 0,100 / 70,0 0,54 | 72,100", // A, K
	"0,100 4,0 | 50,70 | 96,0 | 100,100", "0,0 26,100 | 54,24 | 82,100 | 108,0", // M, W
	"64,0 0,0 | 0,100 | 64,100 / 0,50 52,50", "0,0 0,100 / 70,0 70,100 / 0,50 70,50", // E, H
	"0,100 0,0 | 74,100 | 74,0", "0,0 45,100 | 90,0", // N, V
}

// Scribble returns marks that are no digit.
func Scribble(random *rand.Rand) []ink.Stroke {
	makers := []func(*rand.Rand) []ink.Stroke{doodle, doodle, doodle, tangle, tangle, wander, zigzag, spiral, loops, blob, sticks}
	return makers[random.IntN(len(makers))](random)
}

func doodle(random *rand.Rand) []ink.Stroke {
	return trace(doodles[random.IntN(len(doodles))], 3, random)
}

func anywhere(random *rand.Rand) ink.Point { return ink.Point{random.Float64(), random.Float64()} }

// tangle goes through random points, in curves or straight lines.
func tangle(random *rand.Rand) []ink.Stroke {
	through := make([]ink.Point, 9+random.IntN(22))
	for i := range through {
		through[i] = anywhere(random)
	}
	if random.IntN(2) == 0 {
		return []ink.Stroke{through}
	}
	return []ink.Stroke{curve(through)}
}

// wander moves on while steering at random.
func wander(random *rand.Rand) []ink.Stroke {
	var p ink.Point
	var heading, turn float64
	stroke := make(ink.Stroke, 90+random.IntN(200))
	for i := range stroke {
		turn = 0.9*turn + 0.25*random.NormFloat64()
		heading += turn
		p = ink.Point{0.97*p[0] + math.Cos(heading), 0.97*p[1] + math.Sin(heading)}
		stroke[i] = p
	}
	return []ink.Stroke{stroke}
}

// zigzag goes to and fro, more often than a 2 or a 3 does.
func zigzag(random *rand.Rand) []ink.Stroke {
	through := make([]ink.Point, 7+random.IntN(14))
	length, untidy := between(random, 0.7, 3), between(random, 0, 0.15)
	for i := range through {
		through[i] = ink.Point{length * float64(i) / float64(len(through)), float64(i%2) + untidy*random.NormFloat64()}
	}
	if random.IntN(3) == 0 {
		through = curve(through)
	}
	return turned(through, random)
}

func spiral(random *rand.Rand) []ink.Stroke {
	turns, hole := between(random, 2, 6), between(random, 0, 0.2)
	return sweep(random, turns, func(t, sin, cos float64) ink.Point { return ink.Point{(hole + t) * cos, (hole + t) * sin} })
}

// loops is a coil, drawn from one end to the other.
func loops(random *rand.Rand) []ink.Stroke {
	turns, length := between(random, 3, 7), between(random, 1.5, 6)
	return sweep(random, turns, func(t, sin, cos float64) ink.Point { return ink.Point{length*t + cos, sin} })
}

// blob is a patch filled in solid.
func blob(random *rand.Rand) []ink.Stroke {
	tall := between(random, 0.55, 1)
	return sweep(random, 10, func(t, sin, cos float64) ink.Point { return ink.Point{t * cos, t * tall * sin} })
}

// sticks is a heap of straight lines.
func sticks(random *rand.Rand) []ink.Stroke {
	strokes := make([]ink.Stroke, 5+random.IntN(8))
	for i := range strokes {
		strokes[i] = ink.Stroke{anywhere(random), anywhere(random)}
	}
	return strokes
}

// sweep draws at(t) for t from 0 to 1, while an angle makes so many turns.
func sweep(random *rand.Rand, turns float64, at func(t, sin, cos float64) ink.Point) []ink.Stroke {
	stroke := make(ink.Stroke, int(20*turns))
	direction := float64(2*random.IntN(2) - 1)
	for i := range stroke {
		t := float64(i) / float64(len(stroke)-1)
		sin, cos := math.Sincos(direction * 2 * math.Pi * turns * t)
		stroke[i] = at(t, sin, cos)
	}
	return turned(stroke, random)
}

func turned(stroke ink.Stroke, random *rand.Rand) []ink.Stroke {
	sin, cos := math.Sincos(between(random, 0, 2*math.Pi))
	return move([]ink.Stroke{stroke}, func(p ink.Point) ink.Point { return ink.Point{cos*p[0] - sin*p[1], sin*p[0] + cos*p[1]} })
}
