// Package dataset holds labelled pictures: it reads them, varies them,
// feeds them to a trainer and scores a network on them.
package dataset

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// MaxImages is the most pictures that a file may hold.
const MaxImages = 1_000_000

// Set is a list of labelled pictures. A picture stays 784 bytes until a batch
// needs it, which takes a quarter of the memory that floats would.
type Set struct {
	Pixels []byte   // digit.Pixels for each picture
	Labels []uint16 // indices in Classes; among digits, also digit.None

	Classes class.Names
	Framing string // as in [nn.Architecture]
}

// Len returns how many pictures there are.
func (s Set) Len() int { return len(s.Labels) }

// Image returns the pixels of picture i, which share the set's memory.
func (s Set) Image(i int) []byte { return s.Pixels[i*digit.Pixels:][:digit.Pixels] }

// Slice returns the pictures from index from up to to, which share the set's memory.
func (s Set) Slice(from, to int) Set {
	s.Pixels, s.Labels = s.Pixels[from*digit.Pixels:to*digit.Pixels:to*digit.Pixels], s.Labels[from:to:to]
	return s
}

// Add appends a copy of a picture.
func (s *Set) Add(pixels []byte, label int) {
	s.Pixels, s.Labels = append(s.Pixels, pixels[:digit.Pixels]...), append(s.Labels, uint16(label))
}

// CheckLabels returns an error unless every label is that of a class.
func (s Set) CheckLabels() error {
	count := s.Classes.Len()
	if i := slices.IndexFunc(s.Labels, func(label uint16) bool { return int(label) >= count }); i >= 0 {
		return fault.New("bad-label", "label %d is %d, but must be from 0 to %d", i+1, s.Labels[i], count-1)
	}
	return nil
}

// As returns the set with the labels that its classes have in another list, such as a
// network's. It is an error if that lacks one of them. The pixels are shared.
func (s Set) As(classes class.Names) (Set, error) {
	if s.Classes == classes {
		return s, nil
	}
	labels, err := s.Classes.Among(classes)
	if err != nil {
		return Set{}, err
	}
	s.Labels, s.Classes = slices.Clone(s.Labels), classes
	for i, label := range s.Labels {
		s.Labels[i] = uint16(labels[label])
	}
	return s, nil
}

// Targets returns the labels as n outputs each.
func (s Set) Targets(n int) []float32 {
	targets := make([]float32, s.Len()*n)
	for i, label := range s.Labels {
		s.Classes.Encode(targets[i*n:][:n], int(label))
	}
	return targets
}

// Correct returns how many pictures the network reads as their labels say. Classes are matched by name.
func (s Set) Correct(network *nn.Network) (correct int) {
	classes, outputs, n := class.Of(network), network.PredictPixels(s.Pixels), network.Plan().Outputs()
	said, is := classes.List(), s.Classes.List()
	for i, label := range s.Labels {
		if int(label) < len(is) && said[classes.Decode(outputs[i*n:][:n])] == is[label] {
			correct++
		}
	}
	return correct
}

// Matches returns how many of a network's outputs for the set agree with its labels.
// The set must have the network's classes: see [Set.As].
func (s Set) Matches(outputs []float32) (correct int) {
	for i, label := range s.Labels {
		if n := len(outputs) / s.Len(); s.Classes.Decode(outputs[i*n:][:n]) == int(label) {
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

// Fixed implements [nn.FixedImages].
func (e *Examples) Fixed() bool { return e.Distortion == nil }

// Load implements [nn.Examples].
func (e *Examples) Load(i int, room []byte, target []float32, random *rand.Rand) []byte {
	e.Classes.Encode(target, int(e.Labels[i]))
	if e.Distortion == nil {
		return e.Image(i)
	}
	e.Distortion.Apply((*[digit.Pixels]byte)(room), e.Image(i), random)
	return room
}
