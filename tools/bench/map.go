package main

import (
	"fmt"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/weights"
)

// timeMap is a script that does something, and gives the milliseconds until the map has been made. It then
// waits for the points to come to rest.
const timeMap = `new Promise((resolve) => {
	const start = performance.now();
	let busy = false;
	const observer = new MutationObserver(() => {
		const state = document.querySelector("[data-inkling=map]")?.ariaBusy;
		if (!(busy ||= state === "true") || state === "true") return;
		observer.disconnect();
		setTimeout(resolve, 1000, performance.now() - start);
	});
	observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
	%s;
})`

// maps times the map of 2,000 images: the first, whose workers have to start, and then that of two other layers.
func (b *bench) maps() {
	b.table("The map", "First map, ms", "Second layer, ms", "Pixels, ms", "Longest task, ms")
	for i, name := range []string{weights.Reader, weights.Classic} {
		b.row("map/"+name, func() []string {
			ctx, cancel := b.write("ebiten", "3", `location.hash = "#inside?framing"`)
			defer cancel()
			check(browser.Await(ctx, `document.querySelector(".framing")`))
			must(browser.Eval[any](ctx, fmt.Sprintf(`{
				const model = %s;
				model.value = %d;
				model.dispatchEvent(new Event("input", { bubbles: true }));
				model.dispatchEvent(new Event("change", { bubbles: true }));
				window.longest = 0;
				new Promise((resolve) => setTimeout(resolve, 1000)).then(() => new PerformanceObserver((list) =>
					(longest = Math.max(longest, ...list.getEntries().map((e) => e.duration)))).observe({ type: "longtask" }));
			}`, browser.Hook("model"), i)))
			timed := func(script string) string {
				return rounded(must(browser.Eval[float64](ctx, fmt.Sprintf(timeMap, script))))
			}
			const press = `document.querySelector(".layer-chooser").children[%d].click()`
			cells := []string{timed(`location.hash = "#inside?map"`), timed(fmt.Sprintf(press, 2)), timed(fmt.Sprintf(press, 0))}
			if longest := must(browser.Eval[float64](ctx, "longest")); longest > 0 {
				return append(cells, rounded(longest))
			}
			return append(cells, "under 50") // the browser reports no shorter ones
		})
	}
}
