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
