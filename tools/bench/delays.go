package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/weights"
)

func milliseconds(ms float64) []string { return []string{rounded(ms)} }

func (b *bench) delays() {
	b.table("Delay", "ms")
	for _, w := range headliners {
		b.row("one image/"+w.name, func() []string { return milliseconds(b.call("mnist", "latency", w.options)) })
	}
	for _, method := range []string{"trace", "gradient"} {
		for _, model := range weights.Names {
			b.row(method+"/"+model, func() []string { return milliseconds(b.call("mnist", "look", model, method)) })
		}
	}
	fullBatch := workload{name: "1,000 hidden, full batch", options: options{"layers": "dense 1000, relu, dense 10", "batch": "10000"}}
	normalized := workload{name: "large CNN with batchnorm", options: options{
		"layers": "conv 64x3 same, batchnorm, relu, conv 128x9 same, batchnorm, relu, pool 4, dense 10", "batch": "256",
	}}
	largest := workload{name: "4 million parameters", options: options{"layers": "dense 5000, relu, dense 10"}}
	for _, w := range append(headliners, fullBatch, normalized, largest) {
		b.row("stop/"+w.name, func() []string { return milliseconds(b.call("mnist", "stop", w.options)) })
	}
	b.row("shards/all 70,000 images", func() []string { return milliseconds(b.call("mnist", "shards")) })

	for _, pad := range []string{"ebiten", "plain"} {
		b.row("pen to answer/one digit, "+pad, func() []string { return milliseconds(b.penToAnswer(pad, "3")) })
		b.row("pen to answer/six digits, "+pad, func() []string { return milliseconds(b.penToAnswer(pad, "602583")) })
		b.row("pen to answer/a line of 12, "+pad, func() []string { return milliseconds(b.penToAnswer(pad, longLine)) })
	}
	b.row("teach/one drawing", func() []string { return milliseconds(b.teach()) })
}

// write opens the page, runs a script, and writes a number on the ebiten or the plain pad.
func (b *bench) write(pad, number, script string) (context.Context, context.CancelFunc) {
	ctx, cancel := b.tab("/"+pad+"/", noOfflineCopy)
	check(browser.Await(ctx, fmt.Sprintf(`%s.engine === %q && !document.querySelector(".loading")`, browser.Hook("pad"), pad)))
	must(browser.Eval[bool](ctx, script+"; true"))
	box := must(browser.Reveal(ctx, browser.Hook("pad")))
	for _, stroke := range browser.Handwriting(number) {
		check(browser.Mouse.Stroke(ctx, box, stroke...))
	}
	check(browser.Await(ctx, fmt.Sprintf("%s.textContent === %q", browser.Hook("answer"), number)))
	return ctx, cancel
}

// penToAnswer returns the median time, over the last strokes, from a pointer event
// on the pad to the end of the render that shows its reading.
// That render is the first after the worker's reply.
func (b *bench) penToAnswer(pad, number string) float64 {
	ctx, cancel := b.write(pad, number, `{
		let moved, sent, answered, rendered = 0;
		window.delays = [];
		(frames[0] ?? window).addEventListener("pointermove", () => (moved = performance.now()), true);
		addEventListener("ink", () => (sent ??= moved), true);
		const post = MessagePort.prototype.postMessage, render = vuguRender;
		MessagePort.prototype.postMessage = function (data, transfer) {
			post.call(this, data, transfer);
			if (data.message?.op !== "read") return;
			const asked = sent;
			sent = undefined;
			this.addEventListener("message", (reply) => {
				if (!asked || reply.data.kind !== "reply" || reply.data.id !== data.id) return;
				if (rendered > reply.timeStamp) delays.push(rendered - asked); // the page's own listener has come first
				else answered = asked;
			});
		};
		vuguRender = () => {
			render();
			rendered = performance.now();
			if (answered) delays.push(rendered - answered);
			answered = undefined;
		};
	}`)
	defer cancel()
	delays := must(browser.Eval[[]float64](ctx, "delays.slice(-15)"))
	slices.Sort(delays)
	return delays[len(delays)/2]
}

// teach returns the time from the press to the corrected answer, a new worker included.
func (b *bench) teach() float64 {
	ctx, cancel := b.write("ebiten", "1", "")
	defer cancel()
	time.Sleep(time.Second) // as a hand takes to reach the button
	start := time.Now()
	must(browser.Eval[bool](ctx, browser.Hook("teach-7")+".click(), true"))
	check(browser.Await(ctx, browser.Hook("answer")+`.textContent === "7"`))
	return float64(time.Since(start).Milliseconds())
}
