package diagnostics

import (
	"fmt"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/diagnosis"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/survey"
	"github.com/inkling-nn/inkling/web/words"
)

const (
	headHeight = 28
	barsHeight = 28
	rowHeight  = barsHeight + 24
	nameHeight = 20 // in a narrow frame, where a layer's name has a line of its own
	nameWidth  = 112
	gutter     = 18
	narrow     = 440
)

// Layers returns a table of a profile, with a row for each layer: its name, the histograms of
// its weights and of its activations, and the share of its neurons that are dead or saturated.
func Layers(p *survey.Profile, frame scene.Frame) *scene.Scene {
	left, above := float64(nameWidth+gutter), 0.0
	if frame.Width < narrow {
		left, above = 0, nameHeight
	}
	width := (frame.Width - left - 2*gutter) / 3
	column := func(i int, y float64) scene.Box {
		return scene.Box{X: left + float64(i)*(width+gutter), Y: y, Width: width, Height: barsHeight}
	}
	t := table{&scene.Scene{Height: headHeight + float64(len(p.Layers))*(rowHeight+above)}}
	for i, title := range []string{words.Say("Weights"), words.Say("Activations"), words.Say("Stuck neurons")} {
		t.Add(scene.Text{At: scene.Point{X: column(i, 0).X, Y: 10}, Words: title, Size: min(14, width/8.5), Bold: true})
	}
	for i, layer := range p.Layers {
		y := headHeight + float64(i)*(rowHeight+above)
		second, room := scene.Point{X: 0, Y: y + 26}, float64(nameWidth+gutter/2)
		if above > 0 {
			second, room = scene.Point{X: 64, Y: y + 9}, frame.Width-64
		}
		colour := scene.Colour{CSS: fmt.Sprint("--depth-", depthOf(i, len(p.Layers))), Alpha: 1}
		t.Add(
			scene.Text{At: scene.Point{Y: y + 9}, Words: nameOf(i), Bold: true, Colour: colour},
			scene.Text{At: second, Words: p.Names[i], Size: 12, Colour: scene.Quiet, MaxWidth: room},
		)
		reach := reachOf(layer.Weights)
		t.histogram(column(0, y+above), layer.Weights, -reach, reach)
		if p.Images > 0 {
			low, high := rangeOf(layer)
			t.histogram(column(1, y+above), layer.Activations, low, high)
			t.stuck(column(2, y+above), layer)
		}
	}
	return t.Scene
}

// reachOf returns the size of a histogram's largest number, or 1 if they are all zero.
func reachOf(h diagnosis.Histogram) float64 {
	if reach := max(-h.Min, h.Max); reach > 0 {
		return reach
	}
	return 1
}

// rangeOf returns the axis for a layer's activations: all that a sigmoid or tanh can give, and otherwise what there is.
func rangeOf(layer diagnosis.Layer) (low, high float64) {
	switch reach := reachOf(layer.Activations); {
	case layer.Activation == nn.Sigmoid:
		return 0, 1
	case layer.Activation == nn.Tanh:
		return -1, 1
	case layer.Activations.Min < 0:
		return -reach, reach
	case layer.Activation == "":
		return 0, max(reach, 1)
	default:
		return 0, reach
	}
}

type table struct{ *scene.Scene }

// note writes small words under a box.
func (t table) note(box scene.Box, x float64, text string, align scene.Align) {
	t.Add(scene.Text{At: scene.Point{X: x, Y: box.Bottom() + 9}, Words: text, Size: 11, Colour: scene.Quiet, Align: align})
}

// histogram draws bars on an axis from low to high. A bar's height goes with the square root of its
// count, so that the rest can be seen beside a tall one, such as a relu's at zero.
func (t table) histogram(box scene.Box, h diagnosis.Histogram, low, high float64) {
	const thinnest = 2
	t.Add(scene.Rect{Box: scene.Box{X: box.X, Y: box.Bottom(), Width: box.Width, Height: 1}, Style: scene.Style{Fill: scene.Rule}})
	step, most := (h.Max-h.Min)/float64(len(h.Counts)), float64(slices.Max(h.Counts))
	for bin, count := range h.Counts {
		if count == 0 {
			continue
		}
		middle, colour := h.Min+step*(float64(bin)+0.5), scene.Positive
		if middle < 0 {
			colour = scene.Negative
		}
		bar := scene.Box{Width: max(box.Width*step/(high-low), thinnest), Height: box.Height * math.Sqrt(float64(count)/most)}
		bar.X, bar.Y = box.X+box.Width*(middle-low)/(high-low)-bar.Width/2, box.Bottom()-bar.Height
		t.Add(scene.Rect{Box: bar, Style: scene.Style{Fill: colour}})
	}
	t.note(box, box.X, bound(low), scene.Left)
	t.note(box, box.Right(), bound(high), scene.Right)
}

// bound writes the end of a range briefly.
func bound(v float64) string {
	if size := math.Abs(v); size >= 10 && size < 1e5 {
		return words.Number("%.0f", v)
	}
	return words.Number("%.2g", v)
}

// stuckIn returns the share of a layer's neurons that are dead or saturated, and says so.
// The text is empty for a layer that has no such way to be stuck.
func stuckIn(layer diagnosis.Layer) (share float64, text string) {
	percent := func(share float64) string { return words.Number("%.0f%%", 100*share) }
	switch {
	case layer.Activation == nn.Sigmoid, layer.Activation == nn.Tanh, layer.Saturated > 0:
		return layer.Saturated, words.Say("%s saturated", percent(layer.Saturated))
	case layer.Activation != "":
		return layer.Dead, words.Say("%s dead", percent(layer.Dead))
	}
	return 0, ""
}

func (t table) stuck(box scene.Box, layer diagnosis.Layer) {
	share, text := stuckIn(layer)
	if text == "" {
		return
	}
	track := scene.Box{X: box.X, Y: box.Bottom() - 7, Width: box.Width, Height: 8}
	t.Add(scene.Rect{Box: track, Radius: 2, Style: scene.Style{Fill: scene.Well}})
	if track.Width *= share; share > 0 {
		t.Add(scene.Rect{Box: track, Radius: 2, Style: scene.Style{Fill: scene.Alarm}})
	}
	t.Add(scene.Text{At: scene.Point{X: box.X, Y: box.Y + 9}, Words: text, Size: 12, MaxWidth: box.Width})
}

// Describe returns a profile in words, for those who cannot see its table.
func Describe(p *survey.Profile) (text string) {
	for i, layer := range p.Layers {
		text += nameOf(i) + " (" + p.Names[i] + "): "
		text += words.Say("weights from %s to %s", bound(layer.Weights.Min), bound(layer.Weights.Max))
		if p.Images > 0 {
			text += "; " + words.Say("activations from %s to %s", bound(layer.Activations.Min), bound(layer.Activations.Max))
		}
		if _, stuck := stuckIn(layer); stuck != "" && p.Images > 0 {
			text += "; " + stuck
		}
		text += ". "
	}
	return text
}
