//go:build goexperiment.simd && go1.27 && (arm64 || wasm)

package kernel

import (
	"runtime"
	"simd/archsimd"
)

// WebAssembly and arm64 always have vectors of four numbers.
type (
	vec  = archsimd.Float32x4
	uvec = archsimd.Uint32x4
)

const (
	lanes        = 4
	instructions = runtime.GOARCH + " simd128"
)

func init() { active = &vector{} }

func splat(x float32) vec { return archsimd.BroadcastFloat32x4(x) }

// larger returns the larger of each pair. WebAssembly's own maximum is slower.
func larger(x, y vec) vec { return x.IfElse(x.Greater(y), y) }

// mergeBits returns the bitwise or of v's lanes.
func mergeBits(v uvec) uint32 {
	pairs := v.ReshapeToUint64s()
	both := pairs.GetElem(0) | pairs.GetElem(1)
	return uint32(both | both>>32)
}

func leaveVectors() {}

// unroll is how many multiply-adds of each sum one turn of a product's loop handles.
const unroll = 4

// addPair returns s0 + x·r[j] and s1 + x·r[j+1].
func addPair(s0, s1, x vec, r *vecs, j int) (vec, vec) {
	return x.Mul(r[j]).Add(s0), x.Mul(r[j+1]).Add(s1)
}

// addTimes returns s0 + a[i]·b0 and s1 + a[i]·b1.
func addTimes(s0, s1 vec, a *numbers, i uint32, b0, b1 vec) (vec, vec) {
	x := archsimd.BroadcastFloat32x4(a[i])
	return x.Mul(b0).Add(s0), x.Mul(b1).Add(s1)
}

// addToPair computes r[j] += x·y0 and r[j+1] += x·y1.
func addToPair(r *vecs, j int, x, y0, y1 vec) {
	r[j], r[j+1] = x.Mul(y0).Add(r[j]), x.Mul(y1).Add(r[j+1])
}
