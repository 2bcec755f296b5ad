package kernel

// The functions in this file treat each column of a matrix alone. Their matrices
// have one shape and no gaps, and a slice holds one number for each column.
// A result must not overwrite an input.

// RowsAtOnce is how many rows [AddRows] adds together. A matrix that is
// cut at multiples of it has the same sum to the last bit.
const RowsAtOnce = 4

// AddRows adds every row of m to sum.
func AddRows(sum []float32, m Matrix) {
	active.addRows(perColumn(m, sum), sameShape(m, m))
}

// AddRowProducts adds a·b, element by element, to sum for every row.
func AddRowProducts(sum []float32, a, b Matrix) {
	active.addRowProducts(perColumn(a, sum), sameShape(a, a), sameShape(a, b))
}

// Scale computes y = x·scale + shift.
func Scale(y, x Matrix, scale, shift []float32) {
	active.scale(sameShape(x, y), sameShape(x, x), perColumn(x, scale), perColumn(x, shift))
}

// Mix computes y = a·scaleA + b·scaleB + shift.
func Mix(y, a, b Matrix, scaleA, scaleB, shift []float32) {
	active.mix(sameShape(a, y), sameShape(a, a), sameShape(a, b),
		perColumn(a, scaleA), perColumn(a, scaleB), perColumn(a, shift))
}

// perColumn returns a number of s for each column of m, having checked for slack.
func perColumn(m Matrix, s []float32) []float32 {
	require(hasSlack(s))
	return s[:m.Cols]
}

// sameShape returns m, having checked that it has the shape of model and no gaps.
func sameShape(model, m Matrix) Matrix {
	require(m.inBounds() && m.Starts == nil && m.Rows == model.Rows && m.Cols == model.Cols && m.Stride == m.Cols)
	return m
}
