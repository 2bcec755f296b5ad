package main

import (
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// convolutionFrames counts the frames of one sweep of a filter, in a window of 1280×720.
func (b *bench) convolutionFrames() {
	b.table("A sliding filter", "Frames a second", "Longest task, ms")
	b.row("convolution/reader", func() []string {
		ctx, cancel := b.write("ebiten", "3", "")
		defer cancel()
		must(browser.Eval[string](ctx, `location.hash = "#inside?convolution"`))
		check(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 720)))
		for _, label := range []string{"Pause", "Play"} { // the sweep that starts by itself
			check(browser.Await(ctx, browser.Hook("slide")+`.textContent === "`+label+`"`))
		}
		return countFrames(ctx, "convolution-picture", play("slide"))
	})
}
