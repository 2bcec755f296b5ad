// Package dataset holds labelled pictures of digits: it reads them, varies them,
// feeds them to a trainer and scores a network on them.
package dataset

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// MaxImages is the most pictures that a file may hold.
const MaxImages = 1_000_000

// Set is a list of labelled pictures. A picture stays 784 bytes until a batch
// needs it, which takes a quarter of the memory that floats would.
type Set struct {
	Pixels []byte // digit.Pixels for each picture
	Labels []byte // 0 to 9, or digit.None
}

// Len returns how many pictures there are.
func (s Set) Len() int { return len(s.Labels) }

// Image returns the pixels of picture i, which share the set's memory.
func (s Set) Image(i int) []byte { return s.Pixels[i*digit.Pixels:][:digit.Pixels] }

// Slice returns the pictures from index from up to to, which share the set's memory.
func (s Set) Slice(from, to int) Set {
	return Set{s.Pixels[from*digit.Pixels : to*digit.Pixels : to*digit.Pixels], s.Labels[from:to:to]}
}

// Add appends a copy of a picture.
func (s *Set) Add(pixels []byte, label int) {
	s.Pixels, s.Labels = append(s.Pixels, pixels[:digit.Pixels]...), append(s.Labels, byte(label))
}

// CheckLabels returns an error unless every label is a digit.
func (s Set) CheckLabels() error {
	if i := slices.IndexFunc(s.Labels, func(label byte) bool { return label >= digit.Count }); i >= 0 {
		return fault.New("bad-label", "label %d is %d, but must be from 0 to 9", i+1, s.Labels[i])
	}
	return nil
}

// Targets returns the labels as n outputs each.
func (s Set) Targets(n int) []float32 {
	targets := make([]float32, s.Len()*n)
	for i, label := range s.Labels {
		digit.Encode(targets[i*n:][:n], int(label))
	}
	return targets
}

// Correct returns how many pictures the network reads as their labels say.
func (s Set) Correct(network *nn.Network) int { return s.Matches(network.PredictPixels(s.Pixels)) }

// Matches returns how many of a network's outputs for the set agree with its labels.
func (s Set) Matches(outputs []float32) (correct int) {
	for i, label := range s.Labels {
		if n := len(outputs) / s.Len(); digit.Decode(outputs[i*n:][:n]) == int(label) {
			correct++
		}
	}
	return correct
}

// Accuracy returns the share of pictures that the network reads correctly.
func (s Set) Accuracy(network *nn.Network) float64 {
	return float64(s.Correct(network)) / float64(s.Len())
}

// Examples presents a Set to an [nn.Trainer].
type Examples struct {
	Set
	Distortion *Distortion // if not nil, applied afresh each time a picture is used
}

// Load implements [nn.Examples].
func (e *Examples) Load(i int, room []byte, target []float32, random *rand.Rand) []byte {
	digit.Encode(target, int(e.Labels[i]))
	if e.Distortion == nil {
		return e.Image(i)
	}
	e.Distortion.Apply((*[digit.Pixels]byte)(room), e.Image(i), random)
	return room
}
