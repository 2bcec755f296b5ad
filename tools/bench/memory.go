package main

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// usage is what memory.js reports of the live workers.
type usage struct {
	Workers   int
	Megabytes float64 // of WebAssembly memory, in all
}

func (u usage) cells(growth float64) []string {
	return []string{fmt.Sprint(u.Workers), rounded(u.Megabytes), fmt.Sprintf("%.0f", growth)}
}

// memory measures the workers' WebAssembly memory, and how much the browser has grown since the page was empty.
func (b *bench) memory() {
	b.table("Memory", "Workers", "WebAssembly, MB", "Browser's growth, MB")
	b.row("memory/peak of conv on 60,000 images", func() []string {
		return b.peakMemory(options{"preset": "conv", "epochs": "1"}, 1)
	})
	for _, runs := range []int{runtime.NumCPU(), 30} {
		b.row(fmt.Sprintf("memory/peak of %d train() calls at once", runs), func() []string {
			return b.peakMemory(options{"preset": "quick", "samples": "60000", "epochs": "1"}, runs)
		})
	}
	for _, models := range []int{10, 50} {
		b.row(fmt.Sprintf("memory/after disposing of %d models of 16 MB", models), func() []string {
			return b.memoryLeft(models, false)
		})
	}
	b.row("memory/after 10 such models and close()", func() []string { return b.memoryLeft(10, true) })
}

// peakMemory asks for some runs at once.
func (b *bench) peakMemory(recipe options, runs int) []string {
	ctx, cancel := b.blank("watched")
	defer cancel()
	before := settledSize(ctx)
	most := before
	must(browser.Eval[bool](ctx, fmt.Sprintf(`window.peak = import("./memory.js").then((m) => m.train(%s, %d));
		peak.finally(() => (window.ended = true)), true`, asJSON(recipe), runs)))
	for !must(browser.Eval[bool](ctx, "!!window.ended")) {
		most = max(most, browserSize(ctx))
		time.Sleep(50 * time.Millisecond)
	}
	return must(browser.Eval[usage](ctx, "peak")).cells(most - before)
}

// memoryLeft loads, uses and disposes of some large models, one after another.
func (b *bench) memoryLeft(models int, thenClose bool) []string {
	const name = "large.safetensors"
	b.saveModel("dense 5000, sigmoid, dense 10", name)
	ctx, cancel := b.blank("watched")
	defer cancel()
	before := settledSize(ctx)
	left := invoke[usage](ctx, "memory.js", "loadAndDispose", "/files/"+name, models, thenClose)
	return left.cells(settledSize(ctx) - before)
}

// browserSize returns the megabytes that the browser's processes have resident, less their programs' files.
func browserSize(ctx context.Context) (megabytes float64) {
	for _, process := range processes(ctx) {
		megabytes += processMegabytes(int(process.ID), "RssAnon") + processMegabytes(int(process.ID), "RssShmem")
	}
	return megabytes
}

// settledSize is [browserSize] once the page's garbage has been collected.
func settledSize(ctx context.Context) float64 {
	must(chromedp.Call(ctx, heapprofiler.CollectGarbage, cdp.Empty{}))
	time.Sleep(500 * time.Millisecond) // for other processes to hear of it
	return browserSize(ctx)
}
