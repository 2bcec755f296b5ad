package main

import (
	"fmt"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/weights"
)

// fooling times the search from a press on a wrong answer to its result. The longest task includes the change's growth.
func (b *bench) fooling() {
	b.table("Fooling a network", "To the result, ms", "Longest task, ms")
	for i, name := range weights.Names {
		b.row("fool/"+name, func() []string {
			ctx, cancel := b.write("ebiten", "3", "")
			defer cancel()
			run := func(script string) { must(browser.Eval[bool](ctx, script+"; true")) }
			found := browser.Hook("to-pad") + "?.disabled === false"
			run(fmt.Sprintf(`%[1]s.value = %d; %[1]s.dispatchEvent(new Event("input")); location.hash = "#inside?fool"`,
				browser.Hook("model"), i))
			check(browser.Await(ctx, found))
			time.Sleep(2 * time.Second)

			run(watchLongTasks)
			took := must(browser.Eval[float64](ctx, `new Promise((resolve) => {
				const start = performance.now();
				new MutationObserver(() => `+found+` && resolve(performance.now() - start))
					.observe(`+browser.Hook("fooled")+`, { subtree: true, childList: true, characterData: true });
				document.querySelector(".wrong-answers [aria-pressed=false]:enabled").click();
			})`))
			time.Sleep(2 * time.Second)
			return []string{rounded(took), longestTask(ctx)}
		})
	}
}
