package nn

import (
	"cmp"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Scaling says how a pixel p, from 0 to 255, becomes an input: x = p/255, then
// 1 − x if Invert is set, then (x − Mean) / Deviation. The zero value is p/255.
type Scaling struct {
	Invert    bool
	Mean      float64
	Deviation float64 // 0 stands for 1
}

// Line returns the scaling in the form x = (p/255)·scale + shift.
func (s Scaling) Line() (scale, shift float64) {
	scale, shift = 1, -s.Mean
	if s.Invert {
		scale, shift = -1, 1+shift
	}
	deviation := cmp.Or(s.Deviation, 1)
	return scale / deviation, shift / deviation
}

// line returns it in the form x = p·scale + shift.
func (s Scaling) line() (float32, float32) {
	scale, shift := s.Line()
	return float32(scale / 255), float32(shift)
}

// input makes room for a batch of count examples, and returns where to put them.
func (n *Network) input(count int) []float32 {
	n.values[0] = kernel.Resize(n.values[0], count*n.architecture.Input.Size())
	for i := range n.plan {
		size := count * n.plan[i].Out.Size()
		if size > cap(n.values[i+1]) && !n.interrupt.Allows(size*kernel.NumberWork) { // new memory takes time to clear
			return n.values[0]
		}
		n.values[i+1] = kernel.Resize(n.values[i+1], size)
	}
	n.outputs = kernel.Resize(n.outputs, count*n.plan.Outputs())
	if first, ok := n.operations[0].(*pixelInput); ok {
		first.images = kernel.Images{}
	}
	return n.values[0]
}

// inputNumbers makes examples the next batch.
func (n *Network) inputNumbers(examples [][]float32) {
	x, size := n.input(len(examples)), n.architecture.Input.Size()
	for i, example := range examples {
		copy(x[i*size:], example[:size])
	}
}

// pixelLayer is a layer that can take pixels as its input, which saves converting
// them. It is a shortcut for the first layer, and gives the same results.
type pixelLayer interface {
	// forwardPixels is forward for an x that is given as images.
	// The backward that follows does not read its x.
	forwardPixels(y []float32, images *kernel.Images)
}

// A dense layer skips the inputs that are zero, and finds them sooner among bytes.
func (d *dense) forwardPixels(y []float32, images *kernel.Images) {
	d.kernel.ForwardPixels(y, images, d.w.value, d.b.value)
}

// FixedImages is an optional method of [Examples] of pixels. If Fixed reports that Load always gives
// the same input for an example, a trainer may keep a list of its inked pixels, which makes later epochs quicker.
type FixedImages interface{ Fixed() bool }

// pixelInput is a first layer that takes the shortcut whenever it has been given images.
type pixelInput struct {
	operation
	shortcut pixelLayer
	images   kernel.Images // the next batch; it has no Pixels if that is in x
}

// acceptPixels makes the first layer a pixelInput, if it can be one.
func (n *Network) acceptPixels() {
	if shortcut, ok := n.operations[0].(pixelLayer); ok {
		n.operations[0] = &pixelInput{operation: n.operations[0], shortcut: shortcut}
	}
}

func (l *pixelInput) forward(y, x []float32, p *pass) {
	if l.images.Pixels == nil {
		l.operation.forward(y, x, p)
		return
	}
	l.shortcut.forwardPixels(y, &l.images)
	l.images = kernel.Images{}
}

// pixelTaker returns the first layer if it can take images that are scaled so, or else nil.
func (n *Network) pixelTaker(scale, shift float32) *pixelInput {
	if first, ok := n.operations[0].(*pixelInput); ok && scale > 0 && shift == 0 {
		return first
	}
	return nil
}

// inkCacheFor returns a cache in which the first layer can keep what it finds
// in each image, or nil if that would be of no use in a later epoch.
func inkCacheFor[T Input](n *Network, examples Examples[T], epochs int) *kernel.InkCache {
	images, ok := examples.(FixedImages)
	if !ok || !images.Fixed() || epochs == 1 || n.pixelTaker(n.architecture.Scaling.line()) == nil {
		return nil
	}
	return kernel.NewInkCache(examples.Len(), n.architecture.Input.Size())
}

// useInkCache says which of a cache's images the next batch holds.
func (n *Network) useInkCache(cache *kernel.InkCache, numbers []int32) {
	images := &n.operations[0].(*pixelInput).images
	images.Cache, images.Numbers = cache, numbers
}

// inputPixels makes images the next batch. If the first layer can take them as
// they are, values[0] is not filled in.
func (n *Network) inputPixels(images [][]byte) {
	x, size := n.input(len(images)), n.architecture.Input.Size()
	scale, shift := n.architecture.Scaling.line()
	if first := n.pixelTaker(scale, shift); first != nil {
		first.images = kernel.Images{Pixels: images, Scale: scale}
		return
	}
	for i, image := range images {
		kernel.Widen(x[i*size:][:size], image, scale, shift)
	}
}

// feeder returns the method that takes a batch of T.
func feeder[T Input]() func(*Network, [][]T) {
	if feed, ok := any((*Network).inputPixels).(func(*Network, [][]T)); ok {
		return feed
	}
	return any((*Network).inputNumbers).(func(*Network, [][]T))
}
