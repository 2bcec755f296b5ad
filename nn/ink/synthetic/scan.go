package synthetic

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
)

// Scan returns a frame as a coarse scan might show it: blurred, bolder or finer, and uneven in its grey.
func Scan(frame *ink.Frame, random *rand.Rand) *ink.Frame {
	blur, grain := between(random, 0, 0.3), between(random, 0, 0.25)
	paper := between(random, 0.02, 0.25)       // what is fainter than this is lost
	solid := paper + between(random, 0.3, 0.8) // and what is stronger than this is full ink
	pressure := ripple(between(random, 0, 0.3), 0.3, random)
	weights := [3]float64{blur, 1 - 2*blur, blur}

	scanned := new(ink.Frame)
	for i := range scanned {
		x, y, level := i%digit.Side, i/digit.Side, 0.0
		for around := range 9 {
			level += weights[around%3] * weights[around/3] * pixel(frame, x+around%3-1, y+around/3-1) / 255
		}
		if level == 0 {
			continue
		}
		place := ink.Point{float64(x), float64(y)}
		level *= 0.9 + (pressure(place)[0] - place[0]) + between(random, -grain, grain)
		scanned[i] = byte(255 * min(max((level-paper)/(solid-paper), 0), 1))
	}
	return scanned
}

// LeanFrame is [Lean] for a picture. The result has the size and the centre of mass that the picture had.
func LeanFrame(frame *ink.Frame, random *rand.Rand) *ink.Frame {
	var inked ink.Stroke
	var centre ink.Point
	for i, v := range frame {
		if v > 100 {
			p := ink.Point{float64(i % digit.Side), float64(i / digit.Side)}
			inked, centre = append(inked, p), ink.Point{centre[0] + p[0], centre[1] + p[1]}
		}
	}
	if len(inked) < 2 {
		return frame
	}
	centre = ink.Point{centre[0] / float64(len(inked)), centre[1] / float64(len(inked))}
	shear := shear(random)
	growth := ink.Bounds(move([]ink.Stroke{inked}, shear)...).Size() / ink.Bounds(inked).Size()

	// Each pixel is looked up in the picture, through the inverse of the shear's matrix.
	across, down := shear(ink.Point{1, 0}), shear(ink.Point{0, 1})
	scale := growth / (across[0]*down[1] - across[1]*down[0])
	leaning := new(ink.Frame)
	for i := range leaning {
		x, y := float64(i%digit.Side)-centre[0], float64(i/digit.Side)-centre[1]
		leaning[i] = sample(frame, centre[0]+scale*(down[1]*x-down[0]*y), centre[1]+scale*(across[0]*y-across[1]*x))
	}
	return leaning
}

// sample returns the level between pixels, by bilinear interpolation.
func sample(frame *ink.Frame, x, y float64) byte {
	left, top := math.Floor(x), math.Floor(y)
	row := func(y int) float64 {
		return (left+1-x)*pixel(frame, int(left), y) + (x-left)*pixel(frame, int(left)+1, y)
	}
	return byte((top+1-y)*row(int(top)) + (y-top)*row(int(top)+1) + 0.5)
}

// pixel returns 0 outside the frame.
func pixel(frame *ink.Frame, x, y int) float64 {
	if x < 0 || y < 0 || x >= digit.Side || y >= digit.Side {
		return 0
	}
	return float64(frame[y*digit.Side+x])
}
