package kernel

const (
	// slack is the room after every slice: the most that a loop reads at once.
	slack = 32

	// pair is the width of two vectors, the unit in which products take columns.
	pair = 2 * lanes
)

// Floats returns n zeros, followed by the slack that kernels need.
func Floats(n int) []float32 {
	return make([]float32, n, n+slack)
}

// Resize returns n numbers and their slack, in s if it has the room.
// Their values are arbitrary.
func Resize(s []float32, n int) []float32 {
	if n+slack > cap(s) {
		return Floats(n)
	}
	return s[:n]
}

func hasSlack(s []float32) bool { return cap(s)-len(s) >= slack }

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// Matrix is a table of numbers stored row by row.
type Matrix struct {
	Data       []float32
	Rows, Cols int
	Stride     int // distance in Data from one row to the next

	// Starts, if not nil, replaces Stride: row i begins at Data[Starts[i]].
	// It must ascend. Rows may overlap.
	Starts []uint32
}

// Shaped lays rows of cols numbers over data, with no gaps.
func Shaped(data []float32, cols int) Matrix {
	return Matrix{Data: data, Rows: len(data) / cols, Cols: cols, Stride: cols}
}

// Padded returns a matrix of zeros whose rows are padded to a whole number
// of vector pairs. Weights and their gradients are stored so. The padding must stay zero.
func Padded(rows, cols int) Matrix {
	stride := roundUp(cols, pair)
	return Matrix{Data: Floats(rows * stride), Rows: rows, Cols: cols, Stride: stride}
}

// Row returns row i, which tentWeights m's memory.
func (m *Matrix) Row(i int) []float32 {
	return m.Data[m.start(i):][:m.Cols]
}

func (m *Matrix) start(i int) int {
	if m.Starts != nil {
		return int(m.Starts[i])
	}
	return i * m.Stride
}

// inBounds reports whether Data holds every row, and has its slack.
func (m *Matrix) inBounds() bool {
	return m.start(m.Rows-1)+m.Cols <= len(m.Data) && hasSlack(m.Data)
}

func (m *Matrix) padded() bool {
	return m.inBounds() && m.Starts == nil && m.Stride == roundUp(m.Cols, pair)
}

// Fit makes m a [Padded] matrix of this size, unless it is one already.
func (m *Matrix) Fit(rows, cols int) {
	if m.Rows != rows || m.Cols != cols {
		*m = Padded(rows, cols)
	}
}

// Transpose sets t to the transpose of n rows of m, beginning with row `from`.
func Transpose(t *Matrix, m Matrix, from, n int) {
	t.Fit(m.Cols, n)
	m.Data, m.Rows = m.Data[from*m.Stride:], n
	require(m.inBounds() && m.Starts == nil)
	active.transpose(*t, m)
}

// AddTransposed adds the transpose of t to the rows of m that begin with row `from`.
func AddTransposed(m Matrix, from int, t Matrix) {
	for i := range t.Cols {
		row, column := m.Row(from+i), t.Data[i:]
		for j := range row {
			row[j] += column[j*t.Stride]
		}
	}
}

// Repeat fills y with copies of pattern.
func Repeat(y, pattern []float32) {
	for n := copy(y, pattern); n < len(y); n *= 2 {
		copy(y[n:], y[:n])
	}
}

// View is a matrix whose element (i, j) is Data[Rows[i]+Cols[j]]. Two tables of
// offsets can describe an ordinary matrix, its transpose, or all the patches of
// an image, without copying a number. Both tables must ascend.
type View struct {
	Data       []float32
	Rows, Cols []uint32
}

// T returns the transpose of v.
func (v View) T() View {
	return View{v.Data, v.Cols, v.Rows}
}

// inBounds reports whether Data holds width numbers at every element.
func (v View) inBounds(width int) bool {
	return int(v.Rows[len(v.Rows)-1]+v.Cols[len(v.Cols)-1])+width <= len(v.Data) && hasSlack(v.Data)
}
