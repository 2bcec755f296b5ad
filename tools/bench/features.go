package main

import (
	"fmt"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/weights"
)

// topImages times the search of a middle layer, from the opening of Features in a page that already shows Inside.
// So it includes the download of the images, and the start of the workers.
func (b *bench) topImages() {
	b.table("Features", "First 1,000 images, ms", "All 10,000, ms", "Longest task, ms")
	for i, name := range weights.Names {
		b.row("features/"+name, func() []string {
			ctx, cancel := b.write("ebiten", "3", "")
			defer cancel()
			run := func(script string) { must(browser.Eval[bool](ctx, script+"; true")) }
			run(fmt.Sprintf(`%[1]s.value = %d; %[1]s.dispatchEvent(new Event("input")); location.hash = "#inside?framing"`,
				browser.Hook("model"), i))
			check(browser.Await(ctx, `document.querySelector(".framing")`))
			time.Sleep(time.Second)

			run(watchLongTasks)
			times := must(browser.Eval[[2]float64](ctx, `new Promise((resolve) => {
				let first;
				const start = performance.now();
				new MutationObserver(() => {
					const status = `+browser.Hook("searched")+`?.textContent ?? "", now = performance.now() - start;
					if (status.includes("best of")) first ??= now;
					if (status.includes("best of all")) setTimeout(() => resolve([first, now]), 300);
				}).observe(document.body, { subtree: true, childList: true, characterData: true });
				location.hash = "#inside?features";
			})`))
			return []string{rounded(times[0]), rounded(times[1]), longestTask(ctx)}
		})
	}
}
