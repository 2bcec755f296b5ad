//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import "math"

// These loops run on into the slack after their slices, and so have no remainder.

func (v *vector) relu(y, x []float32) { v.reluGradient(y, x, x) }

func (*vector) reluGradient(dx, dy, y []float32) {
	var zero vec
	for i := 0; i < len(y); i += 4 * lanes {
		dx, dy, y := at[vecs](dx, i), at[vecs](dy, i), at[vecs](y, i)
		dx[0], dx[1] = dy[0].Masked(y[0].Greater(zero)), dy[1].Masked(y[1].Greater(zero))
		dx[2], dx[3] = dy[2].Masked(y[2].Greater(zero)), dy[3].Masked(y[3].Greater(zero))
	}
	leaveVectors()
}

func (*vector) leakyReluGradient(dx, dy, x []float32, slope float32) {
	var zero vec
	times := splat(slope)
	for i := 0; i < len(x); i += 4 * lanes {
		dx, dy, x := at[vecs](dx, i), at[vecs](dy, i), at[vecs](x, i)
		dx[0] = dy[0].IfElse(x[0].Greater(zero), dy[0].Mul(times))
		dx[1] = dy[1].IfElse(x[1].Greater(zero), dy[1].Mul(times))
		dx[2] = dy[2].IfElse(x[2].Greater(zero), dy[2].Mul(times))
		dx[3] = dy[3].IfElse(x[3].Greater(zero), dy[3].Mul(times))
	}
	leaveVectors()
}

func (v *vector) gelu(y, x []float32) {
	v.normal(y, x, 0)
	v.multiply(y, y, x)
}

func (v *vector) geluGradient(dx, dy, x []float32) {
	v.normal(dx, x, 1/(math.Sqrt2*math.SqrtPi))
	v.multiply(dx, dx, dy)
}

// normal computes y = Φ(x) + scale·x·e^(−x²/2), where Φ is the standard normal
// distribution function. It uses Abramowitz and Stegun's formula 26.2.17, which is
// within 10⁻⁷ of Φ:
//
//	Φ(−|x|) = φ(x)·(b1·t + b2·t² + … + b5·t⁵)    t = 1 / (1 + p·|x|)
func (v *vector) normal(y, x []float32, scale float32) {
	v.multiply(y, x, x)
	exponential(y, y, -0.5)

	const peak = 1 / (math.Sqrt2 * math.SqrtPi) // φ(x) = peak·e^(−x²/2)
	b1, b2, b3 := splat(peak*0.319381530), splat(peak*-0.356563782), splat(peak*1.781477937)
	b4, b5, p := splat(peak*-1.821255978), splat(peak*1.330274429), splat(0.2316419)
	one, times := splat(1), splat(scale)
	least := splat(1e-17) // the exponential stops just below this, at ExpLimit, so it stands for zero
	var zero vec
	for i := 0; i < len(y); i += lanes {
		x, y := *at[vec](x, i), at[vec](y, i)
		bell := y.Masked(y.Greater(least))
		t := one.Div(larger(x, zero.Sub(x)).MulAdd(p, one))
		tail := b5.MulAdd(t, b4).MulAdd(t, b3).MulAdd(t, b2).MulAdd(t, b1).Mul(t).Mul(bell)
		*y = x.Mul(bell).MulAdd(times, tail.IfElse(x.Less(zero), one.Sub(tail)))
	}
	leaveVectors()
}

func (*vector) exp(y, x []float32) { exponential(y, x, 1) }

func (*vector) sigmoid(y, x []float32) {
	exponential(y, x, -1)
	logistic(y, 1, 0)
}

// tanh x = 2 / (1 + e⁻²ˣ) − 1.
func (*vector) tanh(y, x []float32) {
	exponential(y, x, -2)
	logistic(y, 2, -1)
}

// logistic computes y = height / (1 + y) + floor.
func logistic(y []float32, height, floor float32) {
	one, times, plus := splat(1), splat(height), splat(floor)
	for i := 0; i < len(y); i += 2 * lanes {
		y := at[vecs](y, i)
		y[0], y[1] = times.Div(one.Add(y[0])).Add(plus), times.Div(one.Add(y[1])).Add(plus)
	}
	leaveVectors()
}

// exponential computes y = e^(scale·x). With n the nearest whole number to
// x / ln 2, eˣ = 2ⁿ·eʳ, where r = x − n·ln 2 is small enough for a short Taylor
// series, and 2ⁿ is made by writing n into the exponent bits of a float.
func exponential(y, x []float32, scale float32) {
	const ln2High = 0.693359375 // short enough that n·ln2High is exact
	times, limit, floor := splat(scale), splat(ExpLimit), splat(-ExpLimit)
	log2E, high, low := splat(math.Log2E), splat(-ln2High), splat(ln2High-math.Ln2)
	c0, c2, c3, c4, c5, c6 := splat(1), splat(1./2), splat(1./6), splat(1./24), splat(1./120), splat(1./720)
	offset := splat(1<<23 + 127) // adding 2²³ leaves a whole number in the lowest bits; 127 is the exponent's bias
	for i := 0; i < len(y); i += lanes {
		v := at[vec](x, i).Mul(times)
		v = limit.IfElse(v.Greater(limit), v) // unlike Min and Max, this keeps a NaN
		v = floor.IfElse(v.Less(floor), v)
		n := v.Mul(log2E).Round()
		r := n.MulAdd(low, n.MulAdd(high, v))
		series := c6.MulAdd(r, c5).MulAdd(r, c4).MulAdd(r, c3).MulAdd(r, c2).MulAdd(r, c0).MulAdd(r, c0)
		power := n.Add(offset).ToBits().ShiftAllLeft(23).BitsToFloat32()
		*at[vec](y, i) = series.Mul(power)
	}
	leaveVectors()
}

func (*vector) sigmoidGradient(dx, dy, y []float32) {
	one := splat(1)
	for i := 0; i < len(y); i += lanes {
		y := *at[vec](y, i)
		*at[vec](dx, i) = at[vec](dy, i).Mul(y).Mul(one.Sub(y))
	}
	leaveVectors()
}

func (*vector) tanhGradient(dx, dy, y []float32) {
	one := splat(1)
	for i := 0; i < len(y); i += lanes {
		y := *at[vec](y, i)
		*at[vec](dx, i) = at[vec](dy, i).Mul(one.Sub(y.Mul(y)))
	}
	leaveVectors()
}
