package kernel

// sparseMatrix lists the non-zero elements of a matrix, in the compressed sparse
// row (CSR) format. Those of row i are entries[starts[i]:starts[i+1]], padded with
// zeros to a multiple of entryGroup.
type sparseMatrix struct {
	entries []entry
	starts  []uint32

	interrupt *Interrupt // which may abandon a product
}

// entry is one element of a row.
type entry struct {
	col   uint32
	value float32
}

const (
	// entryGroup is how many entries of a sparse product are handled together.
	entryGroup = 4

	// entrySlack is how many entries beyond the last may be overwritten in finding them.
	entrySlack = 8
)

func (s *sparseMatrix) row(i int) []entry {
	return s.entries[s.starts[i]:s.starts[i+1]]
}

// allows reports whether a product may go on to row i, each of whose entries meets so many numbers.
func (s *sparseMatrix) allows(i, width int) bool {
	return s.interrupt.Going() && s.interrupt.Allows(int(s.starts[i+1]-s.starts[i])*width)
}

// reserve makes room for any matrix of this size.
func (s *sparseMatrix) reserve(rows, cols int, interrupt *Interrupt) {
	s.interrupt = interrupt
	s.entries, s.starts = grow(s.entries, rows*(cols+entryGroup)+entrySlack), grow(s.starts, rows+1)
}

// free returns where the entries of row i go, once the row before it has been closed.
func (s *sparseMatrix) free(i int) []entry { return s.entries[s.starts[i]:] }

// close ends row i after count entries, and returns how many there are in all.
func (s *sparseMatrix) close(i, count int) int {
	*(*[entryGroup]entry)(s.free(i)[count:]) = [entryGroup]entry{}
	s.starts[i+1] = s.starts[i] + uint32(roundUp(count, entryGroup))
	return int(s.starts[i+1])
}

// grow returns s with length n, and allocates only if s is too small.
func grow[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n)
	}
	return s[:n]
}

// NonZeroMask returns a word in which bit i is set if x[i] is not zero. x may have
// up to 64 numbers.
func NonZeroMask(x []float32) uint64 {
	require(len(x) <= 64 && hasSlack(x))
	return active.nonZeroMask(x)
}

// SparseGradient is the gradient dy of a convolution's output, where that is mostly
// zero, as it is after max pooling. For each filter it lists the patches that have
// a gradient. A patch is known by its corner: the index at which it begins in x.
type SparseGradient struct {
	Interrupt *Interrupt // which may abandon Set and the products

	sparse sparseMatrix // a row for each filter, and a column for each index in x
	found  []entry      // the non-zeros, in the order of dy
	ends   []uint32     // for each filter, first its count, and then where its next entry goes
	last   int          // the highest corner
}

// maxGradientDensity is the share of non-zeros above which dense products are faster.
const maxGradientDensity = 0.35

// Set lists the non-zeros of dy, which has a row for each corner and a column for
// each filter. It gives up, and returns false, if there are too many or it is interrupted.
func (s *SparseGradient) Set(dy Matrix, corners []uint32) bool {
	require(sameShape(dy, dy).Rows == len(corners))
	const block = 64 // rows to read between checks of the count
	filters := uint32(dy.Cols)
	s.found = grow(s.found, int(maxGradientDensity*float32(len(dy.Data)))+block*dy.Cols+entrySlack)
	s.sparse.entries = grow(s.sparse.entries, len(s.found)+dy.Cols*entryGroup)
	s.sparse.starts, s.ends = grow(s.sparse.starts, dy.Cols+1), grow(s.ends, dy.Cols)
	s.sparse.interrupt = s.Interrupt
	clear(s.ends)

	n := 0
	for row := 0; row < dy.Rows; row += block {
		from, to := row*dy.Cols, min(row+block, dy.Rows)*dy.Cols
		if !s.Interrupt.Allows((to - from) * NumberWork) {
			return false
		}
		found := s.found[n:]
		found = found[:active.findNonZeros(found, dy.Data[from:to])]
		for i := range found {
			found[i].col += uint32(from)
			s.ends[found[i].col%filters]++
		}
		n += len(found)
		// Give up early if the density would be too high even after four blocks of zeros.
		if float32(n) > maxGradientDensity*float32(min(to+4*block*dy.Cols, len(dy.Data))) {
			return false
		}
	}

	// A counting sort puts the entries in order of filter.
	for filter, count := range s.ends {
		s.ends[filter] = s.sparse.starts[filter]
		s.sparse.close(filter, int(count))
	}
	s.Interrupt.InParts(n, 1, 4*NumberWork, func(from, to int) { s.place(s.found[from:to], corners) })
	s.last = int(corners[len(corners)-1])
	return s.Interrupt.Going()
}

// place adds non-zeros to the ends of their filters' rows.
func (s *SparseGradient) place(found []entry, corners []uint32) {
	filters := uint32(len(s.ends))
	for _, t := range found {
		row := t.col / filters
		end := &s.ends[t.col-row*filters]
		s.sparse.entries[*end] = entry{corners[row], t.value}
		*end++
	}
}

// Gather adds dy·x[corner:], for each of a filter's entries, to that filter's row
// of dw. It may leave anything in the padding of dw, which is [Padded].
func (s *SparseGradient) Gather(dw Matrix, x []float32) {
	active.addSparse(dw, &s.sparse, s.overlappingRows(x, dw))
}

// Scatter adds dy times a filter's row of w to dx[corner:], for each of its entries.
func (s *SparseGradient) Scatter(dx []float32, w Matrix) {
	active.addSparseTransposed(s.overlappingRows(dx, w), &s.sparse, w)
}

// overlappingRows returns the matrix whose row i is x[i:], as long as a row of w.
func (s *SparseGradient) overlappingRows(x []float32, w Matrix) Matrix {
	m := Matrix{Data: x, Rows: s.last + 1, Cols: w.Cols, Stride: 1}
	require(m.inBounds() && w.padded() && w.Rows == len(s.ends))
	return m
}
