package scan_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink/scan"
)

// form is a row of five cells, each 60 pixels square.
type form struct {
	gap, wall float64 // between the cells, and the height of their walls
	rounded   float64 // how much of each corner is cut off
	rows      int
}

func (f form) printOn(s *sheet, pen, strength float64) {
	for cell := range 5 * f.rows {
		left, top := f.corner(cell)
		right, bottom, r := left+60, top+60, f.rounded
		s.print(pen, strength, stroke{
			{left, bottom - f.wall + r}, {left, bottom - r}, {left + r, bottom},
			{right - r, bottom}, {right, bottom - r}, {right, bottom - f.wall + r},
		}...)
		if f.wall == 60 {
			s.print(pen, strength, stroke{{left, top + r}, {left + r, top}, {right - r, top}, {right, top + r}}...)
		}
	}
}

func (f form) corner(cell int) (x, y float64) {
	return 30 + float64(cell%5)*(60+f.gap), 35 + 60*float64(cell/5)
}

func TestFormsAreRemoved(t *testing.T) {
	for name, f := range map[string]form{
		"boxes": {0, 60, 0, 1}, "separate boxes": {12, 60, 0, 1}, "rounded boxes": {12, 60, 6, 1},
		"comb": {0, 18, 0, 1}, "trays": {12, 18, 0, 1}, "grid": {0, 60, 0, 3},
	} {
		for _, style := range []struct{ pen, strength, tilt, grain float64 }{
			{1, 1, 0, 0}, {4, 0.8, 0, 0}, {2, 0.5, 0.05, 4}, {3, 1, -0.03, 4},
		} {
			blank := func() *sheet {
				s := newSheet(410, 70+60*f.rows)
				s.tilt, s.grain = style.tilt, style.grain
				f.printOn(s, style.pen, style.strength)
				return s
			}
			t.Run(fmt.Sprint(name, style), func(t *testing.T) {
				blank().check(t, 0)
				inside, crossing := blank(), blank()
				for cell, g := range []glyph{one, seven, four, squareZero} {
					x, y := f.corner(cell)
					inside.write(g, x+11, y+11, 38, 4, 0.9)
				}
				inside.check(t, 4)
				for cell, g := range []glyph{seven, three, one, zero} {
					x, y := f.corner(cell)
					crossing.write(g, x+8, y+28, 44, 4, 0.9)
				}
				crossing.check(t, 4)
			})
		}
	}
}

func TestStraightHandwritingIsKept(t *testing.T) {
	for name, row := range map[string][]glyph{
		"1": {one}, "7": {seven}, "4": {four}, "0": {squareZero}, "9": {squareNine}, "8": {square8},
		"-": {minus}, "+": {plus}, "=": {equals},
		"1111": {one, one, one, one}, "100": {one, squareZero, squareZero}, "4499": {four, four, squareNine, squareNine},
		"-1+7=": {minus, one, plus, seven, equals}, "1.8": {one, point, square8},
	} {
		for _, pen := range []float64{2, 7} {
			for _, margin := range []int{5, 40} {
				t.Run(fmt.Sprint(name, " ", pen, " ", margin), func(t *testing.T) {
					s, components := newSheet(80*len(row)+2*margin, 80+2*margin), len(row)
					for i, g := range row {
						s.write(g, float64(margin+80*i), float64(margin), 80, pen, 1)
					}
					if name[len(name)-1] == '=' {
						components++
					}
					s.check(t, components)
				})
			}
		}
	}
}

func TestBoldCloseCrops(t *testing.T) {
	for i, g := range []glyph{zero, three, seven, four, square8} {
		for _, negative := range []bool{false, true} {
			t.Run(fmt.Sprint(i, negative), func(t *testing.T) {
				s := newSheet(96, 126)
				s.negative = negative
				s.write(g, -2, 13, 100, 26, 1)
				s.check(t, 1)
			})
		}
	}
}

