//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

// mapPurity waits for the map of a layer, and returns its purity in percent.
func (p *page) mapPurity(layer string) float64 {
	p.Helper()
	p.await(fmt.Sprintf(`%s?.ariaLabel.includes("by %s.")`, hook("map-plot"), layer))
	return must(strconv.ParseFloat(decimal.FindString(p.text("map-purity")), 64))
}

func TestTheMapSeparatesClassesAndSendsAMistakeToThePad(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#inside?framing")
	p.awaitReady()
	p.set("model", "1")
	eval[string](p, `location.hash = "#inside?map"`)
	hidden := p.mapPurity("dense 30")
	classic, images := must(weights.Load(weights.Classic)), must(mnist.Load())[dataset.Test].Slice(0, 2000)
	p.awaitText("map-legend", fmt.Sprintf(`2,000 test images.*\(%d\)`, images.Len()-images.Correct(classic)))
	p.clickOn(`document.querySelector(".layer-chooser button")`)
	if pixels := p.mapPurity("Pixels"); pixels < 60 || hidden < pixels+8 {
		t.Errorf("the purity is %v%% for pixels, and %v%% for the hidden layer", pixels, hidden)
	}

	first := 0
	for images.Slice(first, first+1).Correct(classic) == 1 {
		first++
	}
	answer := images.Classes.Decode(classic.PredictPixels(images.Image(first)))
	eval[any](p, hook("map-plot")+".focus()")
	p.do(chromedp.KeyEvent(kb.PageDown))
	p.awaitText("map-picked", fmt.Sprintf("^%d, misread as %d. Test image %d$", images.Labels[first], answer, first))
	p.do(chromedp.KeyEvent(kb.Enter))
	p.await(fmt.Sprintf(`%s.ariaLabel.includes("lands by test image %d,")`, hook("map-plot"), first))
	p.look("map")

	// One tap shows an image, and a second sends it.
	p.clear()
	p.await(`!` + hook("map-plot") + `.ariaLabel.includes("lands by")`)
	for range 2 {
		p.check(browser.Pointer(browser.Finger).Stroke(p.Context, p.box(hook("map-plot")), [2]float64{0.5, 0.5}))
	}
	p.await(hook("map-plot") + `.ariaLabel.includes("lands by")`)
}

func TestAMapFigureRecoversFromAFailedDownload(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("mnist-test-00", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) })
	f := h.embed(t, `<inkling-figure show="map" model="classic"></inkling-figure>`).figure(`document.querySelector("inkling-figure")`)
	retry := hook("map") + `?.querySelector("[data-inkling=problem] button")`
	f.await(retry + "?.checkVisibility()")
	h.fault("mnist-test-00", nil)
	f.clickOn(retry)
	if purity := f.mapPurity("dense 30"); purity < 80 {
		t.Errorf("the purity is %v%%", purity)
	}
}
