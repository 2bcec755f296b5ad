package main

import (
	"context"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// planes presses Play on the plane figure, in a window of 1280×720, and counts frames until the run ends. The
// time is that of the first text to give 95% on held-out points, and the text follows a run twice a second.
func (b *bench) planes() {
	b.table("Learning on the plane", "To 95% held out, ms", "Frames a second", "Longest task, ms")
	for _, c := range [][2]string{
		{"spiral", "points=spiral"},
		{"spiral, another seed", "points=spiral&seed=26"},
		{"largest network, batch 1", "points=spiral&layers=8,8,8,8&features=x,y,xx,yy,xy,sinx,siny&batch=1&rate=0.003"},
	} {
		b.row("plane/"+c[0], func() []string {
			ctx, cancel := b.tab("/mnist/embed.html?show=plane&" + c[1])
			defer cancel()
			check(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 720)))
			check(browser.Await(ctx, browser.Hook("plane-picture")+`?.querySelector("canvas")?.width > 300`))
			frames := countFrames(ctx, "plane-picture", func(ctx context.Context) {
				must(browser.Eval[bool](ctx, `{
					const start = performance.now(), scores = `+browser.Hook("plane-progress")+`;
					new MutationObserver(() => {
						if (/Held out: (9[5-9]|100)%/.test(scores.ariaLabel)) window.learned ??= performance.now() - start;
					}).observe(scores, { attributes: true });
				}; true`))
				play("play")(ctx)
			})
			return append([]string{rounded(must(browser.Eval[float64](ctx, "learned.valueOf()")))}, frames...)
		})
	}
}
