//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

func TestFeaturesFindsTheBestImageAndSendsItToThePad(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#inside?features", chromedp.EmulateViewport(1280, 720))
	p.awaitReady()
	p.set("model", "1")
	p.awaitText("unit-count", "^30 neurons")
	p.awaitText("searched", "best of all 10,000")
	p.wantInView(hook("units"), hook("top-images"), hook("searched"))

	p.check(browser.Pointer(browser.Finger).Stroke(p.Context, p.box(hook("units")), [2]float64{0.25, 0.05}))
	p.awaitText("unit-text", `^Neuron 1\.`)
	eval[bool](p, hook("units")+".focus(), true")
	p.do(chromedp.KeyEvent(kb.ArrowRight))

	const unit, units = 2, 30
	test, best := must(mnist.Load())[dataset.Test], 0
	sums := must(weights.Load(weights.Classic)).Features(test.Pixels, 1)
	for image := range test.Len() {
		if sums[image*units+unit] > sums[best*units+unit] {
			best = image
		}
	}
	p.awaitText("unit-text", fmt.Sprintf(`^Neuron 2\.[^:]* Test image %d, an? %d: sum %.1f,`, best, test.Labels[best], sums[best*units+unit]))

	p.check(browser.Mouse.Stroke(p.Context, p.box(hook("top-images")), [2]float64{0.1, 0.25}))
	p.awaitText("unit-text", fmt.Sprintf(`Your drawing: sum %.1f,`, sums[best*units+unit]))
	p.look("features.png")
}

func TestFeaturesFollowsARun(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?epochs=9000")
	p.click("train")
	p.await(hook("model") + ".length === 3")
	eval[string](p, `location.hash = "#inside?features"`)
	p.awaitText("searched", "as it learns")
	eval[string](p, "window.first = "+hook("unit-text")+".textContent")
	p.await("first !== " + hook("unit-text") + ".textContent")
}
