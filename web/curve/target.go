package curve

import "math"

// Samples is how many points make a curve. They are evenly spaced from x = −1 to x = 1.
const Samples = 101

// Curve is a function's value at each sample.
type Curve [Samples]float32

// X returns the input of a sample.
func X(sample int) float64 { return 2*float64(sample)/(Samples-1) - 1 }

// Shapes names the ready-made targets. The first is the default.
var Shapes = []string{"wave", "step", "bump", "zigzag"}

// Drawn is the shape of a target that the user has drawn on.
const Drawn = "drawn"

// shaped returns the target that has one of the Shapes.
func shaped(shape string) (target Curve) {
	for i := range target {
		target[i] = float32(height(shape, X(i)))
	}
	return target
}

func height(shape string, x float64) float64 {
	switch shape {
	case "step":
		return math.Copysign(0.6, x-0.01)
	case "bump":
		return 1.2*math.Exp(-16*x*x) - 0.4
	case "zigzag":
		_, phase := math.Modf(1.25 * (x + 1))
		return 0.7 - 2.8*math.Abs(phase-0.5)
	default:
		return 0.75 * math.Sin(2*math.Pi*x)
	}
}

// stroke draws a straight line from the height that one sample has to a new height at another.
func (c *Curve) stroke(from, to int, y float32) {
	start := c[from]
	for i := min(from, to); i <= max(from, to); i++ {
		if i != from {
			c[i] = start + (y-start)*float32(i-from)/float32(to-from)
		}
	}
	c[to] = y
}

// distance returns the root mean square of the difference between two curves.
func (c *Curve) distance(to *Curve) float64 {
	var squares float64
	for i, y := range c {
		squares += float64((y - to[i]) * (y - to[i]))
	}
	return math.Sqrt(squares / Samples)
}
