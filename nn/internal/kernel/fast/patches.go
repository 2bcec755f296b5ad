package fast

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// patches locates the parts of a batch that a window covers as it slides, one
// patch for each pixel of the output.
//
// Copying each patch into a row of a matrix is known as im2col. Here nothing is
// copied: number j of patch i is x[corners[i]+within[j]].
type patches struct {
	window   kernel.Window
	channels int

	within []uint32 // where each of a patch's numbers lies, from its top left corner

	known     []uint32 // the corners of the largest batch so far
	perImage  int      // patches
	imageSize int      // numbers
}

// newPatches needs a window with no padding. A patch lists so many channels of each
// pixel: all of them for a convolution, and for pooling only the first.
func newPatches(w kernel.Window, channels int) patches {
	return patches{window: w, channels: channels, perImage: w.OutHeight() * w.OutWidth(), imageSize: w.ImageSize()}
}

// locate lists the offsets for one image. It waits for the first batch, so that
// opening a small model file that claims a vast input allocates little.
func (p *patches) locate() {
	w := p.window
	offset := func(row, col int) uint32 { return uint32((row*w.Width + col) * w.Channels) }
	for row := range w.OutHeight() {
		for col := range w.OutWidth() {
			p.known = append(p.known, offset(row*w.Stride, col*w.Stride))
		}
	}
	for row := range w.Side {
		for col := range w.Side {
			for channel := range uint32(p.channels) {
				p.within = append(p.within, offset(row, col)+channel)
			}
		}
	}
}

// corners returns where each patch of the batch x begins.
func (p *patches) corners(x []float32) []uint32 {
	if p.known == nil {
		p.locate()
	}
	n := len(x) / p.imageSize * p.perImage
	for len(p.known) < n {
		p.known = append(p.known, p.known[len(p.known)-p.perImage]+uint32(p.imageSize))
	}
	return p.known[:n]
}

// view returns x as a matrix with a row for each patch.
func (p *patches) view(x []float32) kernel.View {
	corners := p.corners(x)
	return kernel.View{Data: x, Rows: corners, Cols: p.within}
}
