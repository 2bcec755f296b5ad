//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import (
	"math"
	"math/bits"
	"simd/archsimd"
)

// byteVec is a vector of 16 bytes, on every processor.
type byteVec = archsimd.Uint8x16

// laneBits[i] is the number with only bit i set.
var laneBits = func() (b [32]uint32) {
	for i := range b {
		b[i] = 1 << i
	}
	return b
}()

func (*vector) nonZeroMask(x []float32) (found uint64) {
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

// findNonZeros tests 64 numbers at a time, and then visits only the bits that are set.
func (v *vector) findNonZeros(entries []entry, x []float32) int {
	n := 0
	for start := 0; start < len(x); start += 64 {
		found := v.nonZeroMask(x[start:min(start+64, len(x))])
		if count := bits.OnesCount64(found); found&(found+1) == 0 { // no zero comes before a number that is not
			listAll(entries[n:], x[start:][:count], start)
			n += count
			continue
		}
		// Write four entries at a time, even if fewer are left, so that there are fewer
		// branches to mispredict. The surplus is overwritten later.
		values, next := at[[64]uint32](x, start), n
		for n += bits.OnesCount64(found); found != 0; next += 4 {
			t := at[[4]uint64](entries, next)
			a, b, c, d, rest := lowestFourBits(found)
			t[0], t[1] = entryBits(start+a, values[a]), entryBits(start+b, values[b])
			t[2], t[3] = entryBits(start+c, values[c]), entryBits(start+d, values[d])
			found = rest
		}
	}
	return n
}

// listAll makes an entry of each number of x, eight at a time. The first is in column start.
func listAll(entries []entry, x []float32, start int) {
	for i := 0; i < len(x); i += 8 {
		t, v, col := at[[8]uint64](entries, i), at[[8]uint32](x, i), start+i
		t[0], t[1] = entryBits(col, v[0]), entryBits(col+1, v[1])
		t[2], t[3] = entryBits(col+2, v[2]), entryBits(col+3, v[3])
		t[4], t[5] = entryBits(col+4, v[4]), entryBits(col+5, v[5])
		t[6], t[7] = entryBits(col+6, v[6]), entryBits(col+7, v[7])
	}
}

// lowestFourBits returns the places of a word's four lowest bits, and the word without them.
func lowestFourBits(w uint64) (a, b, c, d int, rest uint64) {
	x := w & (w - 1)
	y := x & (x - 1)
	z := y & (y - 1)
	a, b = bits.TrailingZeros64(w)&63, bits.TrailingZeros64(x)&63
	c, d = bits.TrailingZeros64(y)&63, bits.TrailingZeros64(z)&63
	return a, b, c, d, z & (z - 1)
}

// entryBits returns an entry as one word.
func entryBits(col int, value uint32) uint64 { return uint64(col) | uint64(value)<<32 }

// packInk runs on every image, so it has no branch that depends on a single pixel.
// Gathering the pixels that are not zero is known as stream compaction.
func (v *vector) packInk(list inkList, pixels []byte) (n int) {
	if len(pixels)%16 != 0 {
		return v.plain.packInk(list, pixels)
	}
	for start := 0; start < len(pixels); start += inkBlock {
		count := packNonZeros(list[n+1:], pixels[start:min(start+inkBlock, len(pixels))])
		list[n] = uint16(count)
		n += 1 + count
	}
	return n
}

// compressShuffles[m] is the shuffle that moves some of eight packed pixels to
// the front of their vector: those whose bit in m is set.
var compressShuffles = func() (shuffles [256][16]byte) {
	for m := range shuffles {
		shuffle := shuffles[m][:0]
		for i := range byte(8) {
			if m>>i&1 != 0 {
				shuffle = append(shuffle, 2*i, 2*i+1)
			}
		}
	}
	return shuffles
}()

// packedPlaces[i] is a packed pixel of value zero at place i.
var packedPlaces = func() (p [256]uint16) {
	for i := range p {
		p[i] = uint16(i) << 8
	}
	return p
}()

// packNonZeros lists the non-zero pixels of a block in packed, and counts them.
func packNonZeros(packed []uint16, block []byte) (n int) {
	for i := 0; i < len(block); i += 32 {
		w, place := at[[4]uint64](block, i), at[[4]archsimd.Uint16x8](packedPlaces[:], i)
		w0, w1, w2, w3 := w[0], w[1], uint64(0), uint64(0)
		if i+16 < len(block) {
			w2, w3 = w[2], w[3]
		}
		if w0|w1|w2|w3 == 0 {
			continue
		}
		m0 := nonZeroBytes(w0)
		*at[byteVec](packed, n) = shuffle(packPixels(w0, place[0]), *at[byteVec](compressShuffles[:], m0))
		n += bits.OnesCount(uint(m0))
		m1 := nonZeroBytes(w1)
		*at[byteVec](packed, n) = shuffle(packPixels(w1, place[1]), *at[byteVec](compressShuffles[:], m1))
		n += bits.OnesCount(uint(m1))
		m2 := nonZeroBytes(w2)
		*at[byteVec](packed, n) = shuffle(packPixels(w2, place[2]), *at[byteVec](compressShuffles[:], m2))
		n += bits.OnesCount(uint(m2))
		m3 := nonZeroBytes(w3)
		*at[byteVec](packed, n) = shuffle(packPixels(w3, place[3]), *at[byteVec](compressShuffles[:], m3))
		n += bits.OnesCount(uint(m3))
	}
	return n
}

// packPixels packs eight pixels with their places.
func packPixels(pixels uint64, places archsimd.Uint16x8) byteVec {
	var v archsimd.Uint64x2
	return v.SetElem(0, pixels).ReshapeToUint8s().ExtendLo8ToUint16().Or(places).ReshapeToUint8s()
}

// nonZeroBytes returns one bit for each byte of w that is not zero. Adding 0x7f carries
// into a byte's top bit unless the byte is zero, and the multiplication collects
// the top bits.
func nonZeroBytes(w uint64) int {
	const low, top = 0x7f7f7f7f7f7f7f7f, 0x8080808080808080
	return int((w&low + low | w) & top * 0x0002040810204081 >> 56)
}

// unpackShuffles[k] is the shuffle that widens packed pixels 2k and 2k+1 to the shape of two
// entries: place, value, place, value. A byte of 0x80 shuffles in a zero.
var unpackShuffles = func() (shuffles [4][16]byte) {
	for k := range shuffles {
		for i := range shuffles[k] {
			shuffles[k][i] = 0x80
		}
		s, first := &shuffles[k], byte(4*k)
		s[0], s[4], s[8], s[12] = first+1, first, first+3, first+2
	}
	return shuffles
}()

// unpackInk takes eight packed pixels at a time.
func (*vector) unpackInk(entries []entry, list inkList, scale float32) (n int) {
	shuffles := at[[4]byteVec](unpackShuffles[:], 0)
	s0, s1, s2, s3 := shuffles[0], shuffles[1], shuffles[2], shuffles[3]
	// Lanes hold places and values by turns. The multiplication scales the values and
	// clears the places, the mask keeps only the places, and Or joins the two results.
	scales := archsimd.BroadcastUint64x2(uint64(math.Float32bits(scale)) << 32).ReshapeToUint32s().BitsToFloat32()
	block := archsimd.BroadcastUint64x2(inkBlock).ReshapeToUint32s()
	placeLanes := archsimd.BroadcastUint64x2(0xff).ReshapeToUint32s()
	two := func(eight, s byteVec, starts archsimd.Uint32x4) archsimd.Uint32x4 {
		v := shuffle(eight, s).ReshapeToUint32s()
		return v.BitsToInt32().ConvertToFloat32().Mul(scales).ToBits().Or(v.And(placeLanes)).Or(starts)
	}
	var starts archsimd.Uint32x4
	for next := 0; next < len(list); starts = starts.Add(block) {
		count := int(*at[uint16](list, next))
		for i := 0; i < count; i += 8 {
			eight, t := *at[byteVec](list, next+1+i), at[[4]archsimd.Uint32x4](entries, n+i)
			t[0], t[1] = two(eight, s0, starts), two(eight, s1, starts)
			t[2], t[3] = two(eight, s2, starts), two(eight, s3, starts)
		}
		next, n = next+1+count, n+count
	}
	return n
}
