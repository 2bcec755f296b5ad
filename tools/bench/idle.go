package main

import (
	"context"
	"fmt"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// idle measures all of the browser's processes while a page is left alone.
func (b *bench) idle() {
	b.table("Left alone", "% of a core")
	b.row("idle/an empty page", func() []string {
		ctx, cancel := b.blank("mnist")
		defer cancel()
		return load(ctx)
	})
	b.row("idle/the tutorial's 20 figures", func() []string {
		ctx, cancel := b.tab("/ebiten/tutorial/index.html")
		defer cancel()
		// To the end, where a pad is in view, starting each figure on the way.
		must(browser.Eval[bool](ctx, `(async (figures) => {
			const ready = figures.map((f) => new Promise((resolve) => f.addEventListener("inkling-ready", resolve)));
			for (const [i, f] of figures.entries()) f.scrollIntoView(), i && await ready[i];
			return true;
		})([...document.querySelectorAll("inkling-figure")])`))
		check(browser.Await(ctx, `[...document.querySelectorAll("inkling-figure")].at(-1).shadowRoot.querySelector("iframe").contentWindow.`+browser.Hook("pad")+`.engine === "ebiten"`))
		return load(ctx)
	})
}

func load(ctx context.Context) []string {
	const settle, period = 5 * time.Second, 10 * time.Second
	used := func() map[int64]float64 {
		seconds := map[int64]float64{}
		for _, process := range processes(ctx) {
			seconds[process.ID] = process.CPUTime
		}
		return seconds
	}
	time.Sleep(settle)
	before, total := used(), 0.0
	time.Sleep(period)
	for id, seconds := range used() {
		total += seconds - before[id]
	}
	return []string{fmt.Sprintf("%.1f", 100*total/period.Seconds())}
}
