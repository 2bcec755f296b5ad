package diagnostics

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/survey/surveytest"
	"github.com/inkling-nn/inkling/weights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// queue is a loop whose tasks wait for the test.
type queue []func()

func (q *queue) Go(work func()) { *q = append(*q, work) }
func (q *queue) Refresh()       {}

func (q *queue) run() (count int) {
	for ; len(*q) > 0; count++ {
		work := (*q)[0]
		*q = (*q)[1:]
		work()
	}
	return count
}

// rig is a profiler with a worker, whose MNIST is made-up digits.
type rig struct {
	*Profiler
	hub     *surveytest.Hub
	loop    *queue
	network *nn.Network // has a batchnorm, and a quarter of its first neurons are dead
}

var digits = surveytest.Digits(dataset.ShardSize)

func newRig() rig {
	r := rig{hub: surveytest.NewHub(), loop: new(queue)}
	r.hub.Files[dataset.ShardName(dataset.Train, 0)] = digits.Shard(0)
	r.Profiler = &Profiler{Hub: r.hub, Loop: r.loop, Library: models.New(r.hub, r.loop), Images: models.NewImages(r.hub, r.loop)}
	layers := must(nn.ParseLayers("dense 4, batchnorm, relu, dense 6, sigmoid, dense 10"))
	r.network = must(nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy}))
	must(0, r.network.Randomize(nn.Scaled, 1))
	r.network.Param(1, nn.Gain).SetValues([]float32{3, 3, 3, 3})
	r.network.Param(1, nn.Bias).SetValues([]float32{2, -50, 2, 2})
	r.hub.Files["a"] = weights.Encode(r.network)
	return r
}

func runOf(weights string, data protocol.Source) *runs.Run {
	record := &protocol.RunRecord{Options: map[string]string{"samples": "200"}, Origin: &protocol.Origin{Data: data}}
	return &runs.Run{Network: &models.Network{Record: protocol.Record{Run: record}, Info: protocol.ModelInfo{ID: weights}}}
}

// follow returns how many requests it took to be up to date with a run.
func (r rig) follow(run *runs.Run) int {
	r.Follow(run)
	r.Follow(run)
	return r.loop.run()
}

func TestTheBarsAreThoseOfTheNetwork(t *testing.T) {
	r := newRig()
	if r.follow(runOf("a", protocol.Source{})); r.Err != nil || r.Profile.Images != 200 {
		t.Fatalf("got %+v, %v", r.Profile, r.Err)
	}
	const width = 100
	picture := Layers(r.Profile, scene.Frame{Width: 3*width + 2*gutter})
	first := r.network.Param(0, nn.Weight).Values()
	reach := float64(max(slices.Max(first), -slices.Min(first)))
	for _, c := range []struct {
		what        string
		row, column float64
		values      []float32
		low, high   float64
	}{
		{"first weights", 0, 0, first, -reach, reach},
		{"sigmoids", 1, 1, r.network.Features(digits.Slice(0, 200).Pixels, 5), 0, 1},
	} {
		cell := scene.Box{
			X: c.column * (width + gutter), Y: headHeight + nameHeight + c.row*(rowHeight+nameHeight), Width: width, Height: barsHeight,
		}
		var drawn, counted []float64
		step := float64(slices.Max(c.values)-slices.Min(c.values)) / 31
		for _, bar := range scene.All[scene.Rect](picture) {
			if cell.Contains(bar.Centre()) {
				middle, count := c.low+(c.high-c.low)*(bar.Centre().X-cell.X)/width, 0.0
				for _, v := range c.values {
					if math.Abs(float64(v)-middle) <= step*0.50001 {
						count++
					}
				}
				drawn, counted = append(drawn, bar.Height/barsHeight), append(counted, count)
			}
		}
		most := slices.Max(counted)
		if len(drawn) < 20 || !slices.EqualFunc(drawn, counted, func(h, n float64) bool { return math.Abs(h*h*most-n) < 1.5 }) {
			t.Errorf("%s: bars of %v for counts of %v", c.what, drawn, counted)
		}
	}
	dead := slices.DeleteFunc(scene.All[scene.Rect](picture), func(bar scene.Rect) bool { return bar.Fill != scene.Alarm })
	if text := Describe(r.Profile); len(dead) == 0 || dead[0].Width != width/4 || !strings.Contains(text, "25% dead. Layer 2 (dense 6, sigmoid)") {
		t.Errorf("the stuck neurons are %+v, and the text is %q", dead, text)
	}
}

func TestOnlyNewWeightsAreMeasured(t *testing.T) {
	r, run := newRig(), runOf("a", protocol.Source{})
	requests := []int{r.follow(run), r.follow(run)}
	run.Network.Info.ID, r.hub.Files["b"] = "b", r.hub.Files["a"]
	if requests = append(requests, r.follow(run)); !slices.Equal(requests, []int{1, 0, 1}) {
		t.Errorf("it made %v requests", requests)
	}
}

func TestAProfileThatComesLateIsNotShownForAnotherRun(t *testing.T) {
	r := newRig()
	r.Follow(runOf("a", protocol.Source{}))
	if r.follow(runOf("", protocol.Source{})); r.Profile != nil {
		t.Error("a run with no weights has a profile")
	}
}

func TestAFailureWaitsForRetry(t *testing.T) {
	r, run := newRig(), runOf("b", protocol.Source{})
	if r.follow(run); r.Err == nil || r.follow(run) != 0 {
		t.Fatalf("the error is %v, or it has tried again by itself", r.Err)
	}
	r.hub.Files["b"] = r.hub.Files["a"]
	r.Retry()
	if r.follow(run); r.Profile == nil {
		t.Errorf("it has failed again: %v", r.Err)
	}
}

func TestWithoutItsImagesARunShowsOnlyItsWeights(t *testing.T) {
	r := newRig()
	r.follow(runOf("a", protocol.Source{Name: "mine.csv", Digest: "1"}))
	if text := Describe(r.Profile); !strings.Contains(text, "weights from") || strings.Contains(text, "dead") {
		t.Errorf("got %q", text)
	}
}
