package main

import (
	"fmt"
	"time"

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
			ctx, cancel := b.write("ebiten", "3", "")
			defer cancel()
			must(browser.Eval[string](ctx, `location.hash = "#inside?framing"`))
			check(browser.Await(ctx, `document.querySelector(".framing")`))
			must(browser.Eval[any](ctx, fmt.Sprintf(`{
				const model = %s;
				model.value = %d;
				model.dispatchEvent(new Event("input", { bubbles: true }));
				model.dispatchEvent(new Event("change", { bubbles: true }));
			}`, browser.Hook("model"), i)))
			time.Sleep(time.Second)
			must(browser.Eval[bool](ctx, watchLongTasks+"; true"))
			timed := func(script string) string {
				return rounded(must(browser.Eval[float64](ctx, fmt.Sprintf(timeMap, script))))
			}
			const press = `document.querySelector(".layer-chooser").children[%d].click()`
			return []string{
				timed(`location.hash = "#inside?map"`), timed(fmt.Sprintf(press, 2)), timed(fmt.Sprintf(press, 0)), longestTask(ctx),
			}
		})
	}
}
