package dataset

import "github.com/inkling-nn/inkling/nn/fault"

// Part names one half of a data set.
type Part string

// A network learns from the training part and is judged on the test part.
const (
	Train Part = "train"
	Test  Part = "test"
)

// Source is a data set that can be read piece by piece.
type Source interface {
	// Len returns how many pictures a part has.
	Len(part Part) int

	// Read returns a part's pictures from index from up to to. Do not change them.
	Read(part Part, from, to int) (Set, error)
}

// About returns a set with no pictures, which tells a source's classes and framing.
func About(source Source) Set {
	set, _ := source.Read(Train, 0, 0) // nothing has to be fetched for it
	return set
}

// Loaded is a Source that is all in memory.
type Loaded map[Part]Set

// Len implements [Source].
func (l Loaded) Len(part Part) int { return l[part].Len() }

// Read implements [Source].
func (l Loaded) Read(part Part, from, to int) (Set, error) { return l[part].Slice(from, to), nil }

// Split is the pictures of one run.
type Split struct {
	Train, Validation, Test Set
}

// Span is a run of pictures in a part.
type Span struct {
	Part Part `json:"part"`
	From int  `json:"from"`
	To   int  `json:"to"`
}

// Spans returns which pictures a run trains, validates and tests on. It trains on
// the first `samples`. The last sixth of the training part, which in MNIST is
// images 50,001 to 60,000, is for validation if that is wanted and training
// leaves it free.
func Spans(source Source, samples int, validate bool) ([3]Span, error) {
	n := source.Len(Train)
	if samples > n {
		return [3]Span{}, fault.New("too-many-samples", "%d is more than the %d training images that there are",
			samples, n)
	}
	validation := Span{Train, n, n}
	if held := n - n/6; validate && samples <= held {
		validation.From = held
	}
	return [3]Span{{Train, 0, samples}, validation, {Test, 0, source.Len(Test)}}, nil
}

// ReadSplit reads the pictures that [Spans] chooses.
func ReadSplit(source Source, samples int, validate bool) (Split, error) {
	spans, err := Spans(source, samples, validate)
	if err != nil {
		return Split{}, fault.New("in-samples", "samples: %w", err)
	}
	var sets [3]Set
	for i, span := range spans {
		if sets[i], err = source.Read(span.Part, span.From, span.To); err != nil {
			return Split{}, err
		}
	}
	return Split{sets[0], sets[1], sets[2]}, nil
}

// Scored returns the pictures on which to score a model that was trained elsewhere,
// a shard at a time, and how many they are: the test part, or both if whole is set.
func Scored(source Source, whole bool) (spans []Span, total int) {
	spans, total = Span{Test, 0, source.Len(Test)}.ByShard(), source.Len(Test)
	if whole {
		spans, total = append(spans, Span{Train, 0, source.Len(Train)}.ByShard()...), total+source.Len(Train)
	}
	return spans, total
}
