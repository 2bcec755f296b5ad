package fast

import (
	"math/bits"
	"slices"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// nonBlankPatches lists the patches of a batch, leaving out those at the ends of
// each row that hold only zeros. In a picture of a digit, that is a third or more.
type nonBlankPatches struct {
	window  kernel.Window // with no padding
	filters int

	// In a row of patches, those that cover column col are numbered from
	// firstPatch[col] up to, but not including, endPatch[col].
	firstPatch, endPatch [maxMaskSide]int

	corners []uint32 // where each listed patch begins in x
	outputs []uint32 // where its outputs begin in y; nil if no patch was left out

	allOutputs               []uint32 // the same for every patch
	cornersRoom, outputsRoom []uint32
}

// maxMaskSide is the side of the largest image that is searched for blank patches.
// A row of it has a bit for each pixel in a uint64.
const maxMaskSide = 64

func newNonBlankPatches(w kernel.Window, filters int) nonBlankPatches {
	p := nonBlankPatches{window: w, filters: filters}
	for col := range maxMaskSide {
		if col >= w.Side {
			p.firstPatch[col] = (col-w.Side)/w.Stride + 1
		}
		p.endPatch[col] = min(col/w.Stride+1, w.OutWidth())
	}
	return p
}

// find chooses from all the corners of x. It keeps every one unless the images
// are small and have a single channel.
func (p *nonBlankPatches) find(x []float32, all []uint32) {
	w := p.window
	if w.Channels > 1 || max(w.Width, w.Height) > maxMaskSide {
		p.corners, p.outputs = all, nil
		return
	}
	for len(p.allOutputs) < len(all) {
		p.allOutputs = append(p.allOutputs, uint32(len(p.allOutputs)*p.filters))
	}
	p.cornersRoom = slices.Grow(p.cornersRoom[:0], len(all))
	p.outputsRoom = slices.Grow(p.outputsRoom[:0], len(all))
	corners, outputs, count := p.cornersRoom[:len(all)], p.outputsRoom[:len(all)], 0

	var masks [maxMaskSide]uint64 // bit col of masks[row] is set if that pixel is not zero
	outHeight, outWidth := w.OutHeight(), w.OutWidth()
	for image := range len(x) / w.ImageSize() {
		for row := range w.Height {
			masks[row] = kernel.NonZeroMask(x[(image*w.Height+row)*w.Width:][:w.Width])
		}
		for outRow := range outHeight {
			var covered uint64
			for _, mask := range masks[outRow*w.Stride:][:w.Side] {
				covered |= mask
			}
			if covered == 0 {
				continue
			}
			left, right := bits.TrailingZeros64(covered), bits.Len64(covered)-1
			first := (image*outHeight + outRow) * outWidth
			from, to := first+p.firstPatch[left], first+p.endPatch[right]
			if from < to {
				copy(outputs[count:], p.allOutputs[from:to])
				count += copy(corners[count:], all[from:to])
			}
		}
	}
	p.corners, p.outputs = corners[:count], outputs[:count]
}

// rows returns the rows of y, or of dy, that belong to the listed patches.
func (p *nonBlankPatches) rows(y []float32) kernel.Matrix {
	return kernel.Matrix{Data: y, Rows: len(p.corners), Cols: p.filters, Stride: p.filters, Starts: p.outputs}
}
