package main

import (
	"slices"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// sweepInPage returns the milliseconds from a press of Train to the end of one run of quick, and to that of a
// sweep of six step sizes. Each is the median of three, after a run that has fetched the images.
func (b *bench) sweepInPage() (one, six float64) {
	ctx, cancel := b.tab("/mnist/#train", noOfflineCopy)
	defer cancel()
	check(browser.Await(ctx, browser.Hook("pad")+`.engine === "ebiten" && !`+browser.Hook("train")+".disabled"))
	train := func(query string, isSweep string) float64 {
		must(browser.Eval[bool](ctx, `location.hash = "#train?`+query+`"; true`))
		check(browser.Await(ctx, browser.Hook("outlook")+`.textContent.startsWith("6 runs") === `+isSweep))
		return must(browser.Eval[float64](ctx, `new Promise((resolve) => {
			const start = performance.now(), stop = `+browser.Hook("stop")+`;
			new MutationObserver(() => stop.disabled && resolve(performance.now() - start)).observe(stop, { attributes: true });
			`+browser.Hook("train")+`.click();
		})`))
	}
	train("seed=2", "false")
	var ones, sixes []float64
	for range 3 {
		ones = append(ones, train("seed=1", "false"))
		sixes = append(sixes, train("sweep=rate:0.0001,0.0003,0.001,0.003,0.01,0.03", "true"))
	}
	slices.Sort(ones)
	slices.Sort(sixes)
	return ones[1], sixes[1]
}
