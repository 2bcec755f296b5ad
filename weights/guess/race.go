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
	handicap float64 // for an unusual choice, which must be clearly better; see score
}

func (e entry) key() string { return fmt.Sprint(e.layers, e.scaling) }

// otherScaling is the handicap of any scaling but the first.
const otherScaling = 0.1

// racer compares entries, and remembers their logits from one race to the next.
// Work is counted as [nn.Plan.Work] counts it.
type racer struct {
	Trial
	predict predictor
	drift   func(entry, dataset.Set) float64 // see runner.drift; nil if there is none to measure
	images  dataset.Set
	logits  map[string][]float32 // for an entry's first so many images
	drifts  map[string]float64   // by entry
	err     error                // the first from predict

	work, spent, expected int // for one image, so far, and in all

	// These are the images in a race's first round, in its last, and in the last of the final race.
	firstImages, mostImages, finalImages int
}

// predictor returns an entry's logits for some images.
type predictor func(e entry, pixels []byte) ([]float32, error)

func newRacer(t Trial, work int, predict predictor) *racer {
	// The larger the network, the fewer the images.
	images := hardestFirst(t.Images.Slice(0, min(t.Images.Len(), 1000)))
	affordable := func(allowed, least int) int { return min(max(allowed/work, least), images.Len()) }
	return &racer{
		Trial: t, predict: predict, images: images, work: work,
		logits: map[string][]float32{}, drifts: map[string]float64{},
		firstImages: min(affordable(200e6, 16), 32),
		mostImages:  min(affordable(500e6, min(128, affordable(20e9, 16))), 500),
		finalImages: affordable(4e9, min(256, affordable(20e9, 16))),
	}
}

// race returns the index of the best entry, by successive halving: each round drops the worse half,
// and any that is far behind, and then doubles the images. Four may run until the last round, which has two.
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
		keep := min(max((len(running)+1)/2, 4), 8, len(running))
		if 2*count >= mostImages {
			keep = 2
		}
		farBehind := scores[running[0]] + 5/math.Sqrt(float64(count))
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
	s := score(r.logitsOf(e, count), r.images.Labels[:count], e.handicap) + r.driftScore(e)
	if math.IsNaN(s) {
		return math.Inf(1)
	}
	return s
}

// accuracy returns the share of the first count images that an entry reads.
func (r *racer) accuracy(e entry, count int) float64 {
	return float64(r.images.Slice(0, count).Matches(r.logitsOf(e, count))) / float64(count)
}

// reaches reports whether an entry has some accuracy. If the hard images deny it that, it may try the others.
func (r *racer) reaches(e entry, least float64) (accuracy float64, ok bool) {
	if accuracy = r.accuracy(e, r.finalImages); accuracy < least {
		accuracy = r.accuracy(e, min(4*r.finalImages, r.images.Len()))
	}
	return accuracy, accuracy >= least
}

// logitsOf returns an entry's logits for the first count images. They are zeros after an error.
func (r *racer) logitsOf(e entry, count int) []float32 {
	key := e.key()
	if known := len(r.logits[key]) / digit.Count; known < count {
		logits, err := r.predict(e, r.images.Slice(known, count).Pixels)
		if err != nil {
			r.err, logits = cmp.Or(r.err, err), make([]float32, (count-known)*digit.Count)
		}
		r.logits[key] = append(r.logits[key], logits...)
		r.spent += (count - known) * r.work
		r.report(min(int(float64(r.spent)/float64(r.expected)*progressSteps), progressSteps-1))
	}
	return r.logits[key][:count*digit.Count]
}

const progressSteps = 100

func (r *racer) report(done int) {
	if r.Progress != nil {
		r.Progress(done, progressSteps)
	}
}

func (r *racer) finish() { r.report(progressSteps) }
