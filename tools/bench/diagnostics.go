package main

import (
	"fmt"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// diagnostics trains in the Train view with the layers' pictures open and in view, and compares that with
// the same run where they are folded away.
func (b *bench) diagnostics() {
	b.table("Training with the layers shown", "Images a second", "of the rate without", "Longest task, ms")
	for _, c := range []struct{ preset, epochs string }{{"vanishing", "60"}, {"conv", "1"}} {
		b.row("diagnostics/"+c.preset, func() []string {
			address := fmt.Sprintf("#train?preset=%s&epochs=%s", c.preset, c.epochs)
			folded, _ := b.trainInView(address, false)
			open, task := b.trainInView(address, true)
			return []string{rounded(open), fmt.Sprintf("%.0f%%", 100*open/folded), task}
		})
	}
}

// trainInView returns a run's images a second, and the page's longest task meanwhile.
func (b *bench) trainInView(address string, open bool) (rate float64, task string) {
	ctx, cancel := b.write("ebiten", "3", "")
	defer cancel()
	run := func(script string) { must(browser.Eval[bool](ctx, script+"; true")) }
	await := func(condition string) { check(browser.Await(ctx, condition)) }
	fold := browser.Hook("diagnostics")
	run(fmt.Sprintf("location.hash = %q", address))
	await(browser.Hook("train"))
	run(browser.Hook("train") + ".click()")
	await(browser.Hook("model") + ".length === 3")
	run(watchLongTasks + ";" + fold + ".click()")
	await(browser.Hook("layer-health"))
	if open {
		run(browser.Hook("layer-health") + `.scrollIntoView({ block: "end" })`)
	} else {
		run(fold + ".click()") // once it has been closed, a warning does not open it
	}
	await(browser.Hook("status") + `.textContent.startsWith("Trained")`)
	return must(browser.Eval[float64](ctx, "+"+browser.Hook("speed")+`.textContent.replaceAll(",", "")`)), longestTask(ctx)
}
