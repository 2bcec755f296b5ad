package kernel

// Operand is the left side, a, of the matrix products a·b and aᵀ·b.
//
// Most of a handwritten digit is blank, and most outputs of a relu are zero.
// An Operand looks at its numbers once and, where it pays, lists those that are
// not zero, so that both products can skip the rest.
//
// The zero value is ready for Set. An Operand refers to the numbers that it was
// given: leave them unchanged until its last product.
type Operand struct {
	Interrupt *Interrupt // which may abandon Set and the products

	rows, cols             int
	isSparse               bool
	sparse                 sparseMatrix
	view                   View
	rowOffsets, colOffsets []uint32 // of the view, when Set made it
	work                   *panel
	lister                 inkLister
}

// panel is scratch space for a slice of b, small enough to stay in the
// processor's first cache.
type panel struct {
	b       [panelDepth * pair]float32
	offsets [panelDepth]uint32 // of the columns of a that meet these rows of b

	interrupt *Interrupt
}

const (
	panelDepth = 256

	// tileRows is how many rows of a dense product are computed together.
	tileRows = 4

	// The dense product is the faster if there are at least minDenseRows rows to
	// repay copying b, and more than maxDensity of the numbers are not zero.
	minDenseRows = 16
	maxDensity   = 0.65
)

// Set makes a the matrix m.
func (a *Operand) Set(m Matrix) {
	require(m.inBounds() && m.Starts == nil)
	a.rows, a.cols, a.isSparse = m.Rows, m.Cols, true
	a.sparse.reserve(m.Rows, m.Cols, a.Interrupt)
	for i := 0; i < m.Rows && a.Interrupt.Allows(m.Cols*NumberWork); i++ {
		n := a.sparse.close(i, active.findNonZeros(a.sparse.free(i), m.Row(i)))
		if m.Rows >= minDenseRows && i >= 3 && float32(n) > maxDensity*float32((i+1)*m.Cols) {
			a.rowOffsets = multiples(a.rowOffsets, m.Rows, m.Stride)
			a.colOffsets = multiples(a.colOffsets, m.Cols, 1)
			a.SetView(View{m.Data, a.rowOffsets, a.colOffsets})
			return
		}
	}
}

// SetView makes a the matrix v, taken to be dense.
func (a *Operand) SetView(v View) {
	require(v.inBounds(1))
	if a.work == nil {
		a.work = new(panel) // allocated alone, it is aligned, and no vector in it straddles two cache lines
	}
	a.work.interrupt = a.Interrupt
	a.view, a.rows, a.cols, a.isSparse = v, len(v.Rows), len(v.Cols), false
}

// multiples returns 0, step, 2·step, … in table, which may hold them already.
func multiples(table []uint32, n, step int) []uint32 {
	if len(table) == n && table[n-1] == uint32((n-1)*step) {
		return table
	}
	table = grow(table, n)
	for i := range table {
		table[i] = uint32(i * step)
	}
	return table
}

// AddProduct computes c += a·b, where b is [Padded].
func AddProduct(c Matrix, a *Operand, b Matrix) {
	require(c.inBounds() && b.padded() && c.Rows == a.rows && b.Rows == a.cols && c.Cols == b.Cols)
	if a.isSparse {
		active.addSparse(c, &a.sparse, b)
	} else {
		active.addDense(c, a.view, b, a.work)
	}
}

// AddTransposedProduct computes c += aᵀ·b, where c is [Padded].
func AddTransposedProduct(c Matrix, a *Operand, b Matrix) {
	require(c.padded() && b.inBounds() && c.Rows == a.cols && b.Rows == a.rows && c.Cols == b.Cols)
	if a.isSparse {
		active.addSparseTransposed(c, &a.sparse, b)
	} else {
		active.addDense(c, a.view.T(), b, a.work)
	}
}
