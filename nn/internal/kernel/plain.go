package kernel

import (
	"math"
	"slices"
)

// plain is every kernel as the simplest loop that computes it.
type plain struct{}

// addDense computes c += a·b.
func (plain) addDense(c Matrix, a View, b Matrix, work *panel) {
	for i, row := range a.Rows {
		if !work.interrupt.Allows(b.Rows * b.Cols * NumberWork) {
			return
		}
		for k, col := range a.Cols {
			addScaled(c.Row(i), a.Data[row+col], b.Row(k))
		}
	}
}

// addSparse computes c += a·b: row i of c is a weighted sum of rows of b.
func (plain) addSparse(c Matrix, a *sparseMatrix, b Matrix) {
	for i := 0; i < c.Rows && a.allows(i, c.Cols*NumberWork); i++ {
		for _, t := range a.row(i) {
			addScaled(c.Row(i), t.value, b.Row(int(t.col)))
		}
	}
}

// addSparseTransposed computes c += aᵀ·b: row i of b is added to many rows of c.
func (plain) addSparseTransposed(c Matrix, a *sparseMatrix, b Matrix) {
	for i := 0; i < b.Rows && a.allows(i, c.Cols*NumberWork); i++ {
		for _, t := range a.row(i) {
			addScaled(c.Row(int(t.col)), t.value, b.Row(i))
		}
	}
}

func addScaled(y []float32, scale float32, x []float32) {
	for i, v := range x {
		y[i] += scale * v
	}
}

func (plain) nonZeroMask(x []float32) (found uint64) {
	for i, v := range x {
		if v != 0 {
			found |= 1 << i
		}
	}
	return found
}

// findNonZeros lists the non-zero elements of x in entries, and counts them.
func (plain) findNonZeros(entries []entry, x []float32) int {
	n := 0
	for i, v := range x {
		if v != 0 {
			entries[n] = entry{uint32(i), v}
			n++
		}
	}
	return n
}

// packInk writes an image's list of inked pixels, and returns its length.
func (plain) packInk(list inkList, pixels []byte) (n int) {
	for block := range slices.Chunk(pixels, inkBlock) {
		count := 0
		for place, p := range block {
			if p != 0 {
				count++
				list[n+count] = uint16(place)<<8 | uint16(p)
			}
		}
		list[n] = uint16(count)
		n += 1 + count
	}
	return n
}

// unpackInk turns a list into entries whose values are pixel·scale, and counts them.
func (plain) unpackInk(entries []entry, list inkList, scale float32) (n int) {
	for start := uint32(0); len(list) > 0; start += inkBlock {
		count := list[0]
		for _, packed := range list[1:][:count] {
			entries[n] = entry{start + uint32(packed>>8), float32(packed&0xff) * scale}
			n++
		}
		list = list[1+count:]
	}
	return n
}

// transpose sets t = mᵀ.
func (plain) transpose(t, m Matrix) {
	for i := range m.Rows {
		for j, v := range m.Row(i) {
			t.Row(j)[i] = v
		}
	}
}

func (p plain) addRows(sum []float32, m Matrix) {
	for i := range m.Rows {
		p.add(sum, m.Row(i))
	}
}

func (plain) addRowProducts(sum []float32, a, b Matrix) {
	for i, v := range a.Data[:a.Rows*a.Cols] {
		sum[i%a.Cols] += v * b.Data[i]
	}
}

func (plain) scale(y, x Matrix, scale, shift []float32) {
	for i := range y.Rows {
		y, x := y.Row(i), x.Row(i)
		for j := range y {
			y[j] = x[j]*scale[j] + shift[j]
		}
	}
}

func (plain) mix(y, a, b Matrix, scaleA, scaleB, shift []float32) {
	for i := range y.Rows {
		y, a, b := y.Row(i), a.Row(i), b.Row(i)
		for j := range y {
			y[j] = a[j]*scaleA[j] + b[j]*scaleB[j] + shift[j]
		}
	}
}

func (plain) maxPool(y Matrix, x View) {
	for i, window := range x.Rows {
		best := y.Row(i)
		copy(best, x.Data[window+x.Cols[0]:])
		for _, pixel := range x.Cols[1:] {
			for j := range best {
				best[j] = max(best[j], x.Data[int(window+pixel)+j])
			}
		}
	}
}

func (plain) maxPoolGradient(dx []float32, dy, y Matrix, x View) {
	for i, window := range x.Rows {
		for j, best := range y.Row(i) {
			for _, pixel := range x.Cols {
				if at := int(window+pixel) + j; x.Data[at] == best {
					dx[at] += dy.Row(i)[j]
					break
				}
			}
		}
	}
}

func (plain) avgPool(y Matrix, x View, weight float32) {
	for i, window := range x.Rows {
		clear(y.Row(i))
		for _, pixel := range x.Cols {
			addScaled(y.Row(i), weight, x.Data[window+pixel:][:y.Cols])
		}
	}
}

