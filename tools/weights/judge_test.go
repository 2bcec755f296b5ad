package main

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/photo"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/tools/weights/lines"
	"github.com/inkling-nn/inkling/weights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readSheet(network *nn.Network, s lines.Sheet) ink.Reading {
	if !s.Picture {
		return must(ink.Drawing{Strokes: s.Strokes}.Read(network))
	}
	b := s.Bitmap
	return must(photo.Read(network, &image.Gray{Pix: b.Values, Stride: b.Width, Rect: image.Rect(0, 0, b.Width, b.Height)}))
}

// TestHeldOutLines gives the scores by which the judge and the costs in package segment are chosen.
// The lines are harder than real ones, and some cannot be read at all.
func TestHeldOutLines(t *testing.T) {
	if nn.Kernels() == "plain" {
		t.Skip("this is slow without vector kernels; `make test` has them")
	}
	_, heldOut := stocks(must(mnist.Load())[dataset.Train], must(readPenData(realdata.Folder(t))))
	network, random := must(weights.Load(weights.Reader)), rand.New(rand.NewPCG(1, 1))
	var count, right, sureAndWrong float64
	for count < 600 {
		s := heldOut.Line(random).Sheet(random)
		if len(s.Text) < 4 || strings.Contains(s.Text, "?") {
			continue
		}
		reading := readSheet(network, s)
		if count++; strings.ReplaceAll(reading.Text, " ", "") == s.Text {
			right++
		} else if reading.Sure() {
			sureAndWrong++
		}
	}
	t.Logf("right: %.1f%%, sure and wrong: %.1f%%", 100*right/count, 100*sureAndWrong/count)
	if right < 0.6*count || sureAndWrong > 0.08*count {
		t.Error("that is worse than it was")
	}
}
