package main

import (
	"context"
	"fmt"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// curveFits times the curve figure as it learns the zigzag, in a window of 700×700.
func (b *bench) curveFits() {
	b.table("Fitting a curve", "To an error of 0.05, ms", "To settle, ms", "Frames a second", "Longest task, ms")
	for _, neurons := range []int{8, 50} {
		b.row(fmt.Sprintf("curve/%d neurons", neurons), func() []string {
			ctx, cancel := b.tab(fmt.Sprint("/mnist/embed.html?show=curve&shape=zigzag&neurons=", neurons), noOfflineCopy)
			defer cancel()
			check(chromedp.Do(ctx, chromedp.EmulateViewport(700, 700)))
			check(browser.Await(ctx, browser.Hook("play")+`?.textContent === "Replay"`))
			var times [2]float64
			frames := countFrames(ctx, "curve", func(ctx context.Context) {
				times = must(browser.Eval[[2]float64](ctx, `new Promise((done) => {
					const button = `+browser.Hook("play")+`, error = `+browser.Hook("error")+`, start = performance.now();
					let fitted;
					new MutationObserver(() => {
						if (Number(error.textContent) <= 0.05) fitted ??= performance.now() - start;
						if (button.textContent === "Replay") done([fitted, performance.now() - start]);
					}).observe(document.body, { subtree: true, childList: true, characterData: true });
					button.click();
				})`))
			})
			return append([]string{rounded(times[0]), rounded(times[1])}, frames...)
		})
	}
}
