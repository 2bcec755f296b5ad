// Package fooling compares the smallest change that fools a network with random noise of the same length,
// and draws the two.
package fooling

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/adversarial"
	"github.com/inkling-nn/inkling/nn/ink"
)

// Attempt is a drawing, a wrong answer, and the nearest image that gets it.
type Attempt struct {
	Network *nn.Network
	Drawing ink.Frame
	Target  int
	Fooling []byte // nil if none has been found
}

// Comparison is what a network reads, in the way that it reads the pad. Each reading has its image.
type Comparison struct {
	Drawing, Changed, Noisy ink.Digit
	Target                  int
	Length                  float64 // of the change, and of the noise
	Magnification           int     // at which both are easy to see
}

// noiseSeed is fixed, so that the noise keeps its pattern as it grows.
const noiseSeed = 1

// Compare applies a share of the change, and as much noise.
func (a *Attempt) Compare(share float64) Comparison {
	drawing := a.read(a.Drawing[:])
	c := Comparison{Drawing: drawing, Changed: drawing, Noisy: drawing, Target: a.Target, Magnification: 1}
	if a.Fooling == nil {
		return c
	}
	changed := adversarial.Blend(a.Drawing[:], a.Fooling, share)
	c.Length = adversarial.Distance(a.Drawing[:], changed)
	c.Changed, c.Noisy = a.read(changed), a.read(adversarial.Noisy(a.Drawing[:], c.Length, noiseSeed))

	largest := 1
	for i, p := range a.Fooling {
		largest = max(largest, int(p)-int(a.Drawing[i]), int(a.Drawing[i])-int(p))
	}
	c.Magnification = (255 + largest - 1) / largest // so that the largest difference has the full colour
	return c
}

func (a *Attempt) read(pixels []byte) ink.Digit {
	frame := ink.Frame(pixels)
	return ink.ReadFrame(a.Network, &frame).Digits[0]
}

// Share returns the length of the change as a share of the drawing's own, which is its distance from a blank.
func (c Comparison) Share() float64 {
	return c.Length / adversarial.Distance(new(ink.Frame)[:], c.Drawing.Frame[:])
}
