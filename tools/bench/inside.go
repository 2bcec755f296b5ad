package main

import (
	"fmt"
	"time"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// watchedTraining trains from the page with a panel of the Inside view open, and
// compares that with the same run through the API.
func (b *bench) watchedTraining() {
	b.table("Training with Inside open", "Images a second", "of the API's rate", "Longest task, ms")
	for _, c := range []struct{ preset, epochs, panel string }{
		{"quick", "25", "weights"}, {"classic", "15", "network"}, {"conv", "1", "evidence"},
		{"quick", "60", "map"}, {"conv", "1", "map"},
		{"quick", "25", "features"}, {"conv", "1", "features"},
	} {
		b.row("inside/"+c.preset+", "+c.panel, func() []string {
			headless := b.call("mnist", "trainOnce", options{"preset": c.preset, "epochs": c.epochs})
			ctx, cancel := b.write("ebiten", "3", fmt.Sprintf(`location.hash = "#train?preset=%s&epochs=%s"`, c.preset, c.epochs))
			defer cancel()
			run := func(script string) { must(browser.Eval[bool](ctx, script+"; true")) }
			await := func(condition string) { check(browser.Await(ctx, condition)) }
			run(browser.Hook("train") + ".click()")
			await(browser.Hook("model") + ".length === 3")
			run(`window.longest = 0; new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((e) => e.duration))))
				.observe({ type: "longtask" }); location.hash = "#inside?` + c.panel + `"`)
			time.Sleep(time.Duration(1.3 * headless * float64(time.Second)))
			longest := must(browser.Eval[float64](ctx, "longest"))
			run(`location.hash = "#train"`)
			await(browser.Hook("status") + `.textContent.startsWith("Trained")`)
			rate := must(browser.Eval[float64](ctx, "+"+browser.Hook("speed")+`.textContent.replaceAll(",", "")`))
			recipe := must(preset.Parse(options{"preset": c.preset, "epochs": c.epochs}))
			task := "under 50" // the browser reports no shorter ones
			if longest > 0 {
				task = rounded(longest)
			}
			return []string{rounded(rate), fmt.Sprintf("%.0f%%", 100*rate*headless/float64(recipe.Samples*recipe.Epochs)), task}
		})
	}
}
