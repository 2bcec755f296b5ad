//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import "unsafe"

// These loops run on into the slack after their slices, and so have no remainder.

func (*vector) add(y, x []float32) {
	for i := 0; i < len(y); i += 4 * lanes {
		y, x := at[vecs](y, i), at[vecs](x, i)
		y[0], y[1], y[2], y[3] = y[0].Add(x[0]), y[1].Add(x[1]), y[2].Add(x[2]), y[3].Add(x[3])
	}
	leaveVectors()
}

func (*vector) multiply(y, a, b []float32) {
	for i := 0; i < len(y); i += pair {
		y, a, b := at[vecs](y, i), at[vecs](a, i), at[vecs](b, i)
		y[0], y[1] = a[0].Mul(b[0]), a[1].Mul(b[1])
	}
	leaveVectors()
}

func (*vector) difference(y, a, b []float32, scale float32) {
	times := splat(scale)
	for i := 0; i < len(y); i += pair {
		y, a, b := at[vecs](y, i), at[vecs](a, i), at[vecs](b, i)
		y[0], y[1] = a[0].Sub(b[0]).Mul(times), a[1].Sub(b[1]).Mul(times)
	}
	leaveVectors()
}

func (v *vector) widen(y []float32, pixels []byte, scale, shift float32) {
	const turn = 4 * lanes
	if len(y) < turn {
		v.plain.widen(y, pixels, scale, shift)
		return
	}
	times, plus := splat(scale), splat(shift)
	convert := func(p uvec) vec { return p.BitsToInt32().ConvertToFloat32().MulAdd(times, plus) }
	for i := 0; i < len(y); i += turn {
		i := min(i, len(y)-turn) // pixels have no slack, so the last turn steps back
		y := at[vecs](y, i)
		a, b, c, d := loadPixels(unsafe.Pointer(at[byte](pixels, i)))
		y[0], y[1], y[2], y[3] = convert(a), convert(b), convert(c), convert(d)
	}
	leaveVectors()
}

func (*vector) descend(w, dw []float32, s Step) {
	if s.L2 != 0 && s.Rate*s.L2 < 1e-5 { // 1 − Rate·L2 would round off much of it, or all
		shrink(w, dw, Step{L2: s.L2})
		s.L2 = 0
	}
	factors := [...]float32{1 - s.Rate*s.L2, -s.Rate}
	kept, step := splat(factors[0]), splat(factors[1])
	var zero vec
	for i := 0; i < len(w); i += 4 * lanes {
		w, dw := at[vecs](w, i), at[vecs](dw, i)
		w[0], w[1] = dw[0].MulAdd(step, w[0].Mul(kept)), dw[1].MulAdd(step, w[1].Mul(kept))
		w[2], w[3] = dw[2].MulAdd(step, w[2].Mul(kept)), dw[3].MulAdd(step, w[3].Mul(kept))
		dw[0], dw[1], dw[2], dw[3] = zero, zero, zero, zero
	}
	leaveVectors()
}

func (*vector) momentum(w, dw, velocity []float32, s Step) {
	rate, l2, beta, least := splat(s.Rate), splat(s.L2), splat(s.Beta1), splat(tiny)
	var zero vec
	for i := 0; i < len(w); i += lanes {
		w, dw, velocity := at[vec](w, i), at[vec](dw, i), at[vec](velocity, i)
		v := velocity.MulAdd(beta, w.MulAdd(l2, *dw)).Add(least).Sub(least)
		*w, *dw, *velocity = w.Sub(v.Mul(rate)), zero, v
	}
	leaveVectors()
}

func (*vector) adam(w, dw, sum, squares []float32, s Step) {
	if s.L2 != 0 || s.Decay != 0 {
		shrink(w, dw, s)
	}
	rate, epsilon, beta1, beta2, least := splat(s.Rate), splat(s.Epsilon), splat(s.Beta1), splat(s.Beta2), splat(tiny)
	var zero vec
	for i := 0; i < len(w); i += pair {
		w, dw, sum, squares := at[vecs](w, i), at[vecs](dw, i), at[vecs](sum, i), at[vecs](squares, i)
		g0, g1 := dw[0], dw[1]
		m0, m1 := sum[0].MulAdd(beta1, g0).Add(least).Sub(least), sum[1].MulAdd(beta1, g1).Add(least).Sub(least)
		v0, v1 := squares[0].MulAdd(beta2, g0.MulAdd(g0, least)), squares[1].MulAdd(beta2, g1.MulAdd(g1, least))
		w[0], w[1] = w[0].Sub(m0.Mul(rate).Div(v0.Sqrt().Add(epsilon))), w[1].Sub(m1.Mul(rate).Div(v1.Sqrt().Add(epsilon)))
		dw[0], dw[1], sum[0], sum[1], squares[0], squares[1] = zero, zero, m0, m1, v0, v1
	}
	leaveVectors()
}

// shrink applies L2 and Decay, in a pass that most runs can skip.
func shrink(w, dw []float32, s Step) {
	l2, kept := splat(s.L2), splat(1).Sub(splat(s.Decay))
	for i := 0; i < len(w); i += pair {
		w, dw := at[vecs](w, i), at[vecs](dw, i)
		w0, w1 := w[0], w[1]
		w[0], w[1], dw[0], dw[1] = w0.Mul(kept), w1.Mul(kept), w0.MulAdd(l2, dw[0]), w1.MulAdd(l2, dw[1])
	}
	leaveVectors()
}
