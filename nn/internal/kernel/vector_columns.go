//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

// A vector that starts near the end of a row reaches into the next row. Where these
// loops write rows in order, writing the next row repairs that. Elsewhere they mask
// the lanes beyond the row's end.

// addRows takes four rows at a time.
func (*vector) addRows(sum []float32, m Matrix) {
	n := m.Cols
	for i := 0; i < m.Rows; {
		rows := 1
		if i+RowsAtOnce <= m.Rows {
			rows = RowsAtOnce
		}
		for j := 0; j < n; j += lanes {
			v := *at[vec](m.Data, i*n+j)
			if rows == RowsAtOnce {
				v = v.Add(*at[vec](m.Data, (i+1)*n+j)).Add(at[vec](m.Data, (i+2)*n+j).Add(*at[vec](m.Data, (i+3)*n+j)))
			}
			total := at[vec](sum, j)
			*total = total.Add(keep(v, firstLanes(n-j)))
		}
		i += rows
	}
	leaveVectors()
}

func (*vector) addRowProducts(sum []float32, a, b Matrix) {
	for start, n := 0, a.Cols; start < a.Rows*n; start += n {
		for j := 0; j < n; j += pair {
			total, b := at[vecs](sum, j), at[vecs](b.Data, start+j)
			p0, p1 := b[0].Mul(*at[vec](a.Data, start+j)), b[1].Mul(*at[vec](a.Data, start+j+lanes))
			if n-j < pair {
				p0, p1 = keep(p0, firstLanes(n-j)), keep(p1, firstLanes(n-j-lanes))
			}
			total[0], total[1] = total[0].Add(p0), total[1].Add(p1)
		}
	}
	leaveVectors()
}

func (*vector) scale(y, x Matrix, scale, shift []float32) {
	for start, n := 0, y.Cols; start < y.Rows*n; start += n {
		for j := 0; j < n; j += pair {
			y, x := at[vecs](y.Data, start+j), at[vecs](x.Data, start+j)
			scale, shift := at[vecs](scale, j), at[vecs](shift, j)
			y[0], y[1] = x[0].MulAdd(scale[0], shift[0]), x[1].MulAdd(scale[1], shift[1])
		}
	}
	leaveVectors()
}

func (*vector) mix(y, a, b Matrix, scaleA, scaleB, shift []float32) {
	for start, n := 0, y.Cols; start < y.Rows*n; start += n {
		for j := 0; j < n; j += pair {
			y, a, b := at[vecs](y.Data, start+j), at[vecs](a.Data, start+j), at[vecs](b.Data, start+j)
			scaleA, scaleB, shift := at[vecs](scaleA, j), at[vecs](scaleB, j), at[vecs](shift, j)
			y[0] = a[0].MulAdd(scaleA[0], b[0].MulAdd(scaleB[0], shift[0]))
			y[1] = a[1].MulAdd(scaleA[1], b[1].MulAdd(scaleB[1], shift[1]))
		}
	}
	leaveVectors()
}

// transpose moves four rows' numbers at a time, as bits.
func (*vector) transpose(t, m Matrix) {
	for i := 0; i+4 <= m.Rows; i += 4 {
		from, to, stride := m.Data[i*m.Stride:], t.Data[i:], m.Stride
		for j := range m.Cols {
			column := at[[4]uint32](to, j*t.Stride)
			column[0], column[1] = *at[uint32](from, j), *at[uint32](from, j+stride)
			column[2], column[3] = *at[uint32](from, j+2*stride), *at[uint32](from, j+3*stride)
		}
	}
	for i := m.Rows &^ 3; i < m.Rows; i++ {
		for j := range m.Cols {
			*at[uint32](t.Data, j*t.Stride+i) = *at[uint32](m.Data, i*m.Stride+j)
		}
	}
}
