//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import "math/bits"

// laneBits[i] is the number with only bit i set.
var laneBits = func() (b [32]uint32) {
	for i := range b {
		b[i] = 1 << i
	}
	return b
}()

// findTerms tests 32 numbers at a time, collects the answers as the bits of a
// word, and then visits only the bits that are set.
func (vector) findTerms(terms []term, x []float32) int {
	var zero vec
	bit := at[[8]uvec](laneBits[:], 0)
	n := 0
	for start := 0; start < len(x); start += 64 {
		var found uint64
		for half := 0; half < 64 && start+half < len(x); half += 32 {
			v := at[vecs](x, start+half)
			set := bit[0].Masked(v[0].NotEqual(zero)).Or(bit[1].Masked(v[1].NotEqual(zero)))
			set = set.Or(bit[2].Masked(v[2].NotEqual(zero))).Or(bit[3].Masked(v[3].NotEqual(zero)))
			if lanes == 4 {
				set = set.Or(bit[4].Masked(v[4].NotEqual(zero))).Or(bit[5].Masked(v[5].NotEqual(zero)))
				set = set.Or(bit[6].Masked(v[6].NotEqual(zero))).Or(bit[7].Masked(v[7].NotEqual(zero)))
			}
			found |= uint64(mergeBits(set)) << (half & 63)
		}
		if left := len(x) - start; left < 64 {
			found &= 1<<(left&63) - 1
		}
		// Eight at a time, whether or not there are so many, to spare the processor
		// from guessing when to stop. The surplus is overwritten.
		next, values := n, at[[65]uint32](x, start)
		for n += bits.OnesCount64(found); next < n; next += 8 {
			t := at[[8][2]uint32](terms, next)
			found = takeTerm(&t[0], found, values, start)
			found = takeTerm(&t[1], found, values, start)
			found = takeTerm(&t[2], found, values, start)
			found = takeTerm(&t[3], found, values, start)
			found = takeTerm(&t[4], found, values, start)
			found = takeTerm(&t[5], found, values, start)
			found = takeTerm(&t[6], found, values, start)
			found = takeTerm(&t[7], found, values, start)
		}
	}
	leaveVectors()
	return n
}

// takeTerm writes the term of the lowest bit in found, and clears that bit.
// It copies the value's bits, to stay clear of scalar float instructions.
func takeTerm(t *[2]uint32, found uint64, values *[65]uint32, start int) uint64 {
	i := bits.TrailingZeros64(found) & 63
	t[0], t[1] = uint32(start+i), values[i]
	return found & (found - 1)
}

// A strip is a run of neighbouring columns that a kernel keeps in registers: one
// to four pairs of vectors. Its width is a type parameter, so that the compiler
// makes a copy of the kernel for each width, and drops the `if pairs > n` lines
// that do not apply.
type strip interface {
	[1]byte | [2]byte | [3]byte | [4]byte
}

// rowKernel combines one strip of a row y with the same strip of the rows of m
// that terms name. Only the first cols numbers of y belong to the row.
type rowKernel func(y *vecs, cols int, terms []term, m []float32, stride int)

var (
	gathers  = [4]rowKernel{gather[[1]byte], gather[[2]byte], gather[[3]byte], gather[[4]byte]}
	scatters = [4]rowKernel{scatter[[1]byte], scatter[[2]byte], scatter[[3]byte], scatter[[4]byte]}
)

func (vector) addSparse(c Matrix, a *sparse, b Matrix)           { byStrips(&gathers, &c, a, &b) }
func (vector) addSparseTransposed(c Matrix, a *sparse, b Matrix) { byStrips(&scatters, &b, a, &c) }

// byStrips finishes one strip for all rows before the next, so that the strip of
// m stays in the cache.
func byStrips(byWidth *[4]rowKernel, y *Matrix, a *sparse, m *Matrix) {
	for col := 0; col < y.Cols; col += 4 * pair {
		kernel := byWidth[min((y.Cols-col-1)/pair, 3)]
		for i := range y.Rows {
			if terms := a.row(i); len(terms) > 0 {
				kernel(at[vecs](y.Data, y.start(i)+col), y.Cols-col, terms, m.Data[col:], m.Stride)
			}
		}
	}
	leaveVectors()
}

