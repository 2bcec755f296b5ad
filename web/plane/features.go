package plane

import "math"

// Feature is an input of the network, worked out from a point's coordinates.
type Feature struct {
	Name, Label string
	of          func(x, y float64) float64
}

// Features lists the inputs that a network can have.
var Features = []Feature{
	{"x", "x", func(x, _ float64) float64 { return x }},
	{"y", "y", func(_, y float64) float64 { return y }},
	{"xx", "x²", func(x, _ float64) float64 { return x * x }},
	{"yy", "y²", func(_, y float64) float64 { return y * y }},
	{"xy", "xy", func(x, y float64) float64 { return x * y }},
	{"sinx", "sin 2x", func(x, _ float64) float64 { return math.Sin(2 * x) }},
	{"siny", "sin 2y", func(_, y float64) float64 { return math.Sin(2 * y) }},
}

// inputs returns the features of each point, one point after another.
func inputs(features []Feature, points []Point) []float32 {
	x := make([]float32, 0, len(points)*len(features))
	for _, p := range points {
		for _, f := range features {
			x = append(x, float32(f.of(p.X, p.Y)))
		}
	}
	return x
}
