package convolution

import (
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// Lengths in the picker, and the most rows that it has.
const (
	pitch      = 36 // from one filter to the next
	pickerRows = 2
)

// page is the learned filters that the picker has room for. If there are others, its last slot leads to them.
type page struct{ columns, first, count int }

func (e *Explorer) page(width float64) page {
	columns := max(int(width/pitch), 1)
	if e.Filters() <= pickerRows*columns {
		return page{columns, 0, e.Filters()}
	}
	size := pickerRows*columns - 1
	first := e.filter() / size * size
	return page{columns, first, min(size, e.Filters()-first)}
}

func (p page) slot(i int) scene.Box {
	return scene.Box{X: float64(i % p.columns * pitch), Y: float64(i / p.columns * pitch), Width: pitch, Height: pitch}
}

// DrawPicker returns small pictures of the learned filters, each on a scale of its own.
func (e *Explorer) DrawPicker(frame scene.Frame) *scene.Scene {
	s := &scene.Scene{}
	if e.Filters() == 0 {
		return s
	}
	p, weights := e.page(frame.Width), inspect.Weights(e.network, FirstLayer(e.network.Plan()))
	size := weights.Width * weights.Height
	for i := range p.count {
		box, values := p.slot(i).Inset(4), weights.Values[(p.first+i)*size:][:size]
		s.Add(
			scene.Image{Box: box, Columns: weights.Width, Values: values, Full: largest(values)},
			scene.Rect{Box: box, Style: scene.Style{Stroke: scene.Rule}},
		)
	}
	chosen := p.slot(e.filter() - p.first).Inset(1.5)
	s.Add(scene.Rect{Box: chosen, Radius: 4, Style: scene.Style{Stroke: scene.Ink, Thickness: 2}})
	if s.Height = p.slot(p.count - 1).Bottom(); p.count < e.Filters() {
		s.Add(scene.Text{At: p.slot(p.count).Centre(), Words: "→", Size: 20, Colour: scene.Accent, Align: scene.Centre})
		s.Height = pickerRows * pitch
	}
	return s
}

// Pick chooses the filter at a point of a picker of some width.
func (e *Explorer) Pick(width float64, at scene.Point) {
	p := e.page(width)
	for i := range min(p.count+1, e.Filters()) {
		if p.slot(i).Contains(at) {
			e.StepFilter((p.first+i)%e.Filters() - e.filter())
		}
	}
}
