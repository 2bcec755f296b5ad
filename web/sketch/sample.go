package sketch

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/protocol"
)

// sampleOrder is the digits that are written, in turn.
var sampleOrder = [...]int{3, 7, 2, 9, 5, 0, 4, 8, 1, 6}

// sampleSize is a sample's longer side, in the pad's units.
const sampleSize = 0.68 * size.Height

// HasSample reports whether [Sketch.WriteSample] has anything to show that the network could know.
func (s *Sketch) HasSample() bool {
	_, hasImages := s.sampleImages()
	return hasImages || s.readsDigits()
}

func (s *Sketch) readsDigits() bool {
	_, err := class.Digits.Among(s.networks.Current().Info.Classes)
	return err == nil
}

// sampleImages returns some images of the network's classes, if any are open.
func (s *Sketch) sampleImages() (protocol.Data, bool) {
	return s.networks.TestImages(s.networks.Current(), protocol.Data{})
}

// WriteSample puts something on the pad, for those who cannot or would rather not draw:
// a made-up digit, or for a network with other classes one of its test images.
func (s *Sketch) WriteSample() {
	if s.readsDigits() {
		s.writeDigit()
	} else if data, ok := s.sampleImages(); ok {
		edits := s.edits
		s.loop.Go(func() { s.showTestImage(data, edits) })
	}
	if !s.networks.Current().Loaded() {
		s.earlySample = s.replacements
	}
}

// withdrawSample takes a made-up digit away if the network has turned out to have other classes.
func (s *Sketch) withdrawSample() bool {
	untouched := s.earlySample > 0 && s.earlySample == s.replacements && s.strokes == s.now.First
	if s.earlySample = 0; !untouched || s.readsDigits() {
		return false
	}
	s.Undo()
	s.WriteSample()
	return true
}

// showTestImage covers the pad with the next test image, unless there have been more edits by then. It blocks.
func (s *Sketch) showTestImage(data protocol.Data, edits int) {
	images, err := engine.Shard(s.hub, data, dataset.ShardName(dataset.Test, 0))
	if s.edits != edits {
		return
	}
	if s.photoErr = err; images.Len() > 0 {
		s.replace(Content{Image: slices.Clone(images.Image(s.samples % images.Len()))})
		s.samples++
	}
}

func (s *Sketch) writeDigit() {
	random := rand.New(rand.NewPCG(2, uint64(s.samples+2)))
	strokes := synthetic.Digit(sampleOrder[s.samples%len(sampleOrder)], random)
	s.samples++

	box := ink.Bounds(strokes...)
	scale := sampleSize / box.Size()
	for _, stroke := range strokes {
		for i, p := range stroke {
			stroke[i] = ink.Point{
				size.Width/2 + scale*(p[0]-box.Left-box.Width()/2),
				size.Height/2 + scale*(p[1]-box.Top-box.Height()/2),
			}
		}
	}
	s.replace(Content{Strokes: encode(strokes), First: len(strokes)})
}
