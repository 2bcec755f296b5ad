package kernel

// Factor is the left side, a, of the matrix products a·b and aᵀ·b.
//
// Most of a handwritten digit is blank, and most outputs of a relu are zero.
// A Factor looks at its numbers once and, where it pays, lists those that are
// not zero, so that both products can skip the rest.
//
// The zero value is ready for Set. A Factor refers to the numbers that it was
// given: leave them unchanged until its last product.
type Factor struct {
	view       View
	sparse     sparse
	isSparse   bool
	rows, cols []uint32 // the view's offsets, when Set made them
	work       *panel
}

// sparse lists the non-zero elements of a matrix. Those of row i are
// terms[starts[i]:starts[i+1]], filled up with zeros to whole groups.
type sparse struct {
	terms  []term
	starts []uint32
}

type term struct {
	col   uint32
	value float32
}

func (s *sparse) row(i int) []term {
	return s.terms[s.starts[i]:s.starts[i+1]]
}

// panel is scratch space for a slice of b, small enough to stay in the
// processor's first cache.
type panel struct {
	b       [panelDepth * pair]float32
	offsets [panelDepth]uint32 // of the columns of a that meet these rows of b
}

const (
	panelDepth = 256

	// termGroup is how many terms of a sparse product are handled together.
	termGroup = 4

	// tileRows is how many rows of a dense product are computed together.
	tileRows = 4

	// maxDensity is the share of non-zeros above which the dense product is faster.
	maxDensity = 0.55
)

// Set makes a the matrix m.
func (a *Factor) Set(m Matrix) {
	require(m.whole() && m.Starts == nil)
	a.rows, a.cols = multiples(a.rows, m.Rows, m.Stride), multiples(a.cols, m.Cols, 1)
	a.SetView(View{m.Data, a.rows, a.cols})

	s := &a.sparse
	s.terms, s.starts = grow(s.terms, m.Rows*(m.Cols+termGroup)+8), grow(s.starts, m.Rows+1)
	n := 0
	for i := range m.Rows {
		n += active.findTerms(s.terms[n:], m.Row(i))
		*(*[termGroup]term)(s.terms[n:]) = [termGroup]term{}
		n = roundUp(n, termGroup)
		s.starts[i+1] = uint32(n)
		if i >= tileRows-1 && float32(n) > maxDensity*float32((i+1)*m.Cols) {
			return
		}
	}
	a.isSparse = true
}

// SetView makes a the matrix v, taken to be dense.
func (a *Factor) SetView(v View) {
	require(v.whole(1))
	a.view, a.isSparse = v, false
	if a.work == nil {
		a.work = new(panel)
	}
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
func AddProduct(c Matrix, a *Factor, b Matrix) {
	require(c.whole() && b.padded() && c.Rows == len(a.view.Rows) && b.Rows == len(a.view.Cols) && c.Cols == b.Cols)
	if a.isSparse {
		active.addSparse(c, &a.sparse, b)
	} else {
		active.addDense(c, a.view, b, a.work)
	}
}

// AddTransposedProduct computes c += aᵀ·b, where c is [Padded].
func AddTransposedProduct(c Matrix, a *Factor, b Matrix) {
	require(c.padded() && b.whole() && c.Rows == len(a.view.Cols) && b.Rows == len(a.view.Rows) && c.Cols == b.Cols)
	if a.isSparse {
		active.addSparseTransposed(c, &a.sparse, b)
	} else {
		active.addDense(c, a.view.T(), b, a.work)
	}
}

// grow returns s with length n, and allocates only if s is too small.
func grow[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n)
	}
	return s[:n]
}
