package scan_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/scan"
)

type (
	stroke = geometry.Stroke
	glyph  []stroke // in a square of side 1
)

var (
	one, minus = glyph{{{0.5, 0}, {0.5, 1}}}, glyph{{{0.1, 0.5}, {0.9, 0.5}}}
	seven      = glyph{{{0.15, 0}, {0.85, 0}, {0.4, 1}}}
	four       = glyph{{{0.15, 0}, {0.15, 0.6}, {0.85, 0.6}}, {{0.7, 0}, {0.7, 1}}}
	squareZero = glyph{{{0.2, 0}, {0.8, 0}, {0.8, 1}, {0.2, 1}, {0.2, 0}}}
	squareNine = glyph{{{0.8, 0.5}, {0.2, 0.5}, {0.2, 0}, {0.8, 0}, {0.8, 1}}}
	square8    = glyph{squareZero[0], {{0.2, 0.5}, {0.8, 0.5}}}
	plus       = glyph{minus[0], {{0.5, 0.1}, {0.5, 0.9}}}
	equals     = glyph{{{0.1, 0.35}, {0.9, 0.35}}, {{0.1, 0.65}, {0.9, 0.65}}}
	three      = glyph{{{0.2, 0.1}, {0.5, 0}, {0.8, 0.2}, {0.45, 0.48}, {0.85, 0.75}, {0.5, 1}, {0.15, 0.9}}}
	zero       = glyph{{{0.5, 0}, {0.8, 0.2}, {0.85, 0.6}, {0.6, 1}, {0.3, 0.9}, {0.15, 0.5}, {0.25, 0.15}, {0.5, 0}}}
	point      = glyph{{{0.5, 0.97}, {0.52, 1}}}
)

// sheet is a made-up grey picture that knows where it has been written on.
type sheet struct {
	width, height int
	tilt          float64   // the slope of what is drawn level
	grain         float64   // the standard deviation of its noise
	negative      bool      // it is light on dark
	dark, written []float64 // for each pixel, from 0 to 1
}

func newSheet(width, height int) *sheet {
	return &sheet{width: width, height: height, dark: make([]float64, width*height), written: make([]float64, width*height)}
}

func (s *sheet) line(layer []float64, pen, strength float64, points ...geometry.Point) {
	tilted := func(p geometry.Point) geometry.Point {
		return geometry.Point{p[0] - s.tilt*(p[1]-float64(s.height)/2), p[1] + s.tilt*(p[0]-float64(s.width)/2)}
	}
	for i := range points[1:] {
		a, b := tilted(points[i]), tilted(points[i+1])
		box := geometry.Bounds(stroke{a, b})
		for y := max(int(box.Top-pen)-1, 0); y <= min(int(box.Bottom+pen)+1, s.height-1); y++ {
			for x := max(int(box.Left-pen)-1, 0); x <= min(int(box.Right+pen)+1, s.width-1); x++ {
				cover := min(0.5+pen/2-geometry.Distance(geometry.Point{float64(x), float64(y)}, a, b), 1)
				layer[y*s.width+x] = max(layer[y*s.width+x], strength*cover)
			}
		}
	}
}

// print draws a line that is not handwriting.
func (s *sheet) print(pen, strength float64, points ...geometry.Point) {
	s.line(s.dark, pen, strength, points...)
}

// write draws a glyph with its top left corner at x and y.
func (s *sheet) write(g glyph, x, y, size, pen, strength float64) {
	for _, unit := range g {
		var placed stroke
		for _, p := range unit {
			placed = append(placed, geometry.Point{x + size*p[0], y + size*p[1]})
		}
		s.line(s.dark, pen, strength, placed...)
		s.line(s.written, pen, 1, placed...)
	}
}

func (s *sheet) scan(t *testing.T) scan.Ink {
	t.Helper()
	random, pixels := rand.New(rand.NewPCG(1, 1)), make([]byte, 0, 4*len(s.dark))
	for _, dark := range s.dark {
		if s.negative {
			dark = 1 - dark
		}
		v := byte(min(max(235-220*dark+s.grain*random.NormFloat64(), 0), 255))
		pixels = append(pixels, v, v, v, 255)
	}
	image, err := scan.NewImage(s.width, s.height, bytes.NewReader(pixels))
	if err != nil {
		t.Fatal(err)
	}
	return image.Writing()
}

// check scans the sheet, and expects so many components, with nearly all of the handwriting and little else.
func (s *sheet) check(t *testing.T, components int) {
	t.Helper()
	found := s.scan(t)
	if len(found.Components) != components {
		t.Errorf("there are %d components, want %d", len(found.Components), components)
	}
	scaleX, scaleY := float64(found.Width)/float64(s.width), float64(found.Height)/float64(s.height)
	all, inked, stray := scan.Join(found.Components...), map[[2]int]bool{}, 0
	for _, p := range all.Pixels {
		inked[[2]int{int(p.X), int(p.Y)}] = true
		if s.written[int((float64(p.Y)+0.5)/scaleY)*s.width+int((float64(p.X)+0.5)/scaleX)] == 0 {
			stray++
		}
	}
	solid, lost := 0, 0
	for i, cover := range s.written {
		if cover > 0.9 {
			x, y := math.Floor((float64(i%s.width)+0.5)*scaleX), math.Floor((float64(i/s.width)+0.5)*scaleY)
			if solid++; !inked[[2]int{int(x), int(y)}] {
				lost++
			}
		}
	}
	if lost > solid/20 || stray > len(all.Pixels)/8 {
		t.Errorf("%d of %d written pixels are lost, and %d of %d found are not written", lost, solid, stray, len(all.Pixels))
	}
}
