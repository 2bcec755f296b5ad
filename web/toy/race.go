package toy

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

// Race trains three copies of one network on the same images, with the same step
// size. They differ only in how many images each step averages over.
type Race struct {
	// Images are what it trains on, and then what it is scored on: the first shard of MNIST.
	Images dataset.Set `json:"-"`

	Rate  float64 `json:"rate"` // that the lanes were run at
	Lanes [3]Lane `json:"lanes"`
}

// Lane is one runner's record.
type Lane struct {
	Batch    int           `json:"batch"`
	Steps    int           `json:"steps"`
	Accuracy []chart.Point `json:"accuracy"` // in percent, after each epoch

	network *nn.Network
	trainer *nn.Trainer
}

const raceImages, raceEpochs = 1000, 30

var laneNames = [...]words.Phrase{"Full batch", "Mini-batch", "Online"}

// Knobs implements [Toy].
func (*Race) Knobs() Knobs {
	return Knobs{{"rate", "Step size η", 0.02, 3, 0.02, 0.5}, {"batch", "Mini-batch size", 2, 200, 1, 20}}
}

// Button implements [Player].
func (*Race) Button() words.Phrase { return "Start the race" }

// Play implements [Player]. A frame is an epoch.
func (r *Race) Play(k Knobs, frame int) bool {
	train, heldOut := r.Images.Slice(0, raceImages), r.Images.Slice(raceImages, r.Images.Len())
	if frame == 0 {
		r.Rate = k.Get("rate")
	}
	for i, batch := range batches(k) {
		lane := &r.Lanes[i]
		if frame == 0 {
			network := must(nn.New(nn.Architecture{Input: digit.Shape, Layers: must(nn.ParseLayers("dense 30, sigmoid, dense 10")), Loss: nn.CrossEntropy}))
			must(0, network.Randomize(nn.Scaled, 1))
			training := nn.Training{Rate: r.Rate, Batch: batch, Epochs: raceEpochs, Seed: 1}
			*lane = Lane{Batch: batch, network: network, trainer: must(nn.NewTrainer(network, &dataset.Examples{Set: train}, training))}
		} else {
			must(lane.trainer.Epoch()) // sigmoids bound the gradients, so it cannot overflow
		}
		lane.Steps, lane.Accuracy = lane.trainer.Steps(), append(lane.Accuracy, chart.Point{float64(frame), 100 * heldOut.Accuracy(lane.network)})
	}
	return frame < raceEpochs
}

// batches returns each lane's batch size.
func batches(k Knobs) [3]int { return [...]int{raceImages, int(k.Get("batch")), 1} }

// results returns the lanes if they were run as the knobs now stand, and otherwise empty ones.
func (r *Race) results(k Knobs) [3]Lane {
	for i, batch := range batches(k) {
		if r.Lanes[i].Batch != batch || r.Rate != k.Get("rate") {
			return [3]Lane{}
		}
	}
	return r.Lanes
}

// Scene implements [Toy].
func (r *Race) Scene(k Knobs) Scene {
	c := chart.Chart{
		Title: say("Accuracy"), XLabel: say("epochs (passes through the images)"), Unit: "%",
		X: chart.Axis{Max: raceEpochs, Step: 5}, Y: chart.Axis{Max: 100, Step: 25},
	}
	s := Scene{
		Table: [][]string{{"", say("Batch"), say("Steps"), say("Accuracy")}}, Facts: map[string]any{},
		Note: say("Each trains on the same 1,000 images, and is scored on 1,000 others."),
	}
	for i, lane := range r.results(k) {
		c.Series = append(c.Series, chart.Series{Class: fmt.Sprint("series-", i), Points: lane.Accuracy})
		row := []string{say(laneNames[i]), "–", "–", "–"}
		if n := len(lane.Accuracy); n > 0 {
			accuracy := lane.Accuracy[n-1][1] / 100
			row = []string{row[0], words.Count(lane.Batch), words.Count(lane.Steps), words.Percent(accuracy)}
			c.Summary += row[0] + " " + row[3] + ". "
			s.Facts[[...]string{"full", "mini", "online"}[i]] = accuracy
		}
		s.Table = append(s.Table, row)
	}
	c.MarkEnds()
	s.Charts = []chart.Chart{c}
	return s
}
