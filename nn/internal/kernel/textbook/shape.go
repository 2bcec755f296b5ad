package textbook

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// shape is the size of each image in a batch.
type shape struct{ height, width, channels int }

// shapes returns those of a layer's input and output.
func shapes(window kernel.Window, outChannels int) (in, out shape) {
	in = shape{window.Height, window.Width, window.Channels}
	out = shape{window.OutHeight(), window.OutWidth(), outChannels}
	return in, out
}

// index returns where a number lies in the batch.
func (s shape) index(image, row, col, channel int) int {
	return ((image*s.height+row)*s.width+col)*s.channels + channel
}

func (s shape) contains(row, col int) bool {
	return row >= 0 && row < s.height && col >= 0 && col < s.width
}
