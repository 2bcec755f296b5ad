//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import (
	"math"
	"math/bits"
	"simd/archsimd"
)

// findInk is the first thing that happens to every image, so it has no branch
// that depends on a single pixel. It works through blocks of 256 pixels, within
// which a pixel's place and its value fit in 16 bits together: a dot.
func (v *vector) findInk(terms []term, pixels []byte, scale float32, work *dotBlock) (n int) {
	if len(pixels)%16 != 0 {
		return v.plain.findInk(terms, pixels, scale, work)
	}
	for start := 0; start < len(pixels); start += 256 {
		if count := findDots(work[:], pixels[start:min(start+256, len(pixels))]); count > 0 {
			dotsToTerms(terms[n:], work[:count], start, scale)
			n += count
		}
	}
	return n
}

// toFront[m] is the shuffle that moves dots to the front of a vector of eight:
// those whose bit in m is set.
var toFront = func() (shuffles [256][16]byte) {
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

// places[i] is a dot with no ink at place i.
var places = func() (p [256]uint16) {
	for i := range p {
		p[i] = uint16(i) << 8
	}
	return p
}()

func findDots(dots []uint16, block []byte) (n int) {
	for i := 0; i < len(block); i += 32 {
		w, place := at[[4]uint64](block, i), at[[4]archsimd.Uint16x8](places[:], i)
		w0, w1, w2, w3 := w[0], w[1], uint64(0), uint64(0)
		if i+16 < len(block) {
			w2, w3 = w[2], w[3]
		}
		if w0|w1|w2|w3 == 0 {
			continue
		}
		m0 := inked(w0)
		*at[archsimd.Uint8x16](dots, n) = shuffle(asDots(w0, place[0]), *at[archsimd.Uint8x16](toFront[:], m0))
		n += bits.OnesCount(uint(m0))
		m1 := inked(w1)
		*at[archsimd.Uint8x16](dots, n) = shuffle(asDots(w1, place[1]), *at[archsimd.Uint8x16](toFront[:], m1))
		n += bits.OnesCount(uint(m1))
		m2 := inked(w2)
		*at[archsimd.Uint8x16](dots, n) = shuffle(asDots(w2, place[2]), *at[archsimd.Uint8x16](toFront[:], m2))
		n += bits.OnesCount(uint(m2))
		m3 := inked(w3)
		*at[archsimd.Uint8x16](dots, n) = shuffle(asDots(w3, place[3]), *at[archsimd.Uint8x16](toFront[:], m3))
		n += bits.OnesCount(uint(m3))
	}
	return n
}

// asDots returns eight pixels as dots.
func asDots(pixels uint64, places archsimd.Uint16x8) archsimd.Uint8x16 {
	var v archsimd.Uint64x2
	return v.SetElem(0, pixels).ReshapeToUint8s().ExtendLo8ToUint16().Or(places).ReshapeToUint8s()
}

// inked returns one bit for each byte of w that is not zero. Adding 0x7f carries
// into a byte's top bit unless the byte is zero, and the multiplication collects
// the top bits.
func inked(w uint64) int {
	const low, top = 0x7f7f7f7f7f7f7f7f, 0x8080808080808080
	return int((w&low + low | w) & top * 0x0002040810204081 >> 56)
}

// spread[k] is the shuffle that widens dots 2k and 2k+1 to the shape of two
// terms: place, value, place, value. A byte of 0x80 shuffles in a zero.
var spread = func() (shuffles [4][16]byte) {
	for k := range shuffles {
		for i := range shuffles[k] {
			shuffles[k][i] = 0x80
		}
		s, first := &shuffles[k], byte(4*k)
		s[0], s[4], s[8], s[12] = first+1, first, first+3, first+2
	}
	return shuffles
}()

func dotsToTerms(terms []term, dots []uint16, start int, scale float32) {
	shuffles := at[[4]archsimd.Uint8x16](spread[:], 0)
	s0, s1, s2, s3 := shuffles[0], shuffles[1], shuffles[2], shuffles[3]
	// With a scale of zero in the places' lanes, and a mask for the values', two
	// computations can share a vector.
	scales := archsimd.BroadcastUint64x2(uint64(math.Float32bits(scale)) << 32).ReshapeToUint32s().BitsToFloat32()
	starts, placeLanes := archsimd.BroadcastUint64x2(uint64(start)).ReshapeToUint32s(), archsimd.BroadcastUint64x2(0xff).ReshapeToUint32s()
	two := func(eight, s archsimd.Uint8x16) archsimd.Uint32x4 {
		v := shuffle(eight, s).ReshapeToUint32s()
		return v.BitsToInt32().ConvertToFloat32().Mul(scales).ToBits().Or(v.And(placeLanes)).Or(starts)
	}
	for i := 0; i < len(dots); i += 8 {
		eight, t := *at[archsimd.Uint8x16](dots, i), at[[4]archsimd.Uint32x4](terms, i)
		t[0], t[1], t[2], t[3] = two(eight, s0), two(eight, s1), two(eight, s2), two(eight, s3)
	}
}
