//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

// addDense is a blocked matrix product (GEMM). It cuts b into panels a pair of
// vectors wide, and copies each to where it is contiguous and stays in the cache
// while all of a passes by.
func (*vector) addDense(c Matrix, a View, b Matrix, work *panel) {
	for k := 0; k < b.Rows; k += panelDepth {
		depth := min(panelDepth, b.Rows-k)
		copy(work.offsets[:], a.Cols[k:k+depth])
		for col := 0; col < c.Cols && work.interrupt.Allows(c.Rows*depth*pair); col += pair {
			work.pack(&b, k, depth, col)
			work.multiply(&c, col, &a, depth)
		}
	}
	leaveVectors()
}

// pack copies part of b into the panel, with zeros beyond b's last column and
// after the last row, up to a whole turn of tile's loop.
func (p *panel) pack(b *Matrix, row, rows, col int) {
	left, right := firstLanes(b.Cols-col), firstLanes(b.Cols-col-lanes)
	for k := range rows {
		from, to := b.from(row+k, col), at[vecs](p.b[:], k*pair)
		to[0], to[1] = keep(from[0], left), keep(from[1], right)
	}
	for k := rows; k%unroll != 0; k++ {
		p.offsets[k], *(*[pair]float32)(p.b[k*pair:]) = p.offsets[0], [pair]float32{}
	}
}

// multiply adds a times the panel to c, from column col, four rows at a time.
func (p *panel) multiply(c *Matrix, col int, a *View, depth int) {
	rows, whole := c.Rows, c.Rows/tileRows*tileRows
	y, x, offsets, starts, stride := c.Data[col:], a.Data, p.offsets[:depth], c.Starts, uint32(c.Stride)
	for i := 0; i < whole; i += tileRows {
		first := uint32(i) * stride
		to := &[4]uint32{first, first + stride, first + 2*stride, first + 3*stride}
		if starts != nil {
			to = at[[4]uint32](starts, i)
		}
		tile(y, x, p.b[:], offsets, to, at[[4]uint32](a.Rows, i))
	}
	if whole < rows { // the last tile repeats the last row, and goes by way of scratch space
		var sums [tileRows * pair]float32
		from := [4]uint32{a.Rows[whole], a.Rows[min(whole+1, rows-1)], a.Rows[rows-1], a.Rows[rows-1]}
		tile(sums[:], x, p.b[:], offsets, &[4]uint32{0, pair, 2 * pair, 3 * pair}, &from)
		for i := whole; i < rows; i++ {
			sum := at[vecs](sums[:], (i-whole)*pair)
			c.from(i, col).add(sum[0], sum[1])
		}
	}
}

// tile is the product's micro-kernel. It adds four rows of a times the panel to four
// rows of c. Each number that it loads is used two or four times, and the eight
// sums stay in registers.
func tile(c, a, panel []float32, cols []uint32, to, from *[4]uint32) {
	a0, a1 := at[numbers](a, int(from[0])), at[numbers](a, int(from[1]))
	a2, a3 := at[numbers](a, int(from[2])), at[numbers](a, int(from[3]))
	var s00, s01, s10, s11, s20, s21, s30, s31, b0, b1 vec
	var o uint32
	for k := 0; k < len(cols); k += unroll {
		offsets, b := at[[4]uint32](cols, k), at[vecs](panel, k*pair)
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
	at[vecs](c, int(to[0])).add(s00, s01)
	at[vecs](c, int(to[1])).add(s10, s11)
	at[vecs](c, int(to[2])).add(s20, s21)
	at[vecs](c, int(to[3])).add(s30, s31)
}

func operands(offsets *[4]uint32, b *vecs, k int) (uint32, vec, vec) {
	return offsets[k], b[2*k], b[2*k+1]
}

func (y *vecs) add(v0, v1 vec) { y[0], y[1] = y[0].Add(v0), y[1].Add(v1) }
