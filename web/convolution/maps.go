package convolution

import (
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// drawing is a pipeline being drawn.
type drawing struct {
	*Pipeline
	*scene.Scene
	layout layout
}

// draw explains a cell. known is how many cells of the feature map to show, which is none for a blank image.
func (d *drawing) draw(cursor Cell, known int) {
	for m := range d.layout.maps {
		d.drawMap(m, known)
		d.drawTitle(m)
	}
	path := d.path(cursor)
	if known == 0 {
		box := d.layout.maps[inputMap]
		d.Add(scene.Text{At: box.Centre(), Words: tr("Draw on the pad"), Colour: scene.Quiet, Align: scene.Centre})
	} else {
		d.drawField(cursor)
		d.drawTies(path)
	}
	d.drawProducts(path[0])
	for m := featureMap + 1; m <= lastMap; m++ {
		switch {
		case m > len(path):
			d.label(d.layout.working[m], tr("left out"))
			d.Add(scene.Rect{Box: d.layout.working[m], Style: scene.Style{Stroke: scene.Rule}})
		case isPool(d.step(m - 1).Layer):
			d.drawPool(path[m-2], path[m-1])
		default:
			d.drawCurve(path[m-2], path[m-1])
		}
	}
}

func (d *drawing) drawMap(m, known int) {
	box, side := d.layout.maps[m], d.side(m)
	image := scene.Image{Box: d.unpadded(m, box), Columns: side, Values: d.trace.Values[m], Full: d.full(m)}
	if m == inputMap {
		image.Above = scene.Ink
	} else {
		count := d.filled(m, known)
		image.Values = make([]float32, side*side)
		copy(image.Values, d.trace.Values[m][:count])
		d.drawUnfilled(box, side, count)
	}
	frame := scene.Style{Stroke: scene.Quiet.Faded(0.4)}
	if image.Width < box.Width-0.5 {
		d.Add(scene.Rect{Box: box, Style: scene.Style{Fill: scene.Well}})
		d.Add(scene.Rect{Box: image.Box, Style: scene.Style{Fill: scene.Card, Stroke: scene.Rule}})
	}
	if d.isSupposed(m) {
		frame = scene.Style{Stroke: scene.Quiet, Dashed: true}
	}
	d.Add(image, scene.Rect{Box: box, Style: frame})
}

func (d *drawing) drawTitle(m int) {
	box, side := d.layout.maps[m], d.side(m)
	size := min(max(d.layout.maps[inputMap].Width/14, 13), 17)
	at := scene.Point{X: box.Centre().X, Y: box.Y - titleRoom/2 - 1}
	title := d.title(m)
	if resized := m == inputMap || !isActivation(d.step(m-1).Layer); resized && d.layout.maps[inputMap].Width >= roomyMap {
		title = tr("%s, %d×%d", title, side, side)
	}
	d.Add(scene.Text{At: at, Words: title, Size: size, Align: scene.Centre, Bold: true})
}

// drawUnfilled shades the cells of a map that come after the first so many.
func (d *drawing) drawUnfilled(box scene.Box, side, count int) {
	if count == side*side {
		return
	}
	row, shade := box.Cell(side, side, count%side, count/side), scene.Style{Fill: scene.Well}
	row.Width = box.Right() - row.X
	below := scene.Box{X: box.X, Y: row.Bottom(), Width: box.Width, Height: max(box.Bottom()-row.Bottom(), 0)}
	d.Add(scene.Rect{Box: row, Style: shade}, scene.Rect{Box: below, Style: shade})
}

// boxOf returns where a window of a map is drawn.
func (d *drawing) boxOf(m int, w window) scene.Box {
	return part(d.unpadded(m, d.layout.maps[m]), d.side(m), w)
}

func (d *drawing) cellBox(c Cell) scene.Box { return d.boxOf(c.Map, window{c.X, c.Y, 1}) }

// drawTies joins each cell of a path to the window that it is made from, and the filter's window to its arithmetic.
func (d *drawing) drawTies(path []Cell) {
	patch := d.boxOf(inputMap, d.windowOf(path[0]))
	d.magnify(patch, d.layout.grids[0])
	d.magnify(d.cellBox(path[0]), d.layout.grids[2])
	var marks []scene.Box
	for _, c := range path {
		from, to := d.boxOf(c.Map-1, d.windowOf(c)), d.cellBox(c)
		marks = append(marks, from, to)
		if d.layout.maps[c.Map].X < d.layout.maps[c.Map-1].Right() {
			continue // the map begins a second row
		}
		beam := []scene.Point{
			{X: from.Right(), Y: from.Y}, {X: to.X, Y: to.Y}, {X: to.X, Y: to.Bottom()}, {X: from.Right(), Y: from.Bottom()},
		}
		d.Add(scene.Line{Points: beam, Style: scene.Style{Fill: scene.Ink.Faded(0.06), Stroke: scene.Ink.Faded(0.45)}})
	}
	d.outline(marks...)
}

// magnify joins a small box to a large one beneath it.
func (d *drawing) magnify(small, large scene.Box) {
	style := scene.Style{Stroke: scene.Quiet.Faded(0.6), Dashed: true}
	d.Add(
		scene.Line{Points: []scene.Point{{X: small.X, Y: small.Bottom()}, {X: large.X, Y: large.Y}}, Style: style},
		scene.Line{Points: []scene.Point{{X: small.Right(), Y: small.Bottom()}, {X: large.Right(), Y: large.Y}}, Style: style},
	)
}

// outline marks boxes with a line that shows on any colour.
func (d *drawing) outline(boxes ...scene.Box) {
	for _, style := range []scene.Style{{Stroke: scene.Card, Thickness: 3.5}, {Stroke: scene.Ink, Thickness: 1.5}} {
		for _, box := range boxes {
			d.Add(scene.Rect{Box: box, Radius: 1, Style: style})
		}
	}
}

// drawField tints all the pixels that a cell depends on, if it is a pooled one.
func (d *drawing) drawField(c Cell) {
	if c.Map == featureMap || d.side(c.Map) == d.side(featureMap) {
		return
	}
	field := inspect.FieldOf(d.network.Plan(), inspect.Place{Layer: c.Map - 1, X: c.X, Y: c.Y}, 0)
	for _, rows := range inspect.Runs(field.Rows) {
		for _, columns := range inspect.Runs(field.Columns) {
			box := d.cellBox(Cell{inputMap, columns.From, rows.From})
			box.Width, box.Height = box.Width*float64(columns.To-columns.From), box.Height*float64(rows.To-rows.From)
			d.Add(scene.Rect{Box: box, Style: scene.Style{Fill: scene.Accent.Faded(0.25), Stroke: scene.Accent}})
		}
	}
}
