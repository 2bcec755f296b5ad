//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

// A strip is a run of neighbouring columns that a kernel keeps in registers: one
// to four pairs of vectors. Its width is a type parameter, so that the compiler
// makes a copy of the kernel for each width, and drops the `if pairs > n` lines
// that do not apply.
type strip interface {
	[1]byte | [2]byte | [3]byte | [4]byte
}

func (*vector) addSparse(c Matrix, a *sparseMatrix, b Matrix)           { byStrips(false, &c, a, &b) }
func (*vector) addSparseTransposed(c Matrix, a *sparseMatrix, b Matrix) { byStrips(true, &b, a, &c) }

// byStrips combines each row of y with the rows of m that its entries name. It
// finishes one strip before the next, so that the strip of m stays in the cache.
func byStrips(scatters bool, y *Matrix, a *sparseMatrix, m *Matrix) {
	for col := 0; col < y.Cols && a.interrupt.Going(); col += 4 * pair {
		switch strip, cols := m.Data[col:], y.Cols-col; {
		case cols <= pair:
			byRows[[1]byte](scatters, y, col, a, strip, m.Stride)
		case cols <= 2*pair:
			byRows[[2]byte](scatters, y, col, a, strip, m.Stride)
		case cols <= 3*pair:
			byRows[[3]byte](scatters, y, col, a, strip, m.Stride)
		default:
			byRows[[4]byte](scatters, y, col, a, strip, m.Stride)
		}
	}
	leaveVectors()
}

func byRows[S strip](scatters bool, y *Matrix, col int, a *sparseMatrix, m []float32, stride int) {
	data, cols, step, starts, entries := y.Data[col:], y.Cols-col, y.Stride, y.Starts, a.entries
	from, interrupt := uint32(0), a.interrupt
	for i, to := range a.starts[1 : y.Rows+1] {
		row := at[vecs](data, i*step)
		if starts != nil {
			row = at[vecs](data, int(starts[i]))
		}
		switch {
		case from == to:
		case !interrupt.Allows(int(to-from) * 4 * pair):
			return
		case scatters:
			scatter[S](row, cols, entries[from:to], m, stride)
		default:
			gather[S](row, entries[from:to], m, stride)
		}
		from = to
	}
}

// gather computes y += Σ value·(row of m). The sums stay in registers while the
// rows stream past. Beyond the end of y's row, m's padding makes it add zero.
func gather[S strip](y *vecs, entries []entry, m []float32, stride int) {
	pairs := len(*new(S))
	var s0, s1, s2, s3, s4, s5, s6, s7, x vec
	var r *vecs
	for k := 0; k < len(entries); k += unroll {
		t := at[[entryGroup]entry](entries, k)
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

// scatter computes (row of m) += value·y for each entry, with y in registers.
// Only the first cols numbers of y belong to its row.
func scatter[S strip](y *vecs, cols int, entries []entry, m []float32, stride int) {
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
	for k := 0; k < len(entries); k += unroll {
		t := at[[entryGroup]entry](entries, k)
		x, r = splat(t[0].value), at[vecs](m, int(t[0].col)*stride)
		addToPair(r, 0, x, y0, y1)
		if pairs > 1 {
			addToPair(r, 2, x, y2, y3)
		}
		if pairs > 2 {
			addToPair(r, 4, x, y4, y5)
		}
		if pairs > 3 {
			addToPair(r, 6, x, y6, y7)
		}
		if unroll == 4 {
			x, r = splat(t[1].value), at[vecs](m, int(t[1].col)*stride)
			addToPair(r, 0, x, y0, y1)
			if pairs > 1 {
				addToPair(r, 2, x, y2, y3)
			}
			if pairs > 2 {
				addToPair(r, 4, x, y4, y5)
			}
			if pairs > 3 {
				addToPair(r, 6, x, y6, y7)
			}
			x, r = splat(t[2].value), at[vecs](m, int(t[2].col)*stride)
			addToPair(r, 0, x, y0, y1)
			if pairs > 1 {
				addToPair(r, 2, x, y2, y3)
			}
			if pairs > 2 {
				addToPair(r, 4, x, y4, y5)
			}
			if pairs > 3 {
				addToPair(r, 6, x, y6, y7)
			}
			x, r = splat(t[3].value), at[vecs](m, int(t[3].col)*stride)
			addToPair(r, 0, x, y0, y1)
			if pairs > 1 {
				addToPair(r, 2, x, y2, y3)
			}
			if pairs > 2 {
				addToPair(r, 4, x, y4, y5)
			}
			if pairs > 3 {
				addToPair(r, 6, x, y6, y7)
			}
		}
	}
}
