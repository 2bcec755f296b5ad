package browser

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

// padShape is the pad's width over its height.
const padShape = 1.5

// Handwriting returns strokes that write digits, signs and lines across the pad, as shares of
// its width and height. The same text always gives the same strokes.
func Handwriting(text string) (strokes [][][2]float64) {
	random := rand.New(rand.NewPCG(2, 2))
	lines, pitch := strings.Split(text, "\n"), pitchOf(text)
	for row, line := range lines {
		y := 0.5 + leading*pitch*(float64(row)-float64(len(lines)-1)/2)
		characters := []rune(line)
		for column, character := range characters {
			x := 0.5 + pitch*(float64(column)-float64(len(characters)-1)/2)
			for _, stroke := range shapeOf(character, random) {
				var points [][2]float64
				for _, p := range stroke {
					points = append(points, [2]float64{x + pitch*p[0], y + padShape*pitch*p[1]})
				}
				strokes = append(strokes, points)
			}
		}
	}
	return strokes
}

// leading is the distance between lines, as a share of the height, for each share of the width between characters.
const leading = 1.6 * padShape

// pitchOf returns the distance between characters at which some text fits, as a share of the width.
func pitchOf(text string) float64 {
	lines, pitch := strings.Split(text, "\n"), 0.42
	for _, line := range lines {
		pitch = min(pitch, 0.92/float64(utf8.RuneCountInString(line)))
	}
	if len(lines) > 1 {
		pitch = min(pitch, 0.92/leading/float64(len(lines)))
	}
	return pitch
}

// signs has the strokes of some signs, in the units of shapeOf.
var signs = map[rune][]ink.Stroke{
	' ': nil,
	'.': {{{0, 0.47}, {0.01, 0.48}}},
	'-': {{{-0.3, 0.02}, {0, 0}, {0.3, 0}}},
	'+': {{{-0.3, 0.02}, {0, 0}, {0.3, 0}}, {{0, -0.3}, {0, 0}, {0.02, 0.3}}},
	'×': {{{-0.25, -0.25}, {0, 0}, {0.25, 0.27}}, {{0.25, -0.25}, {0, 0}, {-0.24, 0.26}}},
	'/': {{{0.28, -0.6}, {0, 0}, {-0.28, 0.6}}},
	'=': {{{-0.3, -0.14}, {0, -0.15}, {0.3, -0.16}}, {{-0.3, 0.16}, {0, 0.15}, {0.32, 0.15}}},
}

// shapeOf returns the strokes of a character around (0, 0), in units of the distance between characters.
func shapeOf(character rune, random *rand.Rand) (strokes []ink.Stroke) {
	if sign, ok := signs[character]; ok {
		return sign
	}
	digit := synthetic.Digit(int(character-'0'), random)
	box := ink.Bounds(digit...)
	place := box.Fitted(box.Size()*min(0.72/box.Width(), 1.05/box.Height()), ink.Point{})
	for _, stroke := range digit {
		var points ink.Stroke
		for i, p := range stroke {
			if i%2 == 0 || i == len(stroke)-1 {
				points = append(points, place(p))
			}
		}
		strokes = append(strokes, points)
	}
	return strokes
}

// Photograph returns a picture of some text in blue on unevenly lit, grainy paper.
func Photograph(text string, width, height int) *image.RGBA {
	picture, random := image.NewRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(3, 3))
	for y := range height {
		for x := range width {
			v := uint8(235 - 70*x/width - 30*y/height + random.IntN(12))
			picture.SetRGBA(x, y, color.RGBA{v, v - 4, v - 14, 255})
		}
	}
	nib := min(height/50, int(0.1*pitchOf(text)*float64(width)))
	pen := image.Rect(0, 0, nib, nib)
	for _, stroke := range Handwriting(text) {
		for i, to := range stroke[1:] {
			for t, from := 0.0, stroke[i]; t < 1; t += 0.02 {
				at := image.Pt(int(float64(width)*(from[0]+t*(to[0]-from[0]))), int(float64(height)*(from[1]+t*(to[1]-from[1]))))
				draw.Draw(picture, pen.Add(at), image.NewUniform(color.RGBA{25, 35, 110, 255}), image.Point{}, draw.Src)
			}
		}
	}
	return picture
}
