//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import "math/bits"

// laneBits[i] is the number with only bit i set.
var laneBits = func() (b [32]uint32) {
	for i := range b {
		b[i] = 1 << i
	}
	return b
}()

func (*vector) nonZeros(x []float32) (found uint64) {
	var zero vec
	bit := at[[8]uvec](laneBits[:], 0)
	test := func(v *vecs, i int) uvec { return bit[i].Masked(v[i].NotEqual(zero)) }
	for start := 0; start < len(x); start += 32 {
		v := at[vecs](x, start)
		set := test(v, 0).Or(test(v, 1)).Or(test(v, 2)).Or(test(v, 3))
		if lanes == 4 {
			set = set.Or(test(v, 4)).Or(test(v, 5)).Or(test(v, 6)).Or(test(v, 7))
		}
		found |= uint64(mergeBits(set)) << (start & 63)
	}
	leaveVectors()
	return found & (^uint64(0) >> (64 - uint(len(x))))
}

// findTerms tests 64 numbers at a time, and then visits only the bits that are set.
func (v *vector) findTerms(terms []term, x []float32) int {
	n := 0
	for start := 0; start < len(x); start += 64 {
		found := v.nonZeros(x[start:min(start+64, len(x))])
		// Four at a time, whether or not there are so many, which spares the processor
		// some guessing about when to stop. The surplus is overwritten.
		values, next := at[[64]uint32](x, start), n
		for n += bits.OnesCount64(found); found != 0; next += 4 {
			t := at[[4]uint64](terms, next)
			a, b, c, d, rest := fourBits(found)
			t[0], t[1], t[2], t[3] = pack(start+a, values[a]), pack(start+b, values[b]), pack(start+c, values[c]), pack(start+d, values[d])
			found = rest
		}
	}
	return n
}

// fourBits returns the places of a word's four lowest bits, and the word without them.
func fourBits(w uint64) (a, b, c, d int, rest uint64) {
	x := w & (w - 1)
	y := x & (x - 1)
	z := y & (y - 1)
	return bits.TrailingZeros64(w) & 63, bits.TrailingZeros64(x) & 63, bits.TrailingZeros64(y) & 63, bits.TrailingZeros64(z) & 63, z & (z - 1)
}

// pack returns a term as one word.
func pack(col int, value uint32) uint64 { return uint64(col) | uint64(value)<<32 }
