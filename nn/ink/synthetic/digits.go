// Package synthetic makes up handwriting: digits in the styles that MNIST's
// American writers seldom use, and marks that are no digit at all.
package synthetic

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/ink"
)

// styles holds ways to write each digit, as outlines on a grid 100 high.
var styles = [10][]string{
	{ // oval, slashed, overrun, left open, round, boxy
		"30,0 5,22 2,70 28,100 55,75 57,25 30,0",
		"30,0 5,22 2,70 28,100 55,75 57,25 30,0 / 52,12 8,88",
		"30,3 5,25 2,70 28,97 55,75 57,25 30,3 / 66,-6 -6,106",
		"42,4 10,15 0,65 25,100 55,78 58,25 35,0 12,16",
		"25,2 3,30 5,80 32,100 58,70 56,22 40,4",
		"45,0 10,15 0,55 18,92 55,98 86,68 82,22 45,0",
		"8,3 2,50 6,95 30,100 56,96 60,50 56,4 30,0 8,3",
	},
	{ // plain, with an upstroke short or long, with a foot
		"5,0 2,50 0,100",
		"0,22 22,0 | 22,100",
		"0,45 22,25 40,0 | 38,100",
		"0,68 26,36 46,0 | 48,100",
		"5,25 30,0 | 30,100 / 0,100 60,100",
		"0,40 34,0 | 32,100 / 8,100 58,100",
		"10,14 28,0 | 28,98 | 4,100 | 56,98",
	},
	{ // flat foot, looped, like a Z, swan
		"4,22 28,0 54,18 42,55 0,100 | 62,100",
		"5,18 30,0 54,22 44,68 16,100 0,88 18,72 44,88 66,100",
		"2,6 30,0 54,6 | 2,98 | 62,98",
		"16,34 6,16 30,0 52,20 34,62 2,98 | 22,90 44,100 64,90",
		"6,16 28,0 48,14 44,44 14,68 2,92 24,100 66,97",
	},
	{ // round, flat-topped, looped, open
		"4,12 30,0 52,18 42,42 20,48 | 48,54 58,78 34,100 0,88",
		"4,0 56,0 | 22,42 | 50,50 57,78 30,100 0,88",
		"4,14 30,0 52,20 30,48 16,48 30,44 56,66 44,96 14,100 0,86",
		"8,2 40,2 50,22 18,46 | 52,60 46,88 4,100",
	},
	{ // open, closed, in one stroke, like a U, like a lightning bolt
		"8,0 2,56 | 66,56 / 50,4 48,100",
		"46,0 0,66 | 68,66 / 46,0 46,100",
		"48,100 48,0 | 0,62 | 70,62",
		"34,0 0,66 | 68,66 / 44,38 42,100",
		"4,0 2,34 22,50 48,36 52,2 | 50,100",
		"4,0 4,48 | 54,48 / 54,0 54,100",
		"30,0 0,58 | 30,62 52,52 54,36 | 40,100",
		"22,0 4,30 2,52 22,62 44,64 | 42,100",
	},
	{ // two strokes, one, like an S, with the bar flying off
		"12,0 6,44 | 32,36 56,58 48,90 22,100 0,88 / 12,0 58,0",
		"56,0 12,0 | 8,42 | 40,42 57,70 34,98 2,94",
		"56,4 24,0 8,22 32,44 54,68 34,98 0,90",
		"14,6 8,42 | 36,40 50,68 28,98 0,92 / 20,10 72,0",
	},
	{ // curled, straight-backed, open, small loop
		"50,4 24,8 3,55 14,94 42,98 57,72 36,50 4,66",
		"40,0 14,38 2,76 24,100 52,84 44,56 10,60",
		"36,0 8,36 4,80 30,100 56,76 44,54 26,66 24,88",
		"20,0 4,50 10,92 36,100 48,78 28,64 6,78",
	},
	{ // plain, crossed, with a serif, both, curved, upright
		"0,0 60,0 | 20,100",
		"0,0 58,0 | 22,100 / 12,52 66,50",
		"2,4 26,6 54,0 | 40,50 30,100 / 10,56 68,48",
		"0,24 2,0 | 60,0 | 28,100",
		"0,18 2,0 | 60,0 | 24,100 / 18,54 64,54",
		"0,2 62,0 | 38,36 26,68 22,100",
		"0,30 2,2 | 54,0 | 54,50 48,100",
	},
	{ // crossed, two rings, left open, small head
		"50,12 28,0 6,18 28,48 56,76 30,100 3,78 28,48 50,12",
		"30,0 8,22 30,45 52,22 30,0 / 30,45 2,72 30,100 58,72 30,45",
		"40,0 10,8 14,36 46,64 40,96 12,98 8,72 36,38 64,6",
		"32,0 16,14 32,36 60,68 32,100 2,70 32,36 48,14 32,0",
	},
	{ // straight, slanted, hooked, like a turned 6, like a g
		"52,10 28,0 2,22 20,46 46,34 54,8 | 52,100",
		"56,12 32,0 6,20 20,42 48,32 57,10 | 22,100",
		"52,14 28,0 3,22 22,46 48,34 54,12 | 54,66 36,98 4,90",
		"54,32 26,48 2,26 26,0 54,20 52,66 32,96 8,98",
		"50,8 24,0 4,22 24,44 52,22 | 54,78 30,100 2,78",
	},
}

// Digit returns the digit d in one of its styles, in an imperfect hand.
func Digit(d int, random *rand.Rand) []ink.Stroke {
	return trace(styles[d][random.IntN(len(styles[d]))], 2.8, random)
}

// Number writes drawings side by side, as the digits of one number.
func Number(random *rand.Rand, digits ...[]ink.Stroke) (strokes []ink.Stroke) {
	left := 0.0
	for _, d := range digits {
		box := ink.Bounds(d...)
		scale, top := between(random, 85, 115)/box.Size(), between(random, -8, 8)
		strokes = append(strokes, move(d, func(p ink.Point) ink.Point {
			return ink.Point{left + (p[0]-box.Left)*scale, top + (p[1]-box.Top)*scale}
		})...)
		left += box.Width()*scale + between(random, -3, 35)
	}
	return strokes
}
