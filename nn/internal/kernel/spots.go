package kernel

// Spots is the gradient dy of a convolution's output, where that is mostly zero,
// as it is after pooling. For each filter it lists the patches that have a
// gradient. A patch is known by its corner: where it begins in the input.
type Spots struct {
	sparse sparse
	found  []term
	ends   []uint32
	last   int // the highest corner
}

// maxSpots is the share of non-zeros above which dense products are faster.
const maxSpots = 0.35

// Set lists the non-zeros of dy, which has a row for each corner and a column for
// each filter. It gives up, and returns false, if there are too many.
func (s *Spots) Set(dy Matrix, corners []uint32) bool {
	require(alike(dy, dy).Rows == len(corners))
	const block = 64 // rows between two looks at the count
	filters := uint32(dy.Cols)
	s.found = grow(s.found, int(maxSpots*float32(len(dy.Data)))+block*dy.Cols+termSlack)
	s.sparse.terms = grow(s.sparse.terms, len(s.found)+dy.Cols*termGroup)
	s.sparse.starts, s.ends = grow(s.sparse.starts, dy.Cols+1), grow(s.ends, dy.Cols)
	clear(s.ends)

	n := 0
	for row := 0; row < dy.Rows; row += block {
		from, to := row*dy.Cols, min(row+block, dy.Rows)*dy.Cols
		found := s.found[n:]
		found = found[:active.findTerms(found, dy.Data[from:to])]
		for i := range found {
			found[i].col += uint32(from)
			s.ends[found[i].col%filters]++
		}
		if n += len(found); float32(n) > maxSpots*float32(min(to+4*block*dy.Cols, len(dy.Data))) {
			return false
		}
	}

	// Sort the terms by filter, now that it is known how many each has.
	for filter, count := range s.ends {
		s.ends[filter] = s.sparse.starts[filter]
		s.sparse.close(filter, int(count))
	}
	for _, t := range s.found[:n] {
		row := t.col / filters
		end := &s.ends[t.col-row*filters]
		s.sparse.terms[*end] = term{corners[row], t.value}
		*end++
	}
	s.last = int(corners[len(corners)-1])
	return true
}

// Gather adds dy·x[corner:], for each of a filter's spots, to that filter's row
// of dw. It may leave anything in the filling of dw, which is [Padded].
func (s *Spots) Gather(dw Matrix, x []float32) {
	active.addSparse(dw, &s.sparse, s.runs(x, dw))
}

// Scatter adds dy times a filter's row of w to dx[corner:], for each of its spots.
func (s *Spots) Scatter(dx []float32, w Matrix) {
	active.addSparseTransposed(s.runs(dx, w), &s.sparse, w)
}

// runs returns the matrix whose row i is x[i:], as long as a row of w.
func (s *Spots) runs(x []float32, w Matrix) Matrix {
	m := Matrix{Data: x, Rows: s.last + 1, Cols: w.Cols, Stride: 1}
	require(m.whole() && w.padded() && w.Rows == len(s.ends))
	return m
}