// gather computes y += Σ value·(row of m). The sums stay in registers while the
// rows stream past. Beyond the end of y's row, m's filling makes it add zero.
func gather[S strip](y *vecs, _ int, terms []term, m []float32, stride int) {
	pairs := len(*new(S))
	var s0, s1, s2, s3, s4, s5, s6, s7, x vec
	var r *vecs
	for k := 0; k < len(terms); k += unroll {
		t := at[[termGroup]term](terms, k)
		x, r = splat(t[0].value), at[vecs](m, int(t[0].col)*stride)
		s0, s1 = addPair(s0, s1, x, r, 0)
		if pairs > 1 {
			s2, s3 = addPair(s2, s3, x, r, 2)
		}
		if pairs > 2 {
			s4, s5 = addPair(s4, s5, x, r, 4)
		}
		if pairs > 3 {
			s6, s7 = addPair(s6, s7, x, r, 6)
		}
		if unroll == 4 {
			x, r = splat(t[1].value), at[vecs](m, int(t[1].col)*stride)
			s0, s1 = addPair(s0, s1, x, r, 0)
			if pairs > 1 {
				s2, s3 = addPair(s2, s3, x, r, 2)
			}
			if pairs > 2 {
				s4, s5 = addPair(s4, s5, x, r, 4)
			}
			if pairs > 3 {
				s6, s7 = addPair(s6, s7, x, r, 6)
			}
			x, r = splat(t[2].value), at[vecs](m, int(t[2].col)*stride)
			s0, s1 = addPair(s0, s1, x, r, 0)
			if pairs > 1 {
				s2, s3 = addPair(s2, s3, x, r, 2)
			}
			if pairs > 2 {
				s4, s5 = addPair(s4, s5, x, r, 4)
			}
			if pairs > 3 {
				s6, s7 = addPair(s6, s7, x, r, 6)
			}
			x, r = splat(t[3].value), at[vecs](m, int(t[3].col)*stride)
			s0, s1 = addPair(s0, s1, x, r, 0)
			if pairs > 1 {
				s2, s3 = addPair(s2, s3, x, r, 2)
			}
			if pairs > 2 {
				s4, s5 = addPair(s4, s5, x, r, 4)
			}
			if pairs > 3 {
				s6, s7 = addPair(s6, s7, x, r, 6)
			}
		}
	}
	y[0], y[1] = y[0].Add(s0), y[1].Add(s1)
	if pairs > 1 {
		y[2], y[3] = y[2].Add(s2), y[3].Add(s3)
	}
	if pairs > 2 {
		y[4], y[5] = y[4].Add(s4), y[5].Add(s5)
	}
	if pairs > 3 {
		y[6], y[7] = y[6].Add(s6), y[7].Add(s7)
	}
}

// scatter computes (row of m) += value·y for each term, with y in registers.
func scatter[S strip](y *vecs, cols int, terms []term, m []float32, stride int) {
	pairs := len(*new(S))
	var y0, y1, y2, y3, y4, y5, y6, y7, x vec
	var r *vecs
	y0, y1 = loadPair(y, 0, cols)
	if pairs > 1 {
		y2, y3 = loadPair(y, 2, cols)
	}
	if pairs > 2 {
		y4, y5 = loadPair(y, 4, cols)
	}
	if pairs > 3 {
		y6, y7 = loadPair(y, 6, cols)
	}
	for k := 0; k < len(terms); k += unroll {
		t := at[[termGroup]term](terms, k)
		x, r = splat(t[0].value), at[vecs](m, int(t[0].col)*stride)
		r.addPair(0, x, y0, y1)
		if pairs > 1 {
			r.addPair(2, x, y2, y3)
		}
		if pairs > 2 {
			r.addPair(4, x, y4, y5)
		}
		if pairs > 3 {
			r.addPair(6, x, y6, y7)
		}
		if unroll == 4 {
			x, r = splat(t[1].value), at[vecs](m, int(t[1].col)*stride)
			r.addPair(0, x, y0, y1)
			if pairs > 1 {
				r.addPair(2, x, y2, y3)
			}
			if pairs > 2 {
				r.addPair(4, x, y4, y5)
			}
			if pairs > 3 {
				r.addPair(6, x, y6, y7)
			}
			x, r = splat(t[2].value), at[vecs](m, int(t[2].col)*stride)
			r.addPair(0, x, y0, y1)
			if pairs > 1 {
				r.addPair(2, x, y2, y3)
			}
			if pairs > 2 {
				r.addPair(4, x, y4, y5)
			}
			if pairs > 3 {
				r.addPair(6, x, y6, y7)
			}
			x, r = splat(t[3].value), at[vecs](m, int(t[3].col)*stride)
			r.addPair(0, x, y0, y1)
			if pairs > 1 {
				r.addPair(2, x, y2, y3)
			}
			if pairs > 2 {
				r.addPair(4, x, y4, y5)
			}
			if pairs > 3 {
				r.addPair(6, x, y6, y7)
			}
		}
	}
}

// addPair computes r[j] += x·y0 and r[j+1] += x·y1.
func (r *vecs) addPair(j int, x, y0, y1 vec) {
	r[j], r[j+1] = x.MulAdd(y0, r[j]), x.MulAdd(y1, r[j+1])
}
