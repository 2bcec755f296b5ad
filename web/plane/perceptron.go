package plane

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
)

// correctMistake is the perceptron's learning rule. It finds the next training point that is classed
// wrongly, and moves the weights toward its features x if it is blue (t = 1), or away if it is orange (t = −1):
//
//	w += rate·t·x    b += rate·t
func (r *Run) correctMistake() {
	sums := r.sums(r.training.x)
	for ahead := range sums {
		i := (r.corrected + 1 + ahead) % len(sums)
		point := r.training.points[i]
		if (sums[i] > 0) == point.Blue {
			continue
		}
		step := float32(r.Rate) * point.sign()
		add(r.Network.Param(0, nn.Weight), step, r.training.input(i)...)
		add(r.Network.Param(0, nn.Bias), step, 1)
		r.corrected = i
		return
	}
}

func add(p *nn.Param, step float32, x ...float32) {
	values := p.Values()
	for i := range values {
		values[i] += step * x[i]
	}
	p.SetValues(values)
}

// separable reports whether one neuron can class all the examples rightly, which is when the perceptron's rule ends.
//
// By Gordan's theorem it cannot exactly when some weighted mean of the vectors t·(x, 1) is zero. That is a
// linear equation for each coordinate, and one more which says that the mean's weights sum to 1.
func (e examples) separable() bool {
	count, features := len(e.points), len(e.input(0))
	equations := make([][]float64, features+2)
	for row := range equations {
		equations[row] = make([]float64, count+1)
	}
	for i, p := range e.points {
		for row, x := range e.input(i) {
			equations[row][i] = float64(p.sign() * x)
		}
		equations[features][i], equations[features+1][i] = float64(p.sign()), 1
	}
	equations[features+1][count] = 1
	return !feasible(equations)
}

// feasible reports whether linear equations have a solution with no negative number. Each row has its
// coefficients and then its right side, which must not be negative. The rows are overwritten.
//
// This is the first phase of the simplex method, which minimises the sum of what the equations fall short by.
func feasible(rows [][]float64) bool {
	const tiny, mostPivots = 1e-9, 1000 // the limit only guards against a cycle: some tens are enough
	right := len(rows[0]) - 1
	shortfall := make([]float64, right+1)
	for _, row := range rows {
		addRow(shortfall, row, 1)
	}
	for range mostPivots {
		column := 0 // of the unknown that lowers the shortfall fastest
		for j := range right {
			if shortfall[j] > shortfall[column] {
				column = j
			}
		}
		pivot, room := -1, math.Inf(1) // the row that lets it grow least
		for i, row := range rows {
			if row[column] > tiny && row[right]/row[column] < room {
				pivot, room = i, row[right]/row[column]
			}
		}
		if shortfall[column] <= tiny || pivot < 0 {
			break
		}
		for i, row := range append(rows, shortfall) {
			if i != pivot {
				addRow(row, rows[pivot], -row[column]/rows[pivot][column])
			}
		}
	}
	return shortfall[right] <= tiny
}

func addRow(to, row []float64, factor float64) {
	for j := range to {
		to[j] += factor * row[j]
	}
}
