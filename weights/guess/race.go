package guess

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// entry is one runner in a race.
type entry struct {
	layers   nn.Layers
	scaling  nn.Scaling
	handicap float64 // added to its score, so that an unusual choice must be clearly better
}

// otherScaling is the handicap of any scaling but the first.
const otherScaling = 0.1

// racer compares entries, and remembers their logits from one race to the next.
// Work is counted as [nn.Plan.Work] counts it.
type racer struct {
	Trial
	build  func(nn.Layers) (*nn.Network, error) // with linear outputs
	images dataset.Set
	logits map[string][]float32 // for an entry's first so many images
	err    error                // the first from build

	work                    int // of one image
	firstImages, mostImages int // in a race's first round, and in the last of an ordinary race
	spent, expected         int

	built *nn.Network // the latest, since a network is too large to keep for each entry
}

func newRacer(t Trial, work int, build func(nn.Layers) (*nn.Network, error)) *racer {
	// The larger the network, the fewer the images.
	const firstRoundWork, mostWork = 300e6, 20e9
	images := t.Images.Slice(0, min(t.Images.Len(), 1000, max(mostWork/work, 32)))
	first := min(max(firstRoundWork/work, 24), 128)
	return &racer{
		Trial: t, build: build, images: images, logits: map[string][]float32{},
		work: work, firstImages: first, mostImages: min(8*first, images.Len()),
	}
}

// race returns the index of the best entry, by successive halving: each round drops the worse half,
// and any that is far behind, and then doubles the images.
func (r *racer) race(entries []entry, mostImages int) int {
	running, scores := make([]int, len(entries)), make([]float64, len(entries))
	for i := range running {
		running[i] = i
	}
	for count := min(r.firstImages, mostImages); len(running) > 1; count = min(2*count, mostImages) {
		for _, i := range running {
			scores[i] = r.score(entries[i], count)
		}
		slices.SortStableFunc(running, func(a, b int) int { return cmp.Compare(scores[a], scores[b]) })
		if count == mostImages {
			break
		}
		keep, farBehind := min(max((len(running)+1)/2, 2), 8), scores[running[0]]+8/math.Sqrt(float64(count))
		running = slices.DeleteFunc(running[:keep], func(i int) bool { return scores[i] > farBehind })
	}
	return running[0]
}

func (r *racer) underEachScaling(layers nn.Layers, handicap float64) (entries []entry) {
	for _, scaling := range r.Scalings {
		entries = append(entries, r.entry(layers, scaling, handicap))
	}
	return entries
}

func (r *racer) entry(layers nn.Layers, scaling nn.Scaling, handicap float64) entry {
	if scaling != r.Scalings[0] {
		handicap += otherScaling
	}
	return entry{layers, scaling, handicap}
}

func (r *racer) score(e entry, count int) float64 {
	return score(r.logitsOf(e, count), r.images.Labels[:count]) + e.handicap
}

func (r *racer) accuracy(e entry) float64 {
	return float64(r.images.Slice(0, r.mostImages).Matches(r.logitsOf(e, r.mostImages))) / float64(r.mostImages)
}

// logitsOf returns an entry's logits for the first count images. They are zeros after an error.
func (r *racer) logitsOf(e entry, count int) []float32 {
	key := fmt.Sprint(e.layers, e.scaling)
	if known := len(r.logits[key]) / digit.Count; known < count {
		if r.err == nil && (r.built == nil || !slices.Equal(r.built.Architecture().Layers, e.layers)) {
			r.built, r.err = r.build(e.layers)
		}
		if r.err != nil {
			return make([]float32, count*digit.Count)
		}
		r.logits[key] = append(r.logits[key], r.built.Predict(scaled(r.images.Slice(known, count).Pixels, e.scaling))...)
		r.spent += (count - known) * r.built.Plan().Work()
		r.report(min(int(float64(r.spent)/float64(r.expected)*progressSteps), progressSteps-1))
	}
	return r.logits[key][:count*digit.Count]
}

func scaled(pixels []byte, scaling nn.Scaling) []float32 {
	scale, shift := scaling.Line()
	x := make([]float32, len(pixels))
	for i, p := range pixels {
		x[i] = float32(p)*float32(scale/255) + float32(shift)
	}
	return x
}

const progressSteps = 100

func (r *racer) report(done int) {
	if r.Progress != nil {
		r.Progress(done, progressSteps)
	}
}

func (r *racer) finish() { r.report(progressSteps) }
