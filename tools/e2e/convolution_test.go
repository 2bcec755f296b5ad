//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/web/convolution"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/words"
	"github.com/inkling-nn/inkling/weights"
)

// openConvolution opens the panel on the reader with a 3 on the pad, and returns the pixels that it has.
func openConvolution(t *testing.T, motion string) (*page, []byte) {
	p := newHost(t).open(t, "#inside?convolution")
	p.prefer("prefers-reduced-motion", motion)
	p.awaitReady()
	p.write(browser.Mouse, "3")
	return p, ink.FrameStrokes(eval[[]ink.Stroke](p, hook("pad")+".strokes"), ink.PenWidth)[:]
}

// pointAtFeature presses a cell of the feature map, which is the second image in the scene.
func (p *page) pointAtFeature(with browser.Pointer, pixels []byte, column, row int) {
	p.Helper()
	box, twin := p.box(hook("convolution-picture")), convolution.New()
	network := must(weights.Load(weights.Reader)).Folded()
	twin.Show(network, network.Trace(pixels), pixels)
	features := scene.All[scene.Image](twin.Draw(scene.Frame{Width: box.Width, Height: box.Height}))[1]
	at := features.Cell(features.Columns, features.Columns, column, row).Centre()
	p.check(with.Stroke(p.tab(), box, [2]float64{at.X / box.Width, at.Y / box.Height}))
}

func (p *page) awaitFeature(column, row int, value float32) {
	p.Helper()
	figures := regexp.QuoteMeta(words.Number("%.2f", value))
	p.awaitText("filter-working", fmt.Sprintf("^Row %d, column %d; [^;]* = %s;", row, column, figures))
}

func TestALearnedFilterSlidesByItselfAndUnderThePointer(t *testing.T) {
	t.Parallel()
	p, pixels := openConvolution(t, "no-preference")
	sums := must(weights.Load(weights.Reader)).Folded().Trace(pixels).Values[1]
	p.awaitText("slide", "Pause")

	p.check(browser.Mouse.Stroke(p.Context, p.box(hook("filters")), [2]float64{0.01, 0.25}))
	p.do(chromedp.KeyEvent(kb.ArrowRight))
	p.awaitText("filter-note", "^Filter 1 of conv 16x3.*goes on to conv 32x3")
	p.pointAtFeature(browser.Mouse, pixels, 13, 11)
	p.awaitText("slide", "Play")
	p.awaitFeature(13, 11, sums[16*(26*11+13)+1])
	p.do(chromedp.KeyEvent(kb.ArrowDown))
	p.awaitFeature(13, 12, sums[16*(26*12+13)+1])
	p.look("convolution.png")
}

func TestAFilterIsMadeByHand(t *testing.T) {
	t.Parallel()
	p, pixels := openConvolution(t, "reduce")
	p.set("model", "1")
	p.awaitText("filter-note", "no convolution")
	p.awaitText("slide", "Play")
	p.clickOn(`document.querySelectorAll("[data-inkling=starter]")[3]`)
	p.pointAtFeature(browser.Finger, pixels, 13, 11)
	expect := func(centre float32) { // among the outline filter's weights of −1
		t.Helper()
		sum := (centre + 1) * float32(pixels[28*12+14])
		for i := range 9 {
			sum -= float32(pixels[28*(11+i/3)+13+i%3])
		}
		p.awaitFeature(13, 11, sum/255)
	}
	expect(8)

	p.clickOn(`document.querySelectorAll("[data-inkling=filter-weight]")[4]`)
	p.click("weight-down")
	expect(7)
	p.clickOn(`document.querySelectorAll("[data-inkling=filter-weight]")[4]`)
	p.do(chromedp.KeyEvent(kb.End + kb.Backspace + "-0.25"))
	expect(-0.25)
	p.do(chromedp.KeyEvent("e9"))
	p.await(hook("convolution") + `.innerText.includes("A weight must be a number from −99 to 99")`)
	p.look("convolution-by-hand.png")
}
