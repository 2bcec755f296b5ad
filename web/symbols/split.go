package symbols

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
)

// EnoughToTest is how many examples every class needs before any are held out. With
// fewer, the network would miss them more than so small a test would tell.
const EnoughToTest = 10

// heldOut reports whether the example at some place in its class is kept for testing. One in five is,
// and it stays so as more are added. A correction never is, since it was added to be learned.
func heldOut(place int, example Record) bool { return place%5 == 2 && !example.Correction }

// Split returns the examples as images to train on, and others to test on if there are enough.
func (s *Set) Split() (dataset.Loaded, error) {
	var names []string
	for _, c := range s.classes {
		names = append(names, c.Name)
	}
	classes, err := class.New(names...)
	if err != nil {
		return nil, err
	}
	tested := !slices.ContainsFunc(s.classes, func(c Class) bool { return len(c.Examples) < EnoughToTest })
	train, test := dataset.Set{Classes: classes}, dataset.Set{Classes: classes}

	// The classes take turns, so that a run on only the first images has some of each.
	for place := 0; train.Len()+test.Len() < s.Len(); place++ {
		for label, c := range s.classes {
			switch {
			case place >= len(c.Examples):
			case tested && heldOut(place, c.Examples[place]):
				test.Add(s.Frame(c.Examples[place])[:], label)
			default:
				train.Add(s.Frame(c.Examples[place])[:], label)
			}
		}
	}
	return dataset.Loaded{dataset.Train: train, dataset.Test: test}, nil
}
