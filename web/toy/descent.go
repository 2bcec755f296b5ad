package toy

import (
	"math"
	"slices"
	"sync"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

// Descent trains one neuron on the twelve examples. It has only a weight and a
// bias, so its cost is a landscape that can be drawn, and training a path on it.
type Descent struct{}

const longestRoll = 100

// Knobs implements [Toy].
func (Descent) Knobs() Knobs {
	return Knobs{
		{"rate", "Step size η", 0.1, 8, 0.1, 1}, {"momentum", "Momentum", 0, 0.95, 0.05, 0}, {"steps", "Steps", 0, longestRoll, 1, 40},
		{"weight", "First weight", -2, 8, 0.1, 6}, {"bias", "First bias", -12, 4, 0.1, 2},
	}
}

// Button implements [Player].
func (Descent) Button() words.Phrase { return "Roll the ball" }

// Play implements [Player].
func (Descent) Play(k Knobs, frame int) bool {
	k.turn("steps", float64(frame))
	return frame < longestRoll
}

// Scene implements [Toy].
func (Descent) Scene(k Knobs) Scene {
	valley.Do(survey)
	path := roll(chart.Point{k.Get("weight"), k.Get("bias")}, k.Get("rate"), k.Get("momentum"), int(k.Get("steps")))
	ball := path[len(path)-1]
	note := say("At step %d the cost is %s. The bottom of the valley is %s.", len(path)-1, three(height(ball)), three(height(valley.bottom)))
	land := chart.Chart{
		Title: say("The cost from above (bias upward)"), Summary: note, XLabel: say("weight"), Clipped: true,
		X: chart.Axis{Min: -2, Max: 8, Step: 2}, Y: chart.Axis{Min: -12, Max: 4, Step: 4},
		Series: append(slices.Clip(valley.contours), chart.Series{Class: "series-1", Points: path}),
	}
	land.Mark(valley.bottom, "series-0")
	land.Mark(path[0], "hollow")
	land.Mark(ball, "large series-1")
	return Scene{
		Charts: []chart.Chart{land, fit(neuron(nn.BinaryCrossEntropy, ball[0], ball[1]))}, Note: note,
		Facts: map[string]any{"cost": height(ball), "lowest": height(valley.bottom)},
	}
}

// height is the cost at a weight and a bias.
func height(p chart.Point) float64 { return cost(neuron(nn.BinaryCrossEntropy, p[0], p[1])) }

// roll returns the weight and bias before and after each step of gradient descent.
func roll(from chart.Point, rate, momentum float64, steps int) []chart.Point {
	var table nn.Table
	for i := range exampleX {
		table = append(table, nn.Example{X: exampleX[i : i+1], Target: exampleTarget[i : i+1]})
	}
	network := neuron(nn.BinaryCrossEntropy, from[0], from[1])
	trainer := must(nn.NewTrainer(network, table, nn.Training{Rate: rate, Momentum: momentum, Batch: len(table), Epochs: steps + 1}))
	path := []chart.Point{from}
	for range steps {
		must(trainer.Epoch()) // the gradients are bounded, so it cannot overflow
		p := network.Params()
		path = append(path, chart.Point{float64(p[0].Values()[0]), float64(p[1].Values()[0])})
	}
	return path
}

// The valley's bottom and contours never change. They are worked out on first use, since a
// package-level initializer would be linked into every program.
var valley struct {
	sync.Once
	bottom   chart.Point
	contours []chart.Series
}

func survey() {
	valley.bottom = roll(chart.Point{}, 2, 0.9, 300)[300]
	valley.contours = contours()
}

// contours returns lines of equal cost. The valley is convex, so each is crossed
// just once on a straight walk from the bottom, and halving the distance finds it.
func contours() []chart.Series {
	const walks = 64
	rises := [...]float64{3.2, 1.6, 0.8, 0.4, 0.2, 0.08, 0.02}
	lines := make([]chart.Series, len(rises))
	for i, rise := range rises {
		lines[i].Class = "series-0 contour"
		level := height(valley.bottom) + rise
		for walk := range walks + 1 {
			// The valley is long and slanted, so the directions are too.
			across, along := math.Sincos(2 * math.Pi * float64(walk) / walks)
			at := func(r float64) chart.Point {
				return chart.Point{valley.bottom[0] + r*(0.5*along+0.17*across), valley.bottom[1] + r*(-0.87*along+0.1*across)}
			}
			near, far := 0.0, 128.0
			for range 12 {
				if middle := (near + far) / 2; height(at(middle)) < level {
					near = middle
				} else {
					far = middle
				}
			}
			lines[i].Points = append(lines[i].Points, at(near))
		}
	}
	return lines
}
