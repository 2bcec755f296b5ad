package features

import (
	"math"
	"strconv"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/web/scene"
)

const (
	mostOnPage   = 128
	largestTile  = 132
	smallestTile = 30 // with its margin, so that a finger can press it
	labelledTile = 60 // a smaller one has no room for its number
	labelHeight  = 16
)

// Page is the units from First up to but not including End.
type Page struct{ First, End int }

// PageOf returns the page that has a unit, when a layer's units are divided evenly among as few as possible.
func PageOf(unit, units int) Page {
	size := divideUp(units, divideUp(units, mostOnPage))
	first := unit / size * size
	return Page{first, min(first+size, units)}
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// Overview is the picture of every unit on the chosen unit's page. Each is a tile with its best patches.
type Overview struct {
	*Gallery
	Chosen  int
	Pointed int  // or −1
	Means   bool // a tile has the mean of its patches
	Frame   scene.Frame
}

// grid is where the tiles go.
type grid struct {
	Page
	columns, rows int
	pitch, label  float64 // a tile's side with its margin, and the height of the text under it
}

// grid finds the number of columns that makes the tiles largest.
func (o Overview) grid() grid {
	page := PageOf(o.Chosen, len(o.Top))
	count := PageOf(0, len(o.Top)).End // so that the last page looks like the others
	fit := func(label float64) (best grid) {
		for columns := 1; columns <= count; columns++ {
			rows := divideUp(count, columns)
			pitch := min(o.Frame.Width/float64(columns), max(o.Frame.Height/float64(rows)-label, smallestTile), largestTile)
			if pitch > best.pitch || pitch == best.pitch && rows < best.rows {
				best = grid{page, columns, rows, pitch, label}
			}
		}
		return best
	}
	if labelled := fit(labelHeight); labelled.pitch >= labelledTile || o.isOutput() {
		return labelled
	}
	return fit(0)
}

func (g grid) tile(unit int) scene.Box {
	column, row := (unit-g.First)%g.columns, (unit-g.First)/g.columns
	cell := scene.Box{X: float64(column) * g.pitch, Y: float64(row) * (g.pitch + g.label), Width: g.pitch, Height: g.pitch}
	return cell.Inset(math.Round(1 + g.pitch/20))
}

// UnitAt returns the unit under a point, or −1.
func (o Overview) UnitAt(p scene.Point) int {
	g := o.grid()
	column, row := int(p.X/g.pitch), int(p.Y/(g.pitch+g.label))
	if unit := g.First + row*g.columns + column; p.X >= 0 && p.Y >= 0 && column < g.columns && unit < g.End {
		return unit
	}
	return -1
}

// Step returns the unit that is some columns and rows from the chosen one, perhaps on another page.
func (o Overview) Step(dx, dy int) int {
	if unit := o.Chosen + dx + dy*o.grid().columns; unit >= 0 && unit < len(o.Top) {
		return unit
	}
	return o.Chosen
}

// Scene draws the overview.
func (o Overview) Scene() *scene.Scene {
	g := o.grid()
	s := &scene.Scene{}
	if g.pitch <= smallestTile {
		s.Height = float64(g.rows) * (g.pitch + g.label)
	}
	across := 3                  // patches in a tile
	if o.Means || g.pitch < 36 { // too small for several
		across = 1
	} else if g.pitch < 68 {
		across = 2
	}
	for unit := g.First; unit < g.End; unit++ {
		s.Add(scene.Rect{Box: g.tile(unit), Radius: 2, Style: scene.Style{Fill: scene.Well}})
	}
	for unit := g.First; unit < g.End; unit++ {
		if !o.Dead(unit) {
			s.Add(o.mosaic(unit, g.tile(unit), across))
		}
	}
	for unit := g.First; unit < g.End; unit++ {
		if !o.Dead(unit) {
			addSeams(s, g.tile(unit), across)
		}
	}
	for unit := g.First; unit < g.End; unit++ {
		o.addWords(s, g, unit)
	}
	if o.Pointed >= g.First && o.Pointed < g.End {
		s.Add(ring(g.tile(o.Pointed), scene.Quiet))
	}
	s.Add(ring(g.tile(o.Chosen), scene.Accent))
	return s
}

// mosaic puts a unit's best patches side by side in one image.
func (o Overview) mosaic(unit int, box scene.Box, across int) scene.Image {
	side := o.Side()
	image := scene.Image{Box: box, Columns: across * side, Full: 255, Above: scene.Ink}
	if unit == o.Chosen {
		image.Above = scene.Accent
	}
	if o.Means {
		image.Values = o.Mean(unit)
		return image
	}
	if unit != o.Chosen {
		image.Above = scene.Ink.Faded(0.7) // so many patches at full strength would dazzle
	}
	image.Values = make([]float32, image.Columns*image.Columns)
	patches := o.Patches(unit)
	for i, patch := range patches[:min(len(patches), across*across)] {
		corner := i/across*side*image.Columns + i%across*side
		for y := range side {
			copy(image.Values[corner+y*image.Columns:], patch[y*side:][:side])
		}
	}
	return image
}

// addSeams parts the patches of a tile.
func addSeams(s *scene.Scene, tile scene.Box, across int) {
	style := scene.Style{Stroke: scene.Card, Thickness: math.Round(tile.Width / 40)}
	for i := 1; i < across; i++ {
		at := tile.Cell(across, across, i, i)
		s.Add(scene.Line{Points: []scene.Point{{X: at.X, Y: tile.Y}, {X: at.X, Y: tile.Bottom()}}, Style: style},
			scene.Line{Points: []scene.Point{{X: tile.X, Y: at.Y}, {X: tile.Right(), Y: at.Y}}, Style: style})
	}
}

func (o Overview) addWords(s *scene.Scene, g grid, unit int) {
	tile := g.tile(unit)
	text := scene.Text{At: tile.Centre(), Size: 11, Colour: scene.Quiet, Align: scene.Centre}
	if o.Dead(unit) {
		text.Words, text.Size = tr("dead"), min(11, tile.Width/2.7)
		s.Add(text)
	}
	if g.label == 0 {
		return
	}
	text.At.Y, text.Size, text.Words = tile.Bottom()+12, 11, strconv.Itoa(unit)
	if classes := class.Of(o.Network); o.isOutput() && classes.Len() == len(o.Top) {
		text.Words, text.MaxWidth = classes.Name(unit), tile.Width
	}
	if unit == o.Chosen {
		text.Colour, text.Bold = scene.Accent, true
	}
	s.Add(text)
}

func ring(around scene.Box, colour scene.Colour) scene.Rect {
	return scene.Rect{Box: around.Inset(-1.5), Radius: 4, Style: scene.Style{Stroke: colour, Thickness: 2}}
}
