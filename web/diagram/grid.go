package diagram

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// Grid is where a layer's units are. Each has a square cell, which holds its map or its disc.
type Grid struct {
	scene.Box
	Shape         nn.Shape
	Columns, Rows int
	ByRow         bool // the units are numbered along the rows, and not down the columns
}

// mostDiscs is the most neurons that are drawn as discs. More are squares in one image, which is quicker.
const mostDiscs = 256

func (g Grid) hasDiscs() bool { return g.Shape.Width == 1 && g.Shape.Channels <= mostDiscs }
func (g Grid) pitch() float64 { return g.Width / float64(g.Columns) }

func (g Grid) position(unit int) (column, row int) {
	if g.ByRow {
		return unit % g.Columns, unit / g.Columns
	}
	return unit / g.Rows, unit % g.Rows
}

// unitAt returns the unit that is nearest to a point.
func (g Grid) unitAt(p scene.Point) int {
	column, row := g.CellAt(g.Columns, g.Rows, p)
	if g.ByRow {
		return min(row*g.Columns+column, g.Shape.Channels-1)
	}
	return min(column*g.Rows+row, g.Shape.Channels-1)
}

// grain returns how many pixels of the grid's image one value is wide, and how many lie between two units.
func (g Grid) grain() (zoom, gap int) {
	switch side := g.Shape.Width; {
	case g.Shape.Channels == 1 && side > 1 || g.Shape.Channels > 2048:
		return 1, 0
	case g.hasDiscs():
		return 4, 1
	case g.Shape.Channels > mostDiscs:
		return (2 + side) / side, 1
	default:
		return (6 + side) / side, max(side/8, 1)
	}
}

// Tile returns the box of a unit's map or disc.
func (g Grid) Tile(unit int) scene.Box {
	column, row := g.position(unit)
	zoom, gap := g.grain()
	return g.Cell(g.Columns, g.Rows, column, row).Inset(g.pitch() * float64(gap) / float64(zoom*g.Shape.Width+gap) / 2)
}

// Spot returns the box of one neuron.
func (g Grid) Spot(at inspect.Place) scene.Box {
	return g.Tile(at.Unit).Cell(g.Shape.Width, g.Shape.Height, at.X, at.Y)
}

// draw adds the units, with shades from −1 to 1. Each unit's are multiplied by its opacity.
func (g Grid) draw(s *scene.Scene, shades []float32, opacity func(unit int) float32) {
	if g.hasDiscs() {
		g.drawDiscs(s, shades, opacity)
		return
	}
	if g.Shape.Channels > mostDiscs {
		s.Add(scene.Rect{Box: g.Box, Radius: 2, Style: scene.Style{Fill: scene.Well}})
	} else {
		for unit := range g.Shape.Channels {
			s.Add(scene.Rect{Box: g.Tile(unit), Style: scene.Style{Fill: scene.Well}})
		}
	}
	s.Add(g.mosaic(shades, opacity))
}

func (g Grid) drawDiscs(s *scene.Scene, shades []float32, opacity func(unit int) float32) {
	var fills batches
	for unit, shade := range shades {
		tile := g.Tile(unit)
		disc := scene.Circle{Centre: tile.Centre(), Radius: tile.Width / 2}
		disc.Style = scene.Style{Fill: scene.Card, Stroke: scene.Quiet.Faded(min(tile.Width/20, 0.6))}
		s.Add(disc)
		if level := levelOf(float64(shade * opacity(unit))); level != 0 {
			disc.Style = scene.Style{Fill: scene.Signed(float64(level) / levels)}
			fills.add(level, disc)
		}
	}
	fills.addTo(s)
}

// mosaic returns all the units as one image.
func (g Grid) mosaic(shades []float32, opacity func(unit int) float32) scene.Image {
	zoom, gap := g.grain()
	side := g.Shape.Width
	step := zoom*side + gap
	width := g.Columns*step - gap
	values := make([]float32, width*(g.Rows*step-gap))
	for unit := range g.Shape.Channels {
		column, row := g.position(unit)
		share := opacity(unit)
		for y := range zoom * side {
			from, to := shades[(unit*side+y/zoom)*side:][:side], values[(row*step+y)*width+column*step:]
			for x, shade := range from {
				for i := range zoom {
					to[x*zoom+i] = shade * share
				}
			}
		}
	}
	return scene.Image{Box: g.Inset(g.Tile(0).X - g.X), Columns: width, Values: values, Full: 1}
}
