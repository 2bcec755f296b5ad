//go:build goexperiment.simd && go1.27

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

// With AVX2, a vector is eight numbers.
type (
	vec  = archsimd.Float32x8
	uvec = archsimd.Uint32x8
)

const (
	lanes        = 8
	instructions = "amd64 avx2"
)

func init() {
	if archsimd.X86.AVX2() && archsimd.X86.FMA() {
		active = &vector{}
	}
}

func splat(x float32) vec { return archsimd.BroadcastFloat32x8(x) }

// larger returns the larger of each pair.
func larger(x, y vec) vec { return x.Max(y) }

// mergeBits returns the bitwise or of v's lanes.
func mergeBits(v uvec) uint32 {
	pairs := v.GetLo().Or(v.GetHi()).ReshapeToUint64s()
	both := pairs.GetElem(0) | pairs.GetElem(1)
	return uint32(both | both>>32)
}

// loadPixels converts the 4·lanes bytes at p.
func loadPixels(p unsafe.Pointer) (a, b, c, d uvec) {
	bytes := archsimd.LoadUint8x32Array((*[32]byte)(p))
	low, high := bytes.GetLo().ExtendToUint16(), bytes.GetHi().ExtendToUint16()
	return low.GetLo().ExtendToUint32(), low.GetHi().ExtendToUint32(),
		high.GetLo().ExtendToUint32(), high.GetHi().ExtendToUint32()
}

// leaveVectors ends a kernel. Without it, some processors slow down the scalar
// arithmetic that follows.
func leaveVectors() { archsimd.ClearAVXUpperBits() }

// unroll is how many multiply-adds of each sum one turn of a product's loop handles. Loops are cheap
// here, and with more the compiler runs out of registers.
const unroll = 1

// addPair returns s0 + x·r[j] and s1 + x·r[j+1].
func addPair(s0, s1, x vec, r *vecs, j int) (vec, vec) {
	return r[j].MulAdd(x, s0), r[j+1].MulAdd(x, s1)
}

// addTimes returns s0 + a[i]·b0 and s1 + a[i]·b1.
func addTimes(s0, s1 vec, a *numbers, i uint32, b0, b1 vec) (vec, vec) {
	x := archsimd.BroadcastFloat32x8(a[i])
	return x.MulAdd(b0, s0), x.MulAdd(b1, s1)
}

// shuffle returns the bytes of v at the given indices, or zero for 0x80.
func shuffle(v, indices archsimd.Uint8x16) archsimd.Uint8x16 {
	return v.PermuteOrZero(indices.BitsToInt8())
}

// addToPair computes r[j] += x·y0 and r[j+1] += x·y1.
func addToPair(r *vecs, j int, x, y0, y1 vec) {
	r[j], r[j+1] = x.MulAdd(y0, r[j]), x.MulAdd(y1, r[j+1])
}
