//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

const theCurve = `document.querySelector("inkling-figure")`

// awaitFit waits for the latest change event to meet a condition on its detail, d.
func (p *page) awaitFit(condition string) {
	p.Helper()
	p.await(fmt.Sprintf(`((d) => %s)(events.findLast((e) => e.name === "change").detail)`, condition))
}

func TestACurveIsDrawnAndLearned(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure show="curve" shape="bump" neurons="12"></inkling-figure>`)
	f := p.figure(theCurve)
	p.awaitFit(`d.settled && d.shape === "bump" && d.error < 0.02`)

	box := f.box(hook("curve"))
	p.check(browser.Mouse.Stroke(p.Context, box, [2]float64{0.1, 0.3}, [2]float64{0.4, 0.85}, [2]float64{0.8, 0.4}))
	p.awaitFit(`!d.settled && d.shape === "drawn"`)
	p.awaitFit("d.settled")
	if e := eval[float64](p, `fired(`+theCurve+`, "change").at(-1).error`); e > 0.05 {
		t.Errorf("the drawing is fitted with an error of %g", e)
	}
	f.awaitText("play", "Replay")

	p.check(browser.Mouse.Stroke(p.Context, f.box(hook("parts")), [2]float64{0.75, 0.4}))
	f.awaitText("note", `^At x = 0\.\d\d, neuron \d+ adds`)
	f.audit("curve")

	f.click("play")
	f.awaitText("play", "Pause")
	f.click("play")
	f.awaitText("play", "^Play")
	f.set("activation", "relu")
	p.awaitFit(`d.activation === "relu" && d.shape === "drawn" && d.error > 0.2`)
	f.click("reset")
	p.awaitFit(`d.activation === "sigmoid" && d.shape === "bump" && d.neurons === 12`)

	eval[bool](f, hook("curve")+".focus(), true")
	p.do(chromedp.KeyEvent(kb.ArrowUp))
	p.awaitFit(`d.shape === "drawn"`)
	eval[bool](p, theCurve+`.setAttribute("neurons", "0"), true`)
	f.awaitText("bad-attribute", "[Nn]eurons.*50")
}

func TestACurveWaitsWhileItIsOutOfView(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure show="curve"></inkling-figure><div style="height: 300vh"></div>`)
	f := p.figure(theCurve)
	f.set("neurons", "9")
	eval[bool](p, "scrollBy(0, "+theCurve+".getBoundingClientRect().bottom + 20), true")
	const errorLater = `new Promise((done) => setTimeout(() => done(events.findLast((e) => e.name === "change").detail.error), 700))`
	if first, second := eval[float64](p, errorLater), eval[float64](p, errorLater); first != second {
		t.Errorf("the error went from %g to %g", first, second)
	}
	p.awaitFit("!d.settled")
	p.figure(theCurve)
	p.awaitFit("d.settled && d.neurons === 9")
}

func TestOnAPhoneEachSliderIsInViewWithEachPicture(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	for show := range strings.FieldsSeq("perceptron sigmoid forward bits cost descent race chain curve") {
		p := h.embed(t, `<inkling-figure show="`+show+`"></inkling-figure>`, chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch))
		f := p.figure(theCurve)
		f.await(hook("reset") + `.checkVisibility() && document.querySelector(".scene > *, .curve inkling-canvas")`)
		span := eval[float64](f, `{
			const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
			Math.max(...boxes(".scene > *, .curve inkling-canvas").flatMap((picture) => boxes(".knobs > :not([hidden])").map((knob) =>
				Math.max(picture.bottom, knob.bottom) - Math.min(picture.top, knob.top))));
		}`)
		if t.Log(show, span); span < 100 || span > 640 {
			t.Errorf("in %s, a picture and a slider span %g pixels", show, span)
		}
		f.checkWidth(show)
		p.save("phone-"+show+".png", chromedp.FullScreenshot(100))
	}
}

func TestAPointerSetsAWeightToZero(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure show="chain" w2="3"></inkling-figure>`, chromedp.EmulateViewport(360, 900, chromedp.EmulateTouch))
	f := p.figure(theCurve)
	for _, with := range []browser.Pointer{browser.Mouse, browser.Finger} {
		p.check(with.Stroke(p.Context, f.box(hook("w2")), [2]float64{0.72, 0.5}, [2]float64{0.6, 0.5}, [2]float64{0.512, 0.5}))
		p.awaitFit("d.w2 === 0")
		f.awaitText("note", "no gradient reaches w₁")
		f.click("play")
		p.awaitFit("d.w2 !== 0 && d.w1 === 1.2")
		f.click("reset")
		p.awaitFit("d.w2 === 3")
	}
	eval[bool](f, hook("w2")+".focus(), true")
	p.do(chromedp.KeyEvent(kb.ArrowRight))
	p.awaitFit("d.w2 === 3.01")
}
