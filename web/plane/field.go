package plane

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/scene"
)

// Neuron is a place in the network. Column 0 has the inputs, and the last has the output.
type Neuron struct{ Column, Row int }

// columns returns how many neurons each column has.
func (s Settings) columns() []int { return append(append([]int{len(s.Features)}, s.Layers...), 1) }

func (s Settings) output() Neuron { return Neuron{len(s.Layers) + 1, 0} }

// denseLayer returns the index, among the network's layers, of the one that has a column's weights.
func (s Settings) denseLayer(column int) int {
	if s.Activation == linear {
		return column - 1
	}
	return 2 * (column - 1)
}

// weightsInto returns a column's weights, neuron by neuron, and its biases.
func (r *Run) weightsInto(column int) (weights, biases []float32) {
	layer := r.denseLayer(column)
	return r.Network.Param(layer, nn.Weight).Values(), r.Network.Param(layer, nn.Bias).Values()
}

// field is a neuron's value at the centre of each cell of a square grid over the plane, row by
// row from the top. That of the output neuron is its weighted sum z.
type field []float32

// grid is the inputs at the centres of those cells.
type grid struct {
	side int
	x    []float32
}

func newGrid(features []Feature, side int) *grid {
	centre := func(cell int) float64 { return Reach * (float64(2*cell+1)/float64(side) - 1) }
	points := make([]Point, side*side)
	for i := range points {
		points[i] = Point{X: centre(i % side), Y: -centre(i / side)}
	}
	return &grid{side, inputs(features, points)}
}

// fields returns the field of each neuron in a column.
func (r *Run) fields(g *grid, column int) []field {
	values := g.x
	if column == r.output().Column {
		values = r.sums(g.x)
	} else if column > 0 {
		values = r.Network.LayerOutputs(g.x, r.denseLayer(column+1)-1)
	}
	fields := make([]field, r.columns()[column])
	for row := range fields {
		fields[row] = make(field, g.side*g.side)
		for cell := range fields[row] {
			fields[row][cell] = values[cell*len(fields)+row]
		}
	}
	return fields
}

// image shades a box with a neuron's field. The output is shown as 2p − 1, where p is the probability of blue.
func (r *Run) image(n Neuron, f field, box scene.Box, side int, strength float64) scene.Image {
	image := scene.Image{
		Box: box, Columns: side, Values: f, Full: 1, Smooth: true,
		Above: scene.Positive.Faded(strength), Below: scene.Negative.Faded(strength),
	}
	if n != r.output() {
		for _, v := range f {
			if v > image.Full || -v > image.Full {
				image.Full = max(v, -v)
			}
		}
		return image
	}
	scale := float32(0.5) // 2·sigmoid(z) − 1 = tanh(z/2)
	if r.Rule == Perceptron {
		scale = f.sharpness(side)
	}
	scaled := make([]float32, len(f))
	for i, z := range f {
		scaled[i] = scale * z
	}
	image.Values = nn.Layer{Kind: nn.Tanh}.Activate(scaled...)
	return image
}

// sharpness returns the factor that makes tanh a step about one cell wide. A perceptron
// says only yes or no, but a true step would show the corners of the cells.
func (f field) sharpness(side int) float32 {
	steepest := 1e-9
	for i := side; i < len(f); i++ {
		if i%side > 0 {
			steepest = max(steepest, math.Abs(float64(f[i]-f[i-1]))+math.Abs(float64(f[i]-f[i-side])))
		}
	}
	return float32(2 / steepest)
}

// contour returns the line along which a field is zero, in short pieces, by marching squares.
func (f field) contour(box scene.Box, side int, style scene.Style) (pieces []scene.Shape) {
	centre := func(cell int) scene.Point { return box.Cell(side, side, cell%side, cell/side).Centre() }
	for cell := range len(f) - side {
		if cell%side == side-1 {
			continue
		}
		corners := [...]int{cell, cell + 1, cell + side + 1, cell + side, cell}
		var crossings []scene.Point
		for i, from := range corners[:4] {
			if to := corners[i+1]; (f[from] > 0) != (f[to] > 0) {
				crossings = append(crossings, centre(from).Toward(centre(to), float64(f[from]/(f[from]-f[to]))))
			}
		}
		for ; len(crossings) > 0; crossings = crossings[2:] {
			pieces = append(pieces, scene.Line{Points: crossings[:2], Style: style})
		}
	}
	return pieces
}
