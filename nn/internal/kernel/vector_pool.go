//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

// fourPixels returns data as seen from four pixels of a window, starting with
// pixel k. It repeats the last if there are too few.
func fourPixels(data []float32, pixels []uint32, k int) (a, b, c, d []float32) {
	last := len(pixels) - 1
	return data[pixels[k]:], data[pixels[min(k+1, last)]:], data[pixels[min(k+2, last)]:], data[pixels[min(k+3, last)]:]
}

// maxPool makes one pass over the windows for every four of their pixels.
func (*vector) maxPool(y Matrix, x View) {
	if len(x.Cols) == 4 {
		maxOfFour(y, x)
		return
	}
	for k := 0; k < len(x.Cols); k += 4 {
		a, b, c, d := fourPixels(x.Data, x.Cols, k)
		for i, window := range x.Rows {
			for j := 0; j < y.Cols; j += lanes {
				from, to := int(window)+j, at[vec](y.Data, i*y.Cols+j)
				best := larger(larger(*at[vec](a, from), *at[vec](b, from)), larger(*at[vec](c, from), *at[vec](d, from)))
				if k > 0 {
					// The next row's maximum so far must survive this pass.
					best = larger(*to, best).IfElse(firstLanes(y.Cols-j).BitsToInt32().ToMask(), *to)
				}
				*to = best
			}
		}
	}
	leaveVectors()
}

// maxOfFour is maxPool for the usual 2×2 window. It takes a pair of vectors at a time.
func maxOfFour(y Matrix, x View) {
	a, b, c, d := fourPixels(x.Data, x.Cols, 0)
	out, cols := y.Data, y.Cols
	for j := (cols - 1) / pair * pair; j >= 0; j -= pair { // backward, so as to repair what a row's end overruns
		for i, window := range x.Rows {
			from, to := int(window)+j, at[vecs](out, i*cols+j)
			a, b, c, d := at[vecs](a, from), at[vecs](b, from), at[vecs](c, from), at[vecs](d, from)
			to[0] = larger(larger(a[0], b[0]), larger(c[0], d[0]))
			to[1] = larger(larger(a[1], b[1]), larger(c[1], d[1]))
		}
	}
	leaveVectors()
}

// maxPoolGradient hands each gradient to the first pixel that equals the maximum.
// It then zeroes that gradient in dy, so that later passes over the window find none.
func (*vector) maxPoolGradient(dx []float32, dy, y Matrix, x View) {
	for k := 0; k < len(x.Cols); k += 4 {
		a, b, c, d := fourPixels(x.Data, x.Cols, k)
		da, db, dc, dd := fourPixels(dx, x.Cols, k)
		for i, window := range x.Rows {
			for j := 0; j < y.Cols; j += lanes {
				from, best, unclaimed := int(window)+j, *at[vec](y.Data, i*y.Cols+j), at[uvec](dy.Data, i*y.Cols+j)
				mine := unclaimed.And(firstLanes(y.Cols - j))
				left := claim(at[vec](da, from), mine, *at[vec](a, from), best)
				left = claim(at[vec](db, from), left, *at[vec](b, from), best)
				left = claim(at[vec](dc, from), left, *at[vec](c, from), best)
				left = claim(at[vec](dd, from), left, *at[vec](d, from), best)
				if k+4 < len(x.Cols) {
					*unclaimed = unclaimed.Xor(mine).Or(left)
				}
			}
		}
	}
	leaveVectors()
}

// claim adds gradient to dx where x is the best, and returns the rest of it.
func claim(dx *vec, gradient uvec, x, best vec) uvec {
	won := gradient.Masked(x.Equal(best))
	*dx = dx.Add(won.BitsToFloat32())
	return gradient.Xor(won)
}

// fourWeights returns the weights of fourPixels, when so many pixels of the window
// are left. A pixel that is only a repeat has none.
func fourWeights(weight float32, left int) (a, b, c, d vec) {
	var weights [4]vec
	for i := range min(left, 4) {
		weights[i] = splat(weight)
	}
	return weights[0], weights[1], weights[2], weights[3]
}

// avgPool makes one pass over the windows for every four of their pixels.
func (*vector) avgPool(y Matrix, x View, weight float32) {
	for k := 0; k < len(x.Cols); k += 4 {
		a, b, c, d := fourPixels(x.Data, x.Cols, k)
		wa, wb, wc, wd := fourWeights(weight, len(x.Cols)-k)
		for i, window := range x.Rows {
			for j := 0; j < y.Cols; j += lanes {
				from, to := int(window)+j, at[vec](y.Data, i*y.Cols+j)
				sum := at[vec](a, from).MulAdd(wa, at[vec](b, from).Mul(wb))
				sum = at[vec](c, from).MulAdd(wc, at[vec](d, from).MulAdd(wd, sum))
				if k > 0 {
					sum = to.Add(keep(sum, firstLanes(y.Cols-j)))
				}
				*to = sum
			}
		}
	}
	leaveVectors()
}

// avgPoolGradient makes one pass over the windows for each of their pixels. A load
// is slow if it overlaps a store just before it, as those of neighbouring pixels would.
func (*vector) avgPoolGradient(dx View, dy Matrix, weight float32) {
	for j := 0; j < dy.Cols; j += lanes {
		times, mask := splat(weight), firstLanes(dy.Cols-j)
		for _, pixel := range dx.Cols {
			to, from, cols := dx.Data[int(pixel)+j:], dy.Data[j:], dy.Cols
			for i, window := range dx.Rows {
				sum := at[vec](to, int(window))
				*sum = keep(*at[vec](from, i*cols), mask).MulAdd(times, *sum)
			}
		}
	}
	leaveVectors()
}
