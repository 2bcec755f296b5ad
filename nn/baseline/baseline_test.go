package baseline

import (
	"math"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// Each class is a run of ink with a length of its own. One has no images.
func TestBaselinesFollowTheClasses(t *testing.T) {
	const classes, absent = 26, 7
	images := dataset.Set{Classes: class.Numbered(classes)}
	for i := range 20 * classes {
		pixels, label := make([]byte, digit.Pixels), i%classes
		for p := range 20*label + i%3 {
			pixels[p] = 255
		}
		if label != absent {
			images.Add(pixels, label)
		}
	}
	train, test := images.Slice(0, 100), images.Slice(100, images.Len())
	for _, s := range []Score{Darkness(train, test), TunedSVM.Score(train, test)} {
		if s.Correct != s.Total {
			t.Errorf("%s got %d of %d", s.Name, s.Correct, s.Total)
		}
	}
	if got := Guess(test).Accuracy(); math.Abs(got-1./classes) > 0.025 {
		t.Errorf("guessing got %g", got)
	}
	if CheckSVM(images.Classes) != nil || CheckSVM(class.Numbered(345)) == nil {
		t.Error("an SVM should take 26 classes, and not 345")
	}
}
