package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

// validation is the held-out pictures by which the reader's recipes are compared.
type validation struct {
	mnist, pen, scanned dataset.Set // to be read
	capitals, pairs     dataset.Set // to be doubted
}

func newValidation(mnist dataset.Set, pen penData) *validation {
	v, random := &validation{mnist: mnist}, rand.New(rand.NewPCG(1, 1))
	for _, sample := range pen.digits.heldOut {
		v.pen.Add(ink.FrameStrokes(sample.Strokes, ink.PenWidth)[:], labelOf(sample))
		v.scanned.Add(scanned(sample.Strokes, random)[:], labelOf(sample))
		pair := synthetic.Number(random, sample.Strokes, anyOf(pen.digits.heldOut, random).Strokes)
		v.pairs.Add(ink.FrameStrokes(pair, ink.PenWidth)[:], digit.None)
	}
	for _, sample := range labelled(pen.capitals.heldOut, doubtedCapitals) {
		v.capitals.Add(ink.FrameStrokes(sample.Strokes, ink.PenWidth)[:], digit.None)
	}
	return v
}

func (v *validation) scores(reader *nn.Network) string {
	return fmt.Sprintf("right: MNIST %.2f%%, pen %.2f%%, scanned %.2f%%; sure: pen %.2f%%, capitals %.2f%%, pairs %.2f%%",
		100*v.mnist.Accuracy(reader), 100*v.pen.Accuracy(reader), 100*v.scanned.Accuracy(reader),
		100*sureShare(reader, v.pen), 100*sureShare(reader, v.capitals), 100*sureShare(reader, v.pairs))
}

// sureShare returns the share of pictures that the reader is sure are some digit.
func sureShare(reader *nn.Network, set dataset.Set) float64 {
	sure := 0
	for i := range set.Len() {
		if ink.ReadFrame(reader, (*ink.Frame)(set.Image(i))).Sure() {
			sure++
		}
	}
	return float64(sure) / float64(set.Len())
}
