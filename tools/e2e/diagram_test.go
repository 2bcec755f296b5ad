//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/web/diagram"
)

func TestTheDiagramShowsWhatIsPointedAt(t *testing.T) {
	t.Parallel()
	p, network, pixels := insideClassic(t, "network")
	p.do(chromedp.EmulateViewport(1280, 720))
	p.prefer("prefers-reduced-motion", "reduce")
	p.awaitText("neuron-name", "^Output 2 of dense 10")
	p.wantInView(hook("pad"), hook("network"))

	box, trace := p.box(hook("diagram")), network.Trace(pixels)
	size := eval[[2]float64](p, fmt.Sprintf(`((c) => [c.clientWidth, c.clientHeight].map(
		(length) => length * 16 / parseFloat(getComputedStyle(c).fontSize)))(%s)`, hook("diagram")))
	hidden := diagram.Arrange(diagram.NewNetwork(network).Layers, size[0], size[1], 1).Grids[1]
	centre := func(unit int) [2]float64 {
		return [2]float64{hidden.Tile(unit).Centre().X / size[0], hidden.Tile(unit).Centre().Y / size[1]}
	}

	// A disc is blue if its neuron is active.
	for unit, a := range trace.Values[2] {
		if at := centre(unit); a > 0.9 || a < 0.1 {
			p.await(fmt.Sprintf(`((c) => { const [red, , blue] = c.getContext("2d").getImageData(%f * c.width, %f * c.height, 1, 1).data;
				return blue - red > 100 === %t })(%s.firstChild)`, at[0], at[1], a > 0.9, hook("diagram")))
		}
	}

	p.check(browser.Mouse.Stroke(p.Context, box, centre(11)))
	p.awaitText("neuron-name", "^Neuron 11 of dense 30")
	p.do(chromedp.KeyEvent(kb.ArrowDown))
	neuron := inspect.NeuronAt(network, trace, inspect.Place{Unit: 12})
	p.awaitNumbers("arithmetic", float64(neuron.Bias), float64(neuron.Sum), float64(neuron.Output))
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	p.awaitText("neuron-name", "^The pixel at")
	p.look("diagram.png")

	p.click("play-backward")
	p.set("diagram-target", "7")
	p.awaitNumbers("arithmetic", float64(inspect.OneStep(network, pixels, 7).Gradients[3][2]))
	p.look("diagram-backward.png")
}
