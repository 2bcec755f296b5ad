package runs

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

// A run's look is one of the theme's colours, and one of some weights of line.
const colours, cues = 10, 3

// Class names the run's look. That follows from its number, unless another run on the board has it already.
func (r *Run) Class() string {
	for i := 0; r.class == ""; i++ {
		look := (r.Record().Number - 1 + i) % (colours * cues)
		class := fmt.Sprintf("series-%d cue-%d", look%colours, look/colours)
		if i == colours*cues || !slices.ContainsFunc(r.board.runs, func(other *Run) bool { return other.class == class }) {
			r.class = class
		}
	}
	return r.class
}

// fewEpochs is as many as leave room on a chart for points within an epoch.
const fewEpochs = 10

// noteLoss adds the mean loss so far, at some point of an epoch. After the first epoch only the
// newest such point is kept, since each epoch's mean starts afresh and would make a sawtooth.
func (r *Run) noteLoss(epochs, loss float64) {
	if _, part := math.Modf(epochs); part > 1.0/8 && r.Ahead.Epochs-r.Ahead.Before <= fewEpochs {
		r.Within = slices.DeleteFunc(r.Within, func(p chart.Point) bool { return p[0] > 1 || p[0] >= epochs })
		r.Within = append(r.Within, chart.Point{epochs, loss})
	}
}

// These turn a measurement into a chart's y.
func asPercent(accuracy float64) float64 { return 100 * accuracy }
func asError(accuracy float64) float64   { return 100 - 100*accuracy }
func asItIs(loss float64) float64        { return loss }

// curves returns a run's dashed curve for the training images, and its solid one for others.
func (r *Run) curves(training, heldOut []chart.Point) []chart.Series {
	name := words.Say("Run %d", r.Record().Number)
	return []chart.Series{
		{Name: name, Class: r.Class(), Dashed: true, Points: training},
		{Name: name, Class: r.Class(), Points: heldOut},
	}
}

// accuracyCurves are training dashed, and validation solid.
// Where there is no validation accuracy, the solid one is the test set's.
func (r *Run) accuracyCurves(y func(accuracy float64) float64) []chart.Series {
	return r.curves(
		r.points(y, func(e experiment.Epoch) *float64 { return e.Training }),
		r.points(y, func(e experiment.Epoch) *float64 { return cmp.Or(e.Validation, e.Accuracy) }),
	)
}

// lossCurves are training dashed, and validation solid.
func (r *Run) lossCurves() []chart.Series {
	training := r.points(asItIs, func(e experiment.Epoch) *float64 { return &e.Loss })
	for _, p := range r.Within {
		if p[0] < 1 || p[0] > float64(len(r.Record().History)) {
			training = append(training, p)
		}
	}
	sort.SliceStable(training, func(i, j int) bool { return training[i][0] < training[j][0] })
	return r.curves(training, r.points(asItIs, func(e experiment.Epoch) *float64 { return e.ValidationLoss }))
}

func (r *Run) points(y func(float64) float64, of func(experiment.Epoch) *float64) (points []chart.Point) {
	for _, e := range r.Record().History {
		if v := of(e); v != nil {
			points = append(points, chart.Point{float64(e.Epoch), y(*v)})
		}
	}
	return points
}
