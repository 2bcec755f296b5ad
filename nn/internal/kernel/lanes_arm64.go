//go:build goexperiment.simd && go1.27

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

// loadPixels converts the 4·lanes bytes at p.
func loadPixels(p unsafe.Pointer) (a, b, c, d uvec) {
	bytes := archsimd.LoadUint8x16Array((*[16]byte)(p))
	low, high := bytes.ExtendLo8ToUint16(), bytes.HiToLo().ExtendLo8ToUint16()
	return low.ExtendLo4ToUint32(), low.HiToLo().ExtendLo4ToUint32(),
		high.ExtendLo4ToUint32(), high.HiToLo().ExtendLo4ToUint32()
}

// shuffle returns the bytes of v at the given indices, or zero for 0x80.
func shuffle(v, indices archsimd.Uint8x16) archsimd.Uint8x16 { return v.LookupOrZero(indices) }
