package fast

import "math/rand/v2"

// MasksAtOnce is how many numbers of a mask one random number serves.
const MasksAtOnce = 4

// DropoutMask sets each number of mask to 0 with probability rate, and otherwise
// to 1 / (1 − rate).
//
// One random number serves four of them, 16 bits each. The choice is made without
// a branch, which the processor could not predict.
func DropoutMask(mask []float32, rate float64, random *rand.Rand) {
	threshold := uint64(rate * (1 << 16))
	choices := [2]float32{float32(1 / (1 - rate)), 0}
	var bits uint64
	for i := range mask {
		if i%MasksAtOnce == 0 {
			bits = random.Uint64()
		}
		dropped := (bits&0xffff - threshold) >> 63 // the sign bit: 1 below the threshold
		mask[i] = choices[dropped]
		bits >>= 16
	}
}
