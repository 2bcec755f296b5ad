package diagram

import (
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// Working draws a neuron's inputs, weights and terms side by side, each with its name and a scale of its own.
func Working(frame scene.Frame, pictures []inspect.Picture, names []string) *scene.Scene {
	const nameHeight = 16
	s := new(scene.Scene)
	for i, picture := range pictures {
		cell := scene.Box{Width: frame.Width, Height: frame.Height - nameHeight}.Cell(3, 1, i, 0)
		g := fit(picture.Shape, min(cell.Width-8, 1.2*cell.Height), cell.Height, squareColumns(picture.Channels))
		g.X, g.Y, g.ByRow = cell.Centre().X-g.Width/2, cell.Centre().Y-g.Height/2, true
		g.draw(s, scaled(picture, largest(picture.Values)).Values, func(int) float32 { return 1 })
		s.Add(scene.Text{
			At: scene.Point{X: cell.Centre().X, Y: frame.Height - 6}, Words: names[i],
			Size: 11, Colour: scene.Quiet, Align: scene.Centre,
		})
	}
	return s
}

// squareColumns returns the side of the smallest square that has so many cells.
func squareColumns(cells int) (columns int) {
	for columns*columns < cells {
		columns++
	}
	return columns
}
