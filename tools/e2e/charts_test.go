//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestAFiguresChartsReadOutItsRun(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure id="f" show="train" preset="vanishing" samples="1000" epochs="4"
		controls="scale" open="diagnostics"></inkling-figure>`)
	f := p.figure("f")
	f.click("train")
	p.await(`fired(f, "done").length`)
	history := eval[[]experiment.Epoch](p, `fired(f, "done")[0].history`)

	const plot = `document.querySelector(".charts .plot")`
	f.check(browser.Pointer(browser.Finger).Stroke(p.Context, f.box(plot), [2]float64{0.52, 0.5}))
	f.awaitText("readout", fmt.Sprintf(`Epoch 2[^]*Run 1\s*%.1f%%\s*%.1f%%`, 100**history[1].Validation, 100**history[1].Training))
	f.click("log-scale")
	eval[bool](f, plot+".focus(), true")
	f.awaitText("readout", "Epoch 4")
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	f.awaitText("readout", fmt.Sprintf(`Epoch 3[^]*Run 1\s*%.1f%%`, 100-100**history[2].Validation))

	last := history[3].Gradients
	if got, want := eval[float64](f, "+"+hook("gradient-ratio")+".dataset.ratio"), last[5]/last[0]; math.Abs(got/want-1) > 1e-4 {
		t.Errorf("the ratio of the gradients is %v, want %v", got, want)
	}
	f.await(hook("layer-health") + `.ariaLabel.includes("Layer 5 (dense 30, sigmoid)")`)
}

func TestAWarningOpensTheLayersAndAStoredRunHasThem(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?samples=2000&epochs=3&init=zero")
	p.train()
	const dead = `?.ariaLabel.includes("weights from 0 to 0; activations from 0 to 0; 100% dead")`
	p.awaitText("gradient-ratio", "In epoch 3, no gradient reaches the first layer")
	p.await(hook("layer-health") + dead)
	p.box(hook("layer-health"))
	p.look("zero-weights.png")

	p.do(chromedp.Reload())
	p.await(hook("layer-health") + dead)
	p.click("diagnostics")
	p.await("!" + hook("layer-health"))
}
