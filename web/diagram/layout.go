package diagram

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/scene"
)

// Layout is where a network goes in a frame. It depends on no value, so nothing moves as the input or the weights change.
type Layout struct {
	Down     bool        // the signal runs downward, and not from left to right
	Height   float64     // that it needs when it runs downward
	Grids    []Grid      // for each layer
	Captions []scene.Box // for each layer
	Labels   scene.Box   // beside the outputs; empty if they are too many to be named
	Answer   scene.Box
	Loupe    scene.Box // for the chosen map, enlarged; empty if there is no room
}

const (
	margin        = 4
	captionHeight = 34
	captionWidth  = 72 // when the signal runs downward
	numberWidth   = 34 // of an output's value
	poolGap       = 0.5
	poolSize      = 0.72
)

// Arrange lays a network out. nameWidth is how many letters the longest name of an output has.
func Arrange(layers []Layer, width, height float64, nameWidth int) Layout {
	names := min(8+7.8*float64(nameWidth), 0.12*width)
	if width < max(460, 190+names+54*float64(len(layers)-2)) {
		return arrangeDown(layers, width, height, nameWidth)
	}
	return arrangeAcross(layers, width, height, names)
}

func arrangeAcross(layers []Layer, width, height, names float64) Layout {
	last := len(layers) - 1
	top := float64(captionHeight + 2*margin)
	room := height - top - margin
	side := min(0.7*room, width*max(0.29-0.025*float64(last), 0.1))
	answer := min(max(0.4*side+names, 64), 0.15*width)

	outputs := fit(layers[last].Out, 0.08*width, room, 0)
	labels := 0.0
	if outputs.Columns == 1 && outputs.pitch() >= 10 {
		labels = names + numberWidth
	}
	free := width - 2*margin - side - outputs.Width - labels - answer
	thickness := min(0.6*free/max(float64(last-1)-(1-poolSize)*pools(layers), 1), 0.3*free)
	l := Layout{Grids: append(fitAll(layers[:last], side, thickness, room), outputs)}
	spread(l.Grids, layers, margin, width-margin-answer-labels, top+room/2)

	outputs = l.Grids[last]
	if labels > 0 {
		l.Labels = scene.Box{X: outputs.Right(), Y: outputs.Y, Width: labels, Height: outputs.Height}
	}
	l.Answer = scene.Box{X: width - margin - answer, Y: top + room/2 - 55, Width: answer, Height: 110}
	if input := l.Grids[0]; input.Y-top >= 90 {
		loupe := min(side, input.Y-top-30)
		l.Loupe = scene.Box{X: input.Centre().X - loupe/2, Y: input.Bottom() + 26, Width: loupe, Height: loupe}
	}
	for i, g := range l.Grids {
		centre := g.Centre().X
		reach := 2 * min(centre, width-centre)
		if i > 0 {
			reach = min(reach, centre-l.Grids[i-1].Centre().X)
		}
		if i < last {
			reach = min(reach, l.Grids[i+1].Centre().X-centre)
		}
		l.Captions = append(l.Captions, scene.Box{X: centre - reach/2, Y: margin, Width: reach, Height: captionHeight})
	}
	return l
}

// arrangeDown lays the network out from left to right, and then swaps the axes.
func arrangeDown(layers []Layer, width, height float64, nameWidth int) Layout {
	const labels, answer = 30, 84
	last, room := len(layers)-1, width-captionWidth-margin
	gaps := float64(last) - (1-poolGap)*pools(layers)
	spacing := min(max(4/gaps, 0.56), 1) // a deep network draws closer together, so as to fit one screen
	l := Layout{Down: true, Grids: fitAll(layers, spacing*min(0.45*room, 140), max(0.17*room, 44), room)}
	l.Height = 2*margin + labels + answer + 48*spacing*gaps
	for _, g := range l.Grids {
		l.Height += g.Width
	}
	l.Height = max(l.Height, 420)
	height = max(height, l.Height)
	spread(l.Grids, layers, margin, height-margin-answer-labels, captionWidth+room/2)
	for i, g := range l.Grids {
		box := scene.Box{X: g.Y, Y: g.X, Width: g.Height, Height: g.Width}
		l.Grids[i] = Grid{Box: box, Shape: g.Shape, Columns: g.Rows, Rows: g.Columns, ByRow: true}
		l.Captions = append(l.Captions, scene.Box{Y: box.Centre().Y - 14, Width: captionWidth - margin, Height: 28})
	}
	outputs := l.Grids[last]
	if outputs.Rows == 1 && outputs.pitch() >= min(7*float64(nameWidth), 36) {
		l.Labels = scene.Box{X: outputs.X, Y: outputs.Bottom(), Width: outputs.Width, Height: labels}
	}
	l.Answer = scene.Box{X: captionWidth, Y: height - margin - answer, Width: room, Height: answer}
	return l
}

func pools(layers []Layer) (count float64) {
	for _, layer := range layers {
		if layer.isPool() {
			count++
		}
	}
	return count
}

// fitAll sizes the input and the layers after it. A pool's maps are in the same order as those that it shrinks.
func fitAll(layers []Layer, side, width, height float64) []Grid {
	grids := []Grid{{Box: scene.Box{Width: side, Height: side}, Shape: layers[0].Out, Columns: 1, Rows: 1}}
	for i, layer := range layers[1:] {
		if before := grids[i]; layer.isPool() {
			grids = append(grids, fit(layer.Out, poolSize*min(before.Width, width), height, before.Columns))
		} else {
			grids = append(grids, fit(layer.Out, width, height, 0))
		}
	}
	return grids
}

// fit returns a grid that is no larger than a width and a height. Unless it is told how many
// columns to have, it has the fewest in which the units are large enough.
func fit(shape nn.Shape, width, height float64, columns int) Grid {
	count, most := shape.Channels, 44.0
	if shape.Width > 1 {
		most = 110
	}
	rows := func(columns int) int { return (count + columns - 1) / columns }
	pitch := func(columns int) float64 { return min(width/float64(columns), height/float64(rows(columns)), most) }
	if columns == 0 {
		var enough float64
		for columns := 1; columns <= count; columns++ {
			enough = max(enough, 0.85*pitch(columns))
		}
		switch {
		case shape.Width > 1:
		case pitch(1) >= 7: // a list of neurons reads best as one column
			enough = 0
		default:
			enough = min(enough, 12)
		}
		for columns = 1; pitch(columns) < enough; {
			columns++
		}
	}
	box := scene.Box{Width: pitch(columns) * float64(columns), Height: pitch(columns) * float64(rows(columns))}
	return Grid{Box: box, Shape: shape, Columns: columns, Rows: rows(columns)}
}

// spread places grids from left to right, centred on a line. The gaps are equal, except that a pool stays close to its input.
func spread(grids []Grid, layers []Layer, left, right, middle float64) {
	free := right - left
	for _, g := range grids {
		free -= g.Width
	}
	gap := free / (float64(len(grids)-1) - (1-poolGap)*pools(layers))
	for i := range grids {
		if layers[i].isPool() {
			left -= (1 - poolGap) * gap
		}
		grids[i].X, grids[i].Y = left, middle-grids[i].Height/2
		left += grids[i].Width + gap
	}
}
