package nn

import "fmt"

// Shape is the size of one example as it enters or leaves a layer. Its numbers
// are stored row by row, with the channels of each pixel side by side.
type Shape struct {
	Channels, Height, Width int
}

// Vector returns the shape of a plain list of n numbers.
func Vector(n int) Shape { return Shape{n, 1, 1} }

// Size returns how many numbers an example holds.
func (s Shape) Size() int { return s.Channels * s.Height * s.Width }

// String returns "8×24×24", or "10" for a vector.
func (s Shape) String() string {
	if s.Height == 1 && s.Width == 1 {
		return fmt.Sprint(s.Channels)
	}
	return fmt.Sprintf("%d×%d×%d", s.Channels, s.Height, s.Width)
}

// offsets lists where a grid of pixels begins within an example of this shape:
// height×width of them, every step-th in both directions from the top left.
func (s Shape) offsets(height, width, step int) []uint32 {
	list := make([]uint32, 0, height*width)
	for row := range height {
		for col := range width {
			list = append(list, uint32((row*s.Width+col)*step*s.Channels))
		}
	}
	return list
}

// batchOffsets extends a list of offsets within one example to a whole batch.
type batchOffsets struct {
	list       []uint32
	perExample int
	size       int // of an example
}

func newBatchOffsets(s Shape, height, width, step int) batchOffsets {
	return batchOffsets{s.offsets(height, width, step), height * width, s.Size()}
}

// in returns the offsets for every example in batch.
func (o *batchOffsets) in(batch []float32) []uint32 {
	n := len(batch) / o.size * o.perExample
	for len(o.list) < n {
		o.list = append(o.list, o.list[len(o.list)-o.perExample]+uint32(o.size))
	}
	return o.list[:n]
}
