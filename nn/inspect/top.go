package inspect

import (
	"encoding/binary"
	"math"

	"github.com/inkling-nn/inkling/nn"
)

// TopSize is how many hits are kept for each unit.
const TopSize = 9

// Hit is the place in one image where a unit's sum is largest. Hits are ranked by that sum and not
// by the activation, which is the same for many images where a sigmoid saturates or a relu is off.
type Hit struct {
	Image int
	X, Y  int // in the layer's output, so 0 for a dense layer
	Sum   float32
}

// beats puts the earlier image first where sums are equal, so the order of a search makes no difference.
func (h Hit) beats(other Hit) bool {
	return h.Sum > other.Sum || h.Sum == other.Sum && h.Image < other.Image
}

// Top has the best hits of each unit of a layer, best first. A unit has at most one hit in an image.
type Top [][]Hit

// Strongest returns a unit's hit, given the sums that its layer makes of one image.
// It has none if those are not numbers.
func Strongest(shape nn.Shape, sums []float32, unit int) (hit Hit, ok bool) {
	best, index := float32(math.Inf(-1)), -1
	for i := unit; i < len(sums); i += shape.Channels {
		if sums[i] > best {
			best, index = sums[i], i
		}
	}
	place := index / shape.Channels
	return Hit{X: place % shape.Width, Y: place / shape.Width, Sum: best}, index >= 0
}

// Add searches one image, given the sums that the layer makes of it.
func (t Top) Add(image int, shape nn.Shape, sums []float32) {
	for unit := range t {
		if hit, ok := Strongest(shape, sums, unit); ok {
			hit.Image = image
			t.offer(unit, hit)
		}
	}
}

func (t Top) offer(unit int, hit Hit) {
	hits := t[unit]
	rank := len(hits)
	for rank > 0 && hit.beats(hits[rank-1]) {
		rank--
	}
	if rank == TopSize {
		return
	}
	if len(hits) < TopSize {
		hits = append(hits, hit)
	}
	copy(hits[rank+1:], hits[rank:])
	hits[rank], t[unit] = hit, hits
}

// hitBytes is the size of a hit as bytes: its unit, image, X, Y and sum, in four each.
const hitBytes = 20

// Bytes returns the hits in the form that [Top.Merge] takes.
func (t Top) Bytes() (bytes []byte) {
	for unit, hits := range t {
		for _, h := range hits {
			for _, n := range [...]uint32{uint32(unit), uint32(h.Image), uint32(h.X), uint32(h.Y), math.Float32bits(h.Sum)} {
				bytes = binary.LittleEndian.AppendUint32(bytes, n)
			}
		}
	}
	return bytes
}

// Merge takes in a search of other images for the same layer. Its image 0 is the image first here.
func (t Top) Merge(bytes []byte, first int) {
	for ; len(bytes) >= hitBytes; bytes = bytes[hitBytes:] {
		field := func(i int) uint32 { return binary.LittleEndian.Uint32(bytes[4*i:]) }
		t.offer(int(field(0)), Hit{first + int(field(1)), int(field(2)), int(field(3)), math.Float32frombits(field(4))})
	}
}
