//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

// insideClassic opens a panel on the classic network with a 2 on the pad, and
// returns what Go makes of the same.
func insideClassic(t *testing.T, panel string) (*page, *nn.Network, []byte) {
	p := newHost(t).open(t, "#inside")
	p.awaitReady()
	p.set("model", "1")
	p.write(browser.Mouse, "2")
	p.inside(panel)
	return p, must(weights.Load(weights.Classic)), ink.FrameStrokes(eval[[]ink.Stroke](p, hook("pad")+".strokes"), ink.PenWidth)[:]
}

var decimal = regexp.MustCompile(`-?\d+(\.\d+)?(e[-+]\d+)?`)

// awaitNumbers waits for a hook's text to have each of these numbers, in order.
func (p *page) awaitNumbers(name string, want ...float64) {
	p.Helper()
	left, text := want, ""
	for try := 0; len(left) > 0; try++ {
		if try == 300 {
			p.Fatalf("%q lacks %v", text, left)
		}
		p.box(hook(name))
		left, text = want, strings.ReplaceAll(eval[string](p, hook(name)+".innerText"), "−", "-")
		for _, word := range decimal.FindAllString(text, -1) {
			if len(left) > 0 && math.Abs(must(strconv.ParseFloat(word, 64))-left[0]) <= 1e-3*math.Abs(left[0]) {
				left = left[1:]
			}
		}
	}
}

func TestPointingAtANeuronAndSwitchingItOff(t *testing.T) {
	t.Parallel()
	p, network, pixels := insideClassic(t, "weights")
	// The 30 neurons are 8 to a row.
	p.check(browser.Mouse.Stroke(p.Context, p.box(`document.querySelector("[data-inkling=weights] canvas")`), [2]float64{3.5 / 8, 1.5 / 4}))
	p.awaitText("neuron-name", "^Neuron 11 of dense 30")
	neuron := inspect.NeuronAt(network, network.Trace(pixels), inspect.Place{Unit: 11})
	p.awaitNumbers("arithmetic", float64(neuron.Bias), float64(neuron.Sum), float64(neuron.Output))

	p.click("switch-off")
	test, without := must(mnist.Load())[dataset.Test], inspect.Without(network, 0, 11)
	sample := test.Slice(0, 1000)
	p.awaitText("comparison", fmt.Sprintf("First 1,000%.1f%%%.1f%%All 10,000%.2f%%%.2f%%",
		100*sample.Accuracy(network), 100*sample.Accuracy(without), 100*test.Accuracy(network), 100*test.Accuracy(without)))

	p.inside("network")
	p.awaitText("neuron-name", "^Output 2 of dense 10")
	p.awaitNumbers("arithmetic", float64(network.PredictPixels(pixels)[2]))
}

func TestEvidenceHasTheSignsThatGoGives(t *testing.T) {
	t.Parallel()
	p, network, pixels := insideClassic(t, "evidence")
	evidence, strongest := inspect.Evidence(network, network.Trace(pixels), pixels, 2), [2]int{}
	for i, e := range evidence {
		if e > evidence[strongest[0]] {
			strongest[0] = i
		} else if e < evidence[strongest[1]] {
			strongest[1] = i
		}
	}
	for k, test := range []string{"blue > red", "red > blue"} {
		p.await(fmt.Sprintf(`(([red, , blue]) => %s)(document.querySelectorAll(".evidence canvas")[2].getContext("2d").getImageData(%d, %d, 1, 1).data)`,
			test, strongest[k]%digit.Side, strongest[k]/digit.Side))
	}
}

func TestTheConfusionMatrixOpensItsImages(t *testing.T) {
	t.Parallel()
	p, network, _ := insideClassic(t, "mistakes")
	test, foursAsNines := must(mnist.Load())[dataset.Test], 0
	for i, label := range test.Labels {
		if label == 4 && digit.Decode(network.PredictPixels(test.Image(i))) == 9 {
			foursAsNines++
		}
	}
	p.awaitText("listed", fmt.Sprint("^", test.Len()-test.Correct(network), " mistakes"))
	p.awaitText("cell-4-9", fmt.Sprint("^", foursAsNines, "$"))
	p.click("cell-4-9")
	p.awaitText("listed", fmt.Sprint("^", foursAsNines, " images of a 4, read as a 9"))
	p.click("image")
	p.awaitText("answer", "^9$")

	p.click("browse")
	p.awaitText("listed", "^10,000 test images")
	p.click("next-page")
	p.await(hook("image") + `.title === "Test image 24"`)
	p.click("image")
	p.awaitText("answer", fmt.Sprint("^", test.Labels[24], "$"))
}

func TestBackpropagationShowsTheRealNumbers(t *testing.T) {
	t.Parallel()
	p, network, pixels := insideClassic(t, "backpropagation")
	p.set("target", "7")
	s := inspect.OneStep(network, pixels, 7)
	for stage, want := range [][]float64{
		{float64(s.Values[3][2]), float64(s.Outputs[2])}, {s.Cost}, {float64(s.Gradients[3][2])}, {float64(s.Signal), float64(s.Gradient)}, {s.Cost, s.CostAfter},
	} {
		p.click(fmt.Sprint("stage-", stage))
		p.awaitNumbers("working", want...)
	}
}

func TestFramingSwitches(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#inside?framing")
	p.awaitReady()
	p.set("model", "1")
	p.draw(browser.Mouse, [][2]float64{{0.8, 0.62}, {0.91, 0.62}, {0.84, 0.92}})
	p.awaitText("answer", "^7$")
	p.awaitText("framed", "^(Not sure|It reads an? [^7])")
	for _, step := range []string{"crop", "scale", "centre"} {
		p.click(step)
	}
	p.awaitText("framed", "^It reads a 7")
}

func TestWeightsSharpenWhileTraining(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?epochs=9000")
	p.click("train")
	p.await(hook("model") + ".length === 3")
	p.inside("weights")
	p.awaitText("neuron-name", "dense 128")
	picture := `document.querySelector("[data-inkling=weights] canvas").toDataURL()`
	eval[string](p, "window.first = "+picture)
	p.await("first !== " + picture)
}