func TestPatternedPaper(t *testing.T) {
	s := newSheet(220, 60)
	s.grain = 4
	for y := -40.0; y < 80; y += 5 {
		var wave stroke
		for x := 0.0; x <= 220; x += 4 {
			wave = append(wave, [2]float64{x, y + x/8 + 5*math.Sin(x/20)})
		}
		s.print(1, 0.2, wave...)
	}
	s.print(1.2, 0.45, stroke{{0, 46}, {170, 46}}...)
	for i, g := range []glyph{three, zero, point, seven, four, minus} {
		s.write(g, 5+35*float64(i), 14, 34, 3, 0.75)
	}
	s.check(t, 6)
}

func TestDottedAndDashedLinesAreRemoved(t *testing.T) {
	s := newSheet(300, 120)
	for x := 20.0; x < 280; x += 9 {
		s.print(3, 1, stroke{{x, 105}, {x + 0.5, 105}}...)
	}
	for y := 15.0; y < 95; y += 12 {
		s.print(2, 1, stroke{{150, y}, {150, y + 6}}...)
	}
	for i, g := range []glyph{three, point, zero, minus} {
		s.write(g, 20+65*float64(i), 25, 60, 4, 0.9)
	}
	s.check(t, 4)

	column := newSheet(120, 330)
	for y := 20.0; y < 300; y += 48 {
		column.write(one, 40, y, 36, 4, 1)
	}
	column.check(t, 6)
}

func TestALoopThatRunsIntoARuleStaysClosed(t *testing.T) {
	s := newSheet(300, 120)
	s.print(5, 1, stroke{{0, 90}, {300, 90}}...)
	s.write(glyph{{{0.5, 0}, {0.85, 0.5}, {0.62, 1}, {0.38, 1}, {0.15, 0.5}, {0.5, 0}}}, 100, 30, 60, 3, 1)
	s.check(t, 1)
}

func TestASmallSheetOnADarkTable(t *testing.T) {
	s := newSheet(600, 450)
	for i := range s.dark {
		if x, y := i%600, i/600; x < 180 || x > 420 || y < 170 || y > 280 {
			s.dark[i] = 0.9
		}
	}
	s.write(three, 220, 195, 60, 3, 0.6)
	s.write(seven, 310, 195, 60, 3, 0.6)
	s.check(t, 2)
}

func TestASecondFainterPenIsKept(t *testing.T) {
	s := newSheet(300, 200)
	s.write(three, 40, 20, 60, 5, 1)
	s.write(seven, 120, 110, 60, 3, 0.3)
	s.check(t, 2)
}

func TestTheWorkingSizeFollowsTheWriting(t *testing.T) {
	for _, size := range [][2]int{{2000, 1500}, {15_000, 60}} {
		s := newSheet(size[0], size[1])
		s.grain = 3
		for i, g := range []glyph{seven, point, zero, three} {
			s.write(g, 900+20*float64(i), 20, 18, 2.5, 0.8)
		}
		s.check(t, 4)
	}
}

func TestNoiseOfAnyShapeIsScanned(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		width, height, block := 1+random.IntN(1<<random.IntN(9)), 1+random.IntN(1<<random.IntN(9)), 1+random.IntN(9)
		s := newSheet(width, height)
		for range random.IntN(40) {
			x, y := float64(random.IntN(width)/block*block), float64(random.IntN(height)/block*block)
			s.print(1+3*random.Float64(), 1, stroke{{x, y - 30}, {x, y}, {x + 90*random.NormFloat64(), y}}...)
		}
		s.grain = float64(random.IntN(3) * 30)
		found := s.scan(t)
		for _, b := range found.Components {
			if b.Left < 0 || b.Top < 0 || b.Right > float64(found.Width) || b.Bottom > float64(found.Height) {
				t.Errorf("%d×%d: a component at %v is outside", width, height, b.Box)
			}
		}
	}
}

func TestACamerasFiftyMegapixelsAreAccepted(t *testing.T) {
	if err := scan.CheckSize(8192, 6144); err != nil {
		t.Error(err)
	}
	if _, err := scan.NewImage(10, 10, bytes.NewReader(make([]byte, 399))); err == nil {
		t.Error("pixels that are cut short were accepted")
	}
}
