//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// awaitDiagramSaying waits for the diagram's text equivalent to contain some words.
func (p *page) awaitDiagramSaying(words string) {
	p.Helper()
	p.await(hook("diagram") + "?.checkVisibility() && " + hook("diagram") + ".ariaLabel.includes(`" + words + "`)")
}

func TestDrawShowsTheDiagramAfterItsFirstAnswer(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("lab.wasm", cutShort)
	p := h.open(t, "", chromedp.EmulateViewport(1280, 720))
	p.awaitReady()
	p.write(browser.Mouse, "3")
	p.awaitText("problem", "cut short")
	h.fault("lab.wasm", nil)
	p.clickOn(hook("problem") + `.querySelector("button")`)
	p.awaitDiagramSaying("Its answer is 3")
	p.wantInView(hook("pad"), hook("diagram"), hook("answer"))

	p.clickOn(hook("diagram"))
	p.clear()
	p.write(browser.Mouse, "7")
	p.set("model", "1")
	p.awaitDiagramSaying("dense 30")

	p.view("train")
	p.view("draw")
	p.awaitDiagramSaying("Its answer is 7")
	p.click("language")
	p.awaitDiagramSaying("网络")
}
