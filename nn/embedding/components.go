package embedding

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

const (
	mostComponents = 32
	iterations     = 8 // of the search for them
)

// space is the few directions in which some sketches vary most: their principal components.
type space struct {
	width int       // of a sketch
	mean  []float32 // of the sketches
	axes  []float32 // a row of width numbers for each direction, the widest first
}

func (s space) size() int { return min(s.width, mostComponents) }

// project returns the coordinates of one sketch.
func (s space) project(sketch []float32) []float32 {
	coordinates := make([]float32, s.size())
	for i := range coordinates {
		for j, a := range s.axes[i*s.width:][:s.width] {
			coordinates[i] += a * (sketch[j] - s.mean[j])
		}
	}
	return coordinates
}

// principalSpace finds the components by subspace iteration: it multiplies random axes by the covariance
// again and again, and keeps them at right angles. It returns the coordinates of the sketches too.
func principalSpace(sketches []float32, width int) (space, []float32) {
	s := space{width: width}
	x, scale := s.centre(sketches)
	var operand kernel.Operand
	operand.Set(x)
	covariance := kernel.Padded(width, width)
	kernel.AddTransposedProduct(covariance, &operand, x)

	s.axes = kernel.Floats(s.size() * width)
	random := rand.New(rand.NewPCG(2, 2))
	for i := range s.axes {
		s.axes[i] = random.Float32() - 0.5
	}
	for range iterations {
		s.axes = product(kernel.Shaped(s.axes, width), covariance)
		orthonormalize(s.axes, width)
	}

	var columns kernel.Matrix
	kernel.Transpose(&columns, kernel.Shaped(s.axes, width), 0, s.size())
	for i := range s.axes {
		s.axes[i] *= scale // which x has had already
	}
	return s, product(x, columns)
}

// centre finds the mean. It returns the sketches less that, times a scale that keeps their squares from overflowing.
func (s *space) centre(sketches []float32) (x kernel.Matrix, scale float32) {
	x, s.mean = kernel.Padded(len(sketches)/s.width, s.width), kernel.Floats(s.width)
	kernel.AddRows(s.mean, kernel.Shaped(sketches, s.width))
	for j := range s.mean {
		s.mean[j] /= float32(x.Rows)
	}
	largest := float32(1e-20)
	for _, v := range sketches {
		if v > largest {
			largest = v
		} else if -v > largest {
			largest = -v
		}
	}
	scale = 1 / largest
	for i := range x.Rows {
		row := x.Row(i)
		for j, mean := range s.mean {
			row[j] = (sketches[i*s.width+j] - mean) * scale
		}
	}
	return x, scale
}

// product returns a·b, row by row. b is padded.
func product(a, b kernel.Matrix) []float32 {
	var operand kernel.Operand
	operand.Set(a)
	c := kernel.Floats(a.Rows * b.Cols)
	kernel.AddProduct(kernel.Shaped(c, b.Cols), &operand, b)
	return c
}

// orthonormalize is the Gram–Schmidt process on rows. A row that adds no direction to those before it becomes zero.
func orthonormalize(rows []float32, width int) {
	for i := 0; i < len(rows); i += width {
		row := rows[i:][:width]
		before := dot(row, row)
		for j := 0; j < i; j += width {
			along := float32(dot(row, rows[j:]))
			for k, v := range rows[j:][:width] {
				row[k] -= along * v
			}
		}
		scale := float32(0)
		if left := dot(row, row); left > 1e-9*before && left > 1e-60 {
			scale = float32(1 / math.Sqrt(left))
		}
		for k := range row {
			row[k] *= scale
		}
	}
}

func dot(a, b []float32) (sum float64) {
	for i, v := range a {
		sum += float64(v) * float64(b[i])
	}
	return sum
}
