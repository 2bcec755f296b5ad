package preset

import (
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

type options = map[string]string

const digits = "0, 1, 2, 3, 4, 5, 6, 7, 8, 9"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// imagesOf returns a blank training image of each class.
func imagesOf(classes string) dataset.Loaded {
	set := dataset.Set{Classes: must(class.Parse(classes)), Framing: "theirs"}
	for label := range set.Classes.Len() {
		set.Add(make([]byte, digit.Pixels), label)
	}
	return dataset.Loaded{dataset.Train: set}
}

func TestFitFollowsTheClasses(t *testing.T) {
	for _, c := range []struct {
		options       options
		labels, names string // of the images, and of the network unless it has the digits
		outputs       int
	}{
		{nil, digits, "", 10},
		{nil, "cat, Dog, eel", "cat, Dog, eel", 3},
		{nil, "3, 7", "3, 7", 2},
		{options{"preset": "few"}, "+, -", "+, -", 2},
		{options{"layers": "dense 10"}, "3, 7", "", 10},
		{options{"layers": "dense 4"}, "0, 1, 2, 3", "0, 1, 2, 3", 4},
		{options{"preset": "four-bits"}, digits, "", 4},
		{options{"preset": "four-bits"}, "a, b, c", "a, b, c", 3},
		{options{"preset": "four-bits"}, "a, b, c, d", "a, b, c, d", 4},
		{options{"classes": "Cat, DOG"}, "3, 7", "Cat, DOG", 2},
		{options{"classes": "a, B, c, D"}, "1, 3", "B, D", 2},
		{options{"classes": "b, a"}, "a, b", "a, b", 2},
	} {
		r, images := must(Parse(c.options)), imagesOf(c.labels)
		if err := r.Fit(c.options, images); err != nil {
			t.Errorf("%v on %s: %v", c.options, c.labels, err)
			continue
		}
		names, outputs := strings.Join(r.Classes, ", "), must(r.Plan()).Outputs()
		if names != c.names || outputs != c.outputs || r.Samples != images.Len(dataset.Train) || r.Framing != "theirs" {
			t.Errorf("%v on %s: got %+v", c.options, c.labels, r)
		}
	}
}

func TestFitNamesWhatDoesNotSuit(t *testing.T) {
	for _, c := range []struct {
		options      options
		labels, want string
	}{
		{nil, "cat", "only one class"},
		{options{"layers": "dense 10"}, "a, b", "layers: the last layer has 10 neurons, but there are 2 classes"},
		{options{"layers": "dense 4", "loss": "quadratic"}, "a, b, c", "has 4 neurons, but there are 3 classes"},
		{options{"classes": "a, b"}, "0, 1, 2", "classes: there are 2 names, but the images have 3 classes"},
		{options{"classes": "a, b"}, "cat, dog", `the images have the label "cat"`},
	} {
		r := must(Parse(c.options))
		if err := r.Fit(c.options, imagesOf(c.labels)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v on %s: got %v, want %q", c.options, c.labels, err, c.want)
		}
	}
}

func TestFitFurtherNeedsClassesThatTheNetworkKnows(t *testing.T) {
	known := must(class.Parse("Cat, Dog, Eel"))
	for _, c := range []struct {
		options options
		labels  string
		suits   bool
	}{
		{nil, "Eel, Cat", true},
		{nil, "cat, Dog", false},
		{nil, "0, 1", false},
		{options{"classes": "Dog, Cat"}, "0, 1", true},
	} {
		r := must(Parse(c.options))
		if err := r.FitFurther(c.options, imagesOf(c.labels), known); (err == nil) != c.suits || r.Samples != 2 {
			t.Errorf("%v on %s: got %v, and %d samples", c.options, c.labels, err, r.Samples)
		}
	}
}

func TestOwnDataIsUsedWhole(t *testing.T) {
	mnist, own := new(dataset.Sharded), &dataset.Sharded{Sizes: map[dataset.Part]int{dataset.Train: 70_000}}
	for _, c := range []struct {
		options options
		source  dataset.Source
		want    int
	}{
		{nil, mnist, 10_000},
		{nil, own, 70_000},
		{options{"preset": "classic"}, own, 70_000},
		{options{"samples": "10000"}, own, 10_000},
		{options{"preset": "overfit"}, own, 1000},
	} {
		fresh, further := must(Parse(c.options)), must(Parse(c.options))
		must(0, fresh.Fit(c.options, c.source))
		must(0, further.FitFurther(c.options, c.source, class.Digits))
		if fresh.Samples != c.want || further.Samples != c.want {
			t.Errorf("%v: got %d and %d, want %d", c.options, fresh.Samples, further.Samples, c.want)
		}
	}
}

func TestOptionsWithNoEffectAreNamed(t *testing.T) {
	for _, c := range []struct {
		options options
		further bool
		blamed  string
	}{
		{options{"momentum": "0.9"}, false, "momentum"},
		{options{"momentum": "0.9", "preset": "classic", "optimizer": "adamw"}, false, "momentum"},
		{options{"momentum": "0.9", "preset": "classic"}, true, ""},
		{options{"momentum": "0"}, false, ""},
		{options{"init": "normal", "gain": "2"}, false, ""},
		{options{"init": "zero", "gain": "2"}, false, "gain"},
		{options{"init": "normal"}, true, "init"},
		{options{"gain": "2"}, true, "gain"},
		{options{"preset": "few"}, true, ""},
	} {
		r, blamed := must(Parse(c.options)), ""
		if err := r.CheckUsed(c.options, c.further); err != nil {
			blamed, _, _ = strings.Cut(err.Error(), ":")
		}
		if blamed != c.blamed {
			t.Errorf("%v: blamed %q, want %q", c.options, blamed, c.blamed)
		}
	}
}
