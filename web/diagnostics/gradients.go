// Package diagnostics pictures why a run is or is not learning: each layer's gradient through
// training, and its weights and activations now. Package nn/diagnosis does the measuring.
package diagnostics

import (
	"fmt"
	"math"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/words"
)

// depths is how many colours the style sheet has, for the layers from first to last.
const depths = 7

// depthOf returns which of those colours a layer has, among so many.
func depthOf(layer, layers int) int { return layer * (depths - 1) / max(layers-1, 1) }

func nameOf(layer int) string { return words.Say("Layer %d", layer+1) }

// latest returns the last epoch that has gradients, or a zero one.
func latest(history []experiment.Epoch) (last experiment.Epoch) {
	for _, e := range history {
		if len(e.Gradients) > 0 {
			last = e
		}
	}
	return last
}

// Gradients returns the chart of each layer's gradient, on a log scale, with room for some epochs.
// A gradient of zero is below the chart. It has no series if the history has no gradients.
func Gradients(history []experiment.Epoch, epochs int) *chart.Chart {
	c := runs.EpochChart(words.Say("Each layer’s gradient"), epochs)
	c.Summary, c.NamesEnds, c.Format = Comparison(history), true, "%.2g"
	layers := len(latest(history).Gradients)
	for layer := range layers {
		s := chart.Series{Name: nameOf(layer), Class: fmt.Sprint("depth-", depthOf(layer, layers))}
		for _, e := range history {
			if len(e.Gradients) == layers {
				s.Points = append(s.Points, chart.Point{float64(e.Epoch), e.Gradients[layer]})
			}
		}
		c.Series = append(c.Series, s)
	}
	low := chart.Floor(c.Series)
	_, high := chart.Range(c.Series)
	if low > high {
		low, high = 0.001, 1
	}
	// With two powers of ten at least, gradients that are alike look alike.
	c.Y = chart.NewLogAxis(min(low, high/20), high, 6)
	c.Clip()
	c.MarkEnds()
	return c
}

// Ratio returns the last layer's latest gradient divided by the first's, or 0 if either has none.
func Ratio(history []experiment.Epoch) float64 {
	if g := latest(history).Gradients; len(g) > 0 && g[0] > 0 {
		return g[len(g)-1] / g[0]
	}
	return 0
}

// alike is the ratio below which two gradients are called the same size.
const alike = 1.5

// Comparison says how the first layer's gradient compares with the last's, or nothing if there are no gradients.
func Comparison(history []experiment.Epoch) string {
	e, ratio := latest(history), Ratio(history)
	switch {
	case len(e.Gradients) == 0:
		return ""
	case len(e.Gradients) == 1:
		return words.Say("It has one layer, so there is no other to compare its gradient with.")
	case e.Gradients[0] == 0:
		return words.Say("In epoch %d, no gradient reaches the first layer, so that learns nothing.", e.Epoch)
	case ratio == 0:
		return words.Say("In epoch %d, the last layer has no gradient.", e.Epoch)
	case ratio >= alike:
		return words.Say("In epoch %d, the first layer’s gradient is %s times smaller than the last’s.", e.Epoch, rough(ratio))
	case ratio <= 1/alike:
		return words.Say("In epoch %d, the first layer’s gradient is %s times as large as the last’s.", e.Epoch, rough(1/ratio))
	}
	return words.Say("In epoch %d, the first layer’s gradient is about as large as the last’s.", e.Epoch)
}

// rough writes a ratio to two significant figures.
func rough(ratio float64) string {
	if ratio < 10 || ratio >= 1e9 {
		return words.Number("%.2g", ratio)
	}
	unit := math.Pow(10, math.Floor(math.Log10(ratio))-1)
	return words.Count(int(math.Round(ratio/unit) * unit))
}
