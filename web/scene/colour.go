package scene

import (
	"math"
	"strconv"
)

// Colour is a CSS colour or the name of a CSS variable, with an opacity.
type Colour struct {
	CSS   string
	Alpha float64
}

// The theme's colours. Every signed quantity is Positive above zero and Negative below.
var (
	Ink      = Colour{"--text", 1}
	Quiet    = Colour{"--quiet", 1}
	Rule     = Colour{"--line", 1}
	Well     = Colour{"--well", 1}
	Card     = Colour{"--card", 1}
	Accent   = Colour{"--accent", 1}
	Tint     = Colour{"--tint", 1}
	Alarm    = Colour{"--alarm", 1}
	Positive = Colour{"--positive", 1}
	Negative = Colour{"--negative", 1}
)

// Faded returns the colour with a share of its opacity. That is rounded to a 32nd, so that many shapes have the same style.
func (c Colour) Faded(share float64) Colour {
	c.Alpha *= math.Round(32*min(max(share, 0), 1)) / 32
	return c
}

// Signed returns the colour of a share from −1 to 1, which fades toward zero.
func Signed(share float64) Colour {
	if share < 0 {
		return Negative.Faded(-share)
	}
	return Positive.Faded(share)
}

// Category returns the colour of a class or a series. The theme has ten. Later ones are a golden angle apart in hue.
func Category(index int) Colour {
	if index < 10 {
		return Colour{"--series-" + strconv.Itoa(index), 1}
	}
	return Colour{"hsl(" + strconv.Itoa(index*275/2%360) + " 55% 50%)", 1}
}
