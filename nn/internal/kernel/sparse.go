package kernel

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

const (
	// termGroup is how many terms of a sparse product are handled together.
	termGroup = 4

	// termSlack is how many terms beyond the last may be overwritten in finding them.
	termSlack = 8
)

func (s *sparse) row(i int) []term {
	return s.terms[s.starts[i]:s.starts[i+1]]
}

// reserve makes room for any matrix of this size.
func (s *sparse) reserve(rows, cols int) {
	s.terms, s.starts = grow(s.terms, rows*(cols+termGroup)+termSlack), grow(s.starts, rows+1)
}

// free returns where the terms of row i go, once the row before it has been closed.
func (s *sparse) free(i int) []term { return s.terms[s.starts[i]:] }

// close ends row i after count terms, and returns how many there are in all.
func (s *sparse) close(i, count int) int {
	*(*[termGroup]term)(s.free(i)[count:]) = [termGroup]term{}
	s.starts[i+1] = s.starts[i] + uint32(roundUp(count, termGroup))
	return int(s.starts[i+1])
}

// grow returns s with length n, and allocates only if s is too small.
func grow[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n)
	}
	return s[:n]
}

// NonZeros returns a word in which bit i is set if x[i] is not zero. x may have
// up to 64 numbers.
func NonZeros(x []float32) uint64 {
	require(len(x) <= 64 && hasSlack(x))
	return active.nonZeros(x)
}
