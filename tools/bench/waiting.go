package main

import (
	"net/http/httptest"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// waiting times what the pool of workers shortens, each beside a baseline.
func (b *bench) waiting() {
	b.table("Waiting", "ms", "Baseline", "Baseline, ms", "Ratio")
	faster := func(times [2]float64, baseline string) []string {
		return []string{rounded(times[0]), baseline, rounded(times[1]), ratio(times[1], times[0]) + " faster"}
	}
	b.row("wait/quick, tested after each epoch", func() []string {
		times := result[[2]float64](b, "mnist", "testEachEpoch", options{"preset": "quick"})
		return []string{rounded(times[0]), "tested at the end", rounded(times[1]), ratio(times[0], times[1]) + " the time"}
	})
	for _, c := range []struct{ name, evaluate string }{{"after each epoch", "epoch"}, {"at the end", "end"}} {
		b.row("wait/six quick runs together, tested "+c.name, func() []string {
			recipe := options{"preset": "quick", "evaluate": c.evaluate}
			return faster(result[[2]float64](b, "mnist", "together", recipe, 6), "one at a time")
		})
	}
	b.row("wait/a sweep of six quick runs, in the page", func() []string {
		one, six := b.sweepInPage()
		return []string{rounded(six), "one run", rounded(one), ratio(six, one) + " the time"}
	})
	for _, w := range headliners {
		b.row("wait/evaluate "+w.name+" on "+allCores, func() []string {
			all, one := b.call("mnist", "evaluate", w.options), b.call("one-core", "evaluate", w.options)
			return faster([2]float64{all, one}, "1 core")
		})
	}
	b.row("wait/first accuracy after Train, 10 Mbit/s", func() []string {
		return faster(b.firstAccuracy(), "on all test images")
	})
}

// firstAccuracy presses Train in a page that has its programs and no images. It returns
// the milliseconds until any accuracy is on screen, and until one on all the test images is.
func (b *bench) firstAccuracy() [2]float64 {
	l := &line{megabits: 10, roundTrip: 40 * time.Millisecond}
	server := httptest.NewServer(l)
	defer server.Close()
	ctx, cancel := b.visit(server.URL+"/#train", noOfflineCopy)
	defer cancel()
	check(browser.Await(ctx, browser.Hook("pad")+`.engine === "ebiten" && !`+browser.Hook("train")+".disabled"))
	check(browser.Await(ctx, `performance.getEntriesByType("resource").some(({ name }) => name.endsWith("engine.wasm.bin"))`))
	if l.shards.Load() > 0 {
		panic("the page has asked for images before Train is pressed")
	}
	return must(browser.Eval[[2]float64](ctx, `new Promise((resolve) => {
		const shows = (element) => element?.checkVisibility() && /\d%/.test(element.textContent);
		const start = performance.now();
		let first;
		new MutationObserver(() => {
			const time = performance.now() - start, whole = shows(`+browser.Hook("accuracy")+`);
			if (whole || shows(`+browser.Hook("early-accuracy")+`)) first ??= time;
			if (whole) resolve([first, time]);
		}).observe(document.body, { attributes: true, characterData: true, childList: true, subtree: true });
		`+browser.Hook("train")+`.click();
	})`))
}
