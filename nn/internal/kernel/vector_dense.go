//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

// addDense cuts b into panels a pair of vectors wide, and copies each to where it
// is contiguous and stays in the cache while all of a passes by.
func (vector) addDense(c Matrix, a View, b Matrix, work *panel) {
	for k := 0; k < b.Rows; k += panelDepth {
		depth := min(panelDepth, b.Rows-k)
		copy(work.offsets[:], a.Cols[k:k+depth])
		for col := 0; col < c.Cols; col += pair {
			work.pack(&b, k, depth, col)
			for i := 0; i < c.Rows; i += tileRows {
				tile(&c, &a, i, col, work, depth)
			}
		}
	}
	leaveVectors()
}

// pack copies part of b into the panel, with zeros beyond b's last column and
// after the last row, up to a whole turn of tile's loop.
func (p *panel) pack(b *Matrix, row, rows, col int) {
	left, right := firstLanes(b.Cols-col), firstLanes(b.Cols-col-lanes)
	for k := range rows {
		from, to := at[vecs](b.Data, b.start(row+k)+col), at[vecs](p.b[:], k*pair)
		to[0], to[1] = keep(from[0], left), keep(from[1], right)
	}
	for k := rows; k%unroll != 0; k++ {
		p.offsets[k], *(*[pair]float32)(p.b[k*pair:]) = p.offsets[0], [pair]float32{}
	}
}

// tile adds four rows of a, from row i, times the panel to c. Each number that
// it loads is used two or four times, and the eight sums stay in registers.
func tile(c *Matrix, a *View, i, col int, work *panel, depth int) {
	last := c.Rows - 1
	a0, a1 := a.row(i), a.row(min(i+1, last))
	a2, a3 := a.row(min(i+2, last)), a.row(min(i+3, last))
	var s00, s01, s10, s11, s20, s21, s30, s31, b0, b1 vec
	var o uint32
	for k := 0; k < depth; k += unroll {
		offsets, b := at[[4]uint32](work.offsets[:], k), at[vecs](work.b[:], k*pair)
		o, b0, b1 = operands(offsets, b, 0)
		s00, s01 = addTimes(s00, s01, a0, o, b0, b1)
		s10, s11 = addTimes(s10, s11, a1, o, b0, b1)
		s20, s21 = addTimes(s20, s21, a2, o, b0, b1)
		s30, s31 = addTimes(s30, s31, a3, o, b0, b1)
		if unroll == 4 {
			o, b0, b1 = operands(offsets, b, 1)
			s00, s01 = addTimes(s00, s01, a0, o, b0, b1)
			s10, s11 = addTimes(s10, s11, a1, o, b0, b1)
			s20, s21 = addTimes(s20, s21, a2, o, b0, b1)
			s30, s31 = addTimes(s30, s31, a3, o, b0, b1)
			o, b0, b1 = operands(offsets, b, 2)
			s00, s01 = addTimes(s00, s01, a0, o, b0, b1)
			s10, s11 = addTimes(s10, s11, a1, o, b0, b1)
			s20, s21 = addTimes(s20, s21, a2, o, b0, b1)
			s30, s31 = addTimes(s30, s31, a3, o, b0, b1)
			o, b0, b1 = operands(offsets, b, 3)
			s00, s01 = addTimes(s00, s01, a0, o, b0, b1)
			s10, s11 = addTimes(s10, s11, a1, o, b0, b1)
			s20, s21 = addTimes(s20, s21, a2, o, b0, b1)
			s30, s31 = addTimes(s30, s31, a3, o, b0, b1)
		}
	}
	c.addPair(i, col, s00, s01)
	if i+1 <= last {
		c.addPair(i+1, col, s10, s11)
	}
	if i+2 <= last {
		c.addPair(i+2, col, s20, s21)
	}
	if i+3 <= last {
		c.addPair(i+3, col, s30, s31)
	}
}

func (v *View) row(i int) *numbers { return at[numbers](v.Data, int(*at[uint32](v.Rows, i))) }

func operands(offsets *[4]uint32, b *vecs, k int) (uint32, vec, vec) {
	return offsets[k], b[2*k], b[2*k+1]
}

// addPair adds two vectors to row i, from column col.
func (m *Matrix) addPair(i, col int, v0, v1 vec) {
	y := at[vecs](m.Data, m.start(i)+col)
	y[0], y[1] = y[0].Add(v0), y[1].Add(v1)
}
