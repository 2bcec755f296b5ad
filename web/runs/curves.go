package runs

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

// Class names the run's colour.
func (r *Run) Class() string { return fmt.Sprint("series-", (r.Record().Number-1)%6) }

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

// accuracyCurves are in percent: training dashed, validation solid.
// Where there is no validation accuracy, the solid one is the test set's.
func (r *Run) accuracyCurves() []chart.Series {
	return []chart.Series{
		{Class: r.Class(), Dashed: true, Points: r.points(100, func(e experiment.Epoch) *float64 { return e.Training })},
		{Class: r.Class(), Points: r.points(100, func(e experiment.Epoch) *float64 { return cmp.Or(e.Validation, e.Accuracy) })},
	}
}

// lossCurves are training dashed, and validation solid.
func (r *Run) lossCurves() []chart.Series {
	training := r.points(1, func(e experiment.Epoch) *float64 { return &e.Loss })
	for _, p := range r.Within {
		if p[0] < 1 || p[0] > float64(len(r.Record().History)) {
			training = append(training, p)
		}
	}
	slices.SortFunc(training, func(a, b chart.Point) int { return cmp.Compare(a[0], b[0]) })
	return []chart.Series{
		{Class: r.Class(), Dashed: true, Points: training},
		{Class: r.Class(), Points: r.points(1, func(e experiment.Epoch) *float64 { return e.ValidationLoss })},
	}
}

func (r *Run) points(scale float64, of func(experiment.Epoch) *float64) (points []chart.Point) {
	for _, e := range r.Record().History {
		if v := of(e); v != nil {
			points = append(points, chart.Point{float64(e.Epoch), scale * *v})
		}
	}
	return points
}

// Charts returns the charts of accuracy and of loss.
func (b *Board) Charts() [2]*chart.Chart {
	across := words.Say("epochs (passes through the images)")
	accuracy := &chart.Chart{Title: words.Say("Accuracy"), XLabel: across, Unit: "%"}
	loss := &chart.Chart{Title: words.Say("Cost (loss)"), XLabel: across}
	epochs := 0
	for _, r := range b.Runs() {
		accuracy.Series = append(accuracy.Series, r.accuracyCurves()...)
		loss.Series = append(loss.Series, r.lossCurves()...)
		number, history := r.Record().Number, r.Record().History
		epochs = max(epochs, r.Record().Epochs, r.Origin().Epochs())
		if n := len(history); n > 0 {
			accuracy.Summary += words.Say("Run %d is at %s after %s.", number, r.Accuracy(), words.Epochs(n)) + " "
			loss.Summary += words.Say("Run %d has gone from %s to %s.", number, words.Figures(history[0].Loss), words.Figures(history[n-1].Loss)) + " "
		}
	}
	accuracy.Levels = b.Baselines.levels()
	low, _ := chart.Range(accuracy.Series)
	for _, level := range accuracy.Levels {
		low = min(low, level.Y)
	}
	_, high := chart.Range(loss.Series)
	if !(high > 0) {
		high = 1
	}
	accuracy.X = chart.NewAxis(0, float64(cmp.Or(epochs, b.Settings.Recipe.Epochs)), 1, 6)
	accuracy.Y = chart.NewAxis(min(low, 96), 100, 0.5, 5)
	loss.X, loss.Y = accuracy.X, chart.NewAxis(0, high, 0.001, 5)
	accuracy.MarkEnds()
	loss.MarkEnds()
	return [2]*chart.Chart{accuracy, loss}
}
