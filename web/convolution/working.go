package convolution

import (
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/scene"
)

// A grid's cell shows its number from leastCell wide, and the zero before the point too from roomyCell.
const leastCell, roomyCell = 18, 42

// pale is the most colour that a cell may have, if its number is to be read.
const pale = 0.6

// drawProducts shows patch × filter = products, and their sum, for a cell of the feature map.
func (d *drawing) drawProducts(c Cell) {
	n, grids, side := d.neuron(c), d.layout.grids, d.step(0).Window
	weight := largest(n.Weights.Values)
	d.drawGrid(grids[0], side, n.Inputs.Values, d.full(inputMap), true)
	d.drawGrid(grids[1], side, n.Weights.Values, weight, false)
	d.drawGrid(grids[2], side, n.Products.Values, weight*d.full(inputMap), false)
	d.outline(grids[0])
	d.label(grids[0], tr("patch"))
	d.label(grids[1], tr("filter"))
	d.label(grids[2], tr("products"))
	for i, sign := range []string{"×", "="} {
		at := scene.Point{X: grids[i].Right() + signRoom/2, Y: grids[i].Centre().Y}
		d.Add(scene.Text{At: at, Words: sign, Size: 18, Colour: scene.Quiet, Align: scene.Centre})
	}

	// The result has a fixed place, so that it can be read while it changes.
	size := min(max(grids[0].Width/8, 14), 19)
	result := scene.Box{Y: grids[2].Bottom() + labelRoom, Width: 4.5 * size, Height: sumRoom - 2}
	result.X = grids[2].Centre().X - result.Width/2
	sum := addition(n)
	d.Add(
		scene.Text{At: scene.Point{X: result.X - 8, Y: result.Centre().Y}, Words: sum, Size: size, Align: scene.Right},
		scene.Rect{Box: result, Style: scene.Style{Fill: scene.Signed(pale * share(d.value(c), d.full(featureMap)))}},
		scene.Text{At: result.Centre(), Words: number(d.value(c)), Size: size, Align: scene.Centre, Bold: true},
	)
	d.outline(result)
}

// drawGrid shows numbers as coloured cells, and in figures if there is room. Positive ones may be coloured as ink.
func (d *drawing) drawGrid(box scene.Box, side int, values []float32, full float32, asInk bool) {
	image := scene.Image{Box: box, Columns: side, Values: values, Full: full / pale}
	if asInk {
		image.Above, image.Full = scene.Ink, full/0.9
	}
	d.Add(image)
	width := box.Width / float64(side)
	if width >= leastCell {
		for i := range values {
			d.Add(scene.Rect{Box: box.Cell(side, side, i%side, i/side), Style: scene.Style{Stroke: scene.Quiet.Faded(0.2)}})
		}
		for i, v := range values {
			d.Add(figures(box.Cell(side, side, i%side, i/side), v, asInk && v > 0.6*full))
		}
	}
	d.Add(scene.Rect{Box: box, Style: scene.Style{Stroke: scene.Quiet.Faded(0.4)}})
}

// figures writes a number in a cell, which may be dark with ink.
func figures(cell scene.Box, v float32, onInk bool) scene.Text {
	text := scene.Text{At: cell.Centre(), Words: number(v), Size: min(0.28*cell.Width, 20), Align: scene.Centre}
	if cell.Width < roomyCell {
		if sign, fraction, ok := strings.Cut(text.Words, "0."); ok && (sign == "" || sign == "−") {
			text.Words = sign + "." + fraction
		}
		text.Size = min(1.45*cell.Width/float64(max(len([]rune(text.Words)), 4)), 12)
	}
	if onInk {
		text.Colour = scene.Card
	} else if v == 0 {
		text.Colour = scene.Quiet
	}
	return text
}

func (d *drawing) label(box scene.Box, words string) {
	at := scene.Point{X: box.Centre().X, Y: box.Bottom() + labelRoom/2}
	d.Add(scene.Text{At: at, Words: words, Size: min(max(box.Width/9, 12), 16), Colour: scene.Quiet, Align: scene.Centre})
}

// drawPool shows the window that a pool makes one cell from, and marks the cell in it that is being followed.
func (d *drawing) drawPool(from, to Cell) {
	box, w := d.layout.working[to.Map], d.windowOf(to)
	d.drawGrid(box, w.side, d.inputs(to), d.full(from.Map), false)
	d.outline(box.Cell(w.side, w.side, from.X-w.left, from.Y-w.top))
	d.label(box, d.equation(from, to))
}

// drawCurve plots the activation over the range of its input, with a dot for one cell.
func (d *drawing) drawCurve(from, to Cell) {
	box := d.layout.working[to.Map]
	plot, centre := box.Inset(6), box.Centre()
	across := d.full(from.Map)
	xs, ys := graph(d.step(from.Map).Layer, across)
	up := largest(ys)
	place := func(x, y float32) scene.Point {
		return scene.Point{X: centre.X + share(x, across)*plot.Width/2, Y: centre.Y - share(y, up)*plot.Height/2}
	}
	var curve []scene.Point
	for i, x := range xs {
		curve = append(curve, place(x, ys[i]))
	}
	x, y := d.value(from), d.value(to)
	axis, guide := scene.Style{Stroke: scene.Quiet.Faded(0.4)}, scene.Style{Stroke: scene.Quiet, Dashed: true}
	d.Add(
		scene.Line{Points: []scene.Point{{X: box.X, Y: centre.Y}, {X: box.Right(), Y: centre.Y}}, Style: axis},
		scene.Line{Points: []scene.Point{{X: centre.X, Y: box.Y}, {X: centre.X, Y: box.Bottom()}}, Style: axis},
		scene.Line{Points: []scene.Point{place(x, 0), place(x, y), place(0, y)}, Style: guide},
		scene.Line{Points: curve, Style: scene.Style{Stroke: scene.Positive, Thickness: 2.5}},
		scene.Circle{Centre: place(x, y), Radius: 5, Style: scene.Style{Fill: scene.Ink, Stroke: scene.Card, Thickness: 1.5}},
	)
	d.label(box, d.equation(from, to))
}

// share returns v/full, kept from −1 to 1. A network that has diverged may make that no number, which gives 0.
func share(v, full float32) float64 {
	if ratio := float64(v / full); ratio > 0 || ratio < 0 {
		return min(max(ratio, -1), 1)
	}
	return 0
}

// graph returns points of an activation, from −reach to reach.
func graph(activation nn.Layer, reach float32) (xs, ys []float32) {
	const half = 24
	for i := -half; i <= half; i++ {
		xs = append(xs, reach*float32(i)/half)
	}
	return xs, build(nn.Vector(len(xs)), nn.Layers{activation}).TraceNumbers(xs).Values[1]
}
