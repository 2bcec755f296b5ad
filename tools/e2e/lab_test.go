//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"net/url"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/web/protocol"
)

func TestEveryPresetRunsFromThePage(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train")
	p.click("unfold")
	for _, each := range preset.All {
		p.set("preset", each.Name)
		p.awaitText("parameters", fmt.Sprint(must(each.Recipe().Plan()).Parameters()%1000, " parameters"))
		p.set("epochs", "1")
		p.set("samples", "2000")
		p.set("evaluate", "end")
		p.train()
		want := 100 * *newShell(t).result("train", "--preset", each.Name, "--epochs=1", "--samples=2000", "--evaluate=end").Accuracy
		if got := p.accuracy(); math.Abs(got-want) > 2 { // rounding differs, and training magnifies it
			t.Errorf("%s: the page gets %g, and the command %g", each.Name, got, want)
		}
	}
}

func TestADesignedNetworkReplaysFromItsLink(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#train")
	p.click("unfold")
	p.click("add-layer")
	p.set("size-0", "20")
	p.set("kind-1", "tanh")
	p.click("remove-3")
	p.awaitText("parameters", "16,702 parameters") // 785·20 + 21·32 + 33·10
	p.set("epochs", "2")
	p.set("seed", "7")
	p.train()
	p.awaitText("runs", "quick · dense 20, tanh, dense 32, dense 10 · epochs 2 · seed 7")
	curves := p.csv()

	again := h.open(t, eval[string](p, "location.hash"))
	again.train()
	if got := again.csv(); got != curves || strings.Count(got, "\n") != 3 || !strings.Contains(got, fmt.Sprintf(",%.3f", p.accuracy()/100)[:5]) {
		t.Errorf("the link gives\n%s\nnot\n%s", got, curves)
	}
}

func (p *page) csv() string {
	_, file := p.download("csv")
	return string(file)
}

func TestSteeringRuns(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?preset=classic&epochs=3&samples=2000")
	p.click("step")
	p.awaitText("status", "^Paused after 1 step and 0 whole")
	p.click("step")
	p.awaitText("status", "^Paused after 2 steps")
	p.click("epoch")
	p.awaitText("status", "^Paused after 200 steps and 1 whole")

	p.set("epochs", "9000") // a second run, beside the first
	p.click("train")
	p.awaitText("status", "^Training.* left")
	p.await("!" + hook("train") + ".disabled") // a third could join the queue
	p.click("pause")
	p.awaitText("status", "^Paused")
	p.click("stop")
	p.awaitText("status", "^Stopped")

	p.clickOn(`document.querySelector(".runs button")`)
	p.awaitText("pause", "Resume")
	p.click("pause")
	p.awaitText("status", "^Trained for 3 epochs")
	before := p.accuracy()
	p.click("further")
	p.awaitText("status", "^Trained for 6 epochs")
	if after := p.accuracy(); after <= before {
		t.Errorf("training further went from %g to %g", before, after)
	}
	p.await(`document.querySelectorAll(".chart path[d*=L]").length >= 4`)
}

func TestABadSettingIsNamedAtItsField(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?rate=abc&batch=17&layers="+url.QueryEscape("conv 4x29, dense 10")+"&loss=<b>x</b>")
	p.awaitText("rate-problem", `"abc" is not a number`)
	p.awaitText("loss-problem", `"<b>x</b>" is not one of`)
	p.set("loss", "quadratic")
	p.set("rate", "1,000")
	p.awaitText("rate-problem", "could mean 1 or 1000")
	p.awaitText("layers-problem", "29×29 filter is larger than its 28×28 input")
	p.set("kind-0", "dense")
	for size, want := range map[string]string{"0": "from 1 to 8192 neurons", "8000": "the limit is 4000000"} {
		p.set("size-0", size)
		p.awaitText("layers-problem", want)
	}
	p.await(hook("train") + ".disabled && " + hook("batch") + `.value === "17" && ` + hook("rate") + `.value === "1,000"`)
	p.set("size-0", "9")
	p.set("rate", "0,5")
	p.await("!" + hook("train") + ".disabled")
}

func TestBaselinesAreOnTheChart(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train")
	p.click("baselines")
	data := must(dataset.ReadSplit(must(mnist.Load()), protocol.BaselineSamples, false))
	p.await(`document.querySelectorAll(".level").length === 3`)
	shown := eval[[]float64](p, `[...document.querySelectorAll(".level")].map((l) => parseFloat(l.textContent.split(" ").pop()))`)
	for i, want := range []baseline.Score{baseline.TunedSVM.Score(data.Train, data.Test), baseline.Darkness(data.Train, data.Test), baseline.Guess(data.Test)} {
		if math.Abs(shown[i]-100*want.Accuracy()) > 0.1 {
			t.Errorf("%s: the page shows %g, not %g", want.Name, shown[i], 100*want.Accuracy())
		}
	}
}

func TestInkAndLessonsSurviveOpeningTheLab(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("lab.wasm", cutShort)
	p := h.open(t, "")
	p.awaitReady()
	p.write(browser.Mouse, "5")
	p.click("teach-6")
	p.awaitText("answer", "^6$")
	p.clickOn(`document.querySelector('nav [href="#train"]')`)
	// Draw's diagram needs the same file, and has a notice of its own until the view changes.
	const notice = `document.querySelector('#app > [data-inkling="problem"]:not([hidden])')`
	p.await(notice + `.textContent.includes("cut short")`)
	h.fault("lab.wasm", nil)
	p.clickOn(notice + `.querySelector("button")`)
	p.await(hook("train"))
	p.awaitText("answer", "^6$")
	p.click("unteach")
	p.awaitText("answer", "^5$")
	p.await(hook("model") + ".length === 2")
}
