package browser

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

// Handwriting returns strokes that write a number across the pad, as shares of
// its width and height. The same number always gives the same strokes.
func Handwriting(number string) (strokes [][][2]float64) {
	random := rand.New(rand.NewPCG(2, 2))
	pitch := min(0.42, 0.92/float64(len(number)))
	for i, d := range number {
		digit := synthetic.Digit(int(d-'0'), random)
		box := ink.Bounds(digit...)
		scale := min(0.72*pitch/box.Width(), 1.05*pitch/box.Height())
		left := 0.5 + pitch*(float64(i)-float64(len(number)-1)/2) - scale*box.Width()/2
		for _, stroke := range digit {
			var points [][2]float64
			for j, p := range stroke {
				if j%2 == 0 || j == len(stroke)-1 {
					points = append(points, [2]float64{left + scale*(p[0]-box.Left), 0.5 + 1.5*scale*(p[1]-box.Top-box.Height()/2)})
				}
			}
			strokes = append(strokes, points)
		}
	}
	return strokes
}
