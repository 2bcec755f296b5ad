package browser

import (
	"image"
	"image/color"
	"image/draw"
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

// Photograph returns a picture of a number in blue on unevenly lit, grainy paper.
func Photograph(number string, width, height int) *image.RGBA {
	picture, random := image.NewRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(3, 3))
	for y := range height {
		for x := range width {
			v := uint8(235 - 70*x/width - 30*y/height + random.IntN(12))
			picture.SetRGBA(x, y, color.RGBA{v, v - 4, v - 14, 255})
		}
	}
	pen := image.Rect(0, 0, height/50, height/50)
	for _, stroke := range Handwriting(number) {
		for i, to := range stroke[1:] {
			for t, from := 0.0, stroke[i]; t < 1; t += 0.02 {
				at := image.Pt(int(float64(width)*(from[0]+t*(to[0]-from[0]))), int(float64(height)*(from[1]+t*(to[1]-from[1]))))
				draw.Draw(picture, pen.Add(at), image.NewUniform(color.RGBA{25, 35, 110, 255}), image.Point{}, draw.Src)
			}
		}
	}
	return picture
}