func (plain) avgPoolGradient(dx View, dy Matrix, weight float32) {
	for i, window := range dx.Rows {
		for _, pixel := range dx.Cols {
			addScaled(dx.Data[window+pixel:], weight, dy.Row(i))
		}
	}
}

func (plain) warp(out, source *Picture, grid Grid, thicken, faint float32) {
	pixel := func(x, y int) float32 {
		if min(x, y) < 0 || max(x, y) >= WarpSide {
			return 0
		}
		return float32(source[y*WarpSide+x])
	}
	for i := range out {
		var x, y float32
		for k := range GridSide * GridSide {
			share := tentWeights[k/GridSide][i/WarpSide] * tentWeights[k%GridSide][i%WarpSide]
			x, y = x+share*grid.X[k/GridSide][k%GridSide], y+share*grid.Y[k/GridSide][k%GridSide]
		}
		left, top := int(math.Floor(float64(x))), int(math.Floor(float64(y)))
		a, b, c, d := pixel(left, top), pixel(left+1, top), pixel(left, top+1), pixel(left+1, top+1)
		upper, lower := a+(b-a)*(x-float32(left)), c+(d-c)*(x-float32(left))
		value := upper + (lower-upper)*(y-float32(top))
		if thicken > 0 {
			value += thicken * (max(a, b, c, d) - value)
		} else {
			value += thicken * (value - min(a, b, c, d))
		}
		if value < faint {
			value = 0
		}
		out[i] = byte(value + 0.5)
	}
}

func (plain) add(y, x []float32) {
	for i, v := range x {
		y[i] += v
	}
}

func (plain) multiply(y, a, b []float32) {
	for i, v := range a {
		y[i] = v * b[i]
	}
}

func (plain) difference(y, a, b []float32, scale float32) {
	for i, v := range a {
		y[i] = (v - b[i]) * scale
	}
}

func (plain) widen(y []float32, pixels []byte, scale, shift float32) {
	for i, p := range pixels {
		y[i] = float32(p)*scale + shift
	}
}

func (plain) relu(y, x []float32) {
	for i, v := range x {
		y[i] = max(v, 0)
	}
}

func (plain) reluGradient(dx, dy, y []float32) {
	for i, v := range y {
		if v > 0 {
			dx[i] = dy[i]
		} else {
			dx[i] = 0
		}
	}
}

func (plain) leakyReluGradient(dx, dy, x []float32, slope float32) {
	for i, v := range x {
		if v > 0 {
			dx[i] = dy[i]
		} else {
			dx[i] = slope * dy[i]
		}
	}
}

func (plain) gelu(y, x []float32) {
	for i, v := range x {
		y[i] = v * normalDistribution(v)
	}
}

func (plain) geluGradient(dx, dy, x []float32) {
	for i, v := range x {
		dx[i] = dy[i] * (normalDistribution(v) + v*normalDensity(v))
	}
}

func normalDistribution(x float32) float32 {
	return float32((1 + math.Erf(float64(x)/math.Sqrt2)) / 2)
}

func normalDensity(x float32) float32 {
	return float32(math.Exp(float64(-x*x/2)) / (math.Sqrt2 * math.SqrtPi))
}

func (plain) sigmoid(y, x []float32) {
	for i, v := range x {
		y[i] = 1 / (1 + boundedExp(-v))
	}
}

func (plain) sigmoidGradient(dx, dy, y []float32) {
	for i, v := range y {
		dx[i] = dy[i] * v * (1 - v)
	}
}

func (plain) tanh(y, x []float32) {
	for i, v := range x {
		y[i] = float32(math.Tanh(float64(v)))
	}
}

func (plain) tanhGradient(dx, dy, y []float32) {
	for i, v := range y {
		dx[i] = dy[i] * (1 - v*v)
	}
}

func (plain) exp(y, x []float32) {
	for i, v := range x {
		y[i] = boundedExp(v)
	}
}

func boundedExp(x float32) float32 {
	return float32(math.Exp(float64(min(max(x, -ExpLimit), ExpLimit))))
}

func (plain) descend(w, dw []float32, s Step) {
	for i := range w {
		w[i] -= s.Rate * (dw[i] + s.L2*w[i])
		dw[i] = 0
	}
}

func (plain) momentum(w, dw, velocity []float32, s Step) {
	for i := range w {
		velocity[i] = s.Beta1*velocity[i] + dw[i] + s.L2*w[i] + tiny - tiny
		w[i] -= s.Rate * velocity[i]
		dw[i] = 0
	}
}

func (plain) adam(w, dw, sum, squares []float32, s Step) {
	for i := range w {
		g := dw[i] + s.L2*w[i]
		sum[i] = s.Beta1*sum[i] + g + tiny - tiny
		squares[i] = s.Beta2*squares[i] + g*g + tiny
		w[i] -= s.Decay*w[i] + s.Rate*sum[i]/(float32(math.Sqrt(float64(squares[i])))+s.Epsilon)
		dw[i] = 0
	}
}
