package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
)

const watchLongTasks = `window.longest = 0;
	new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((e) => e.duration))))
		.observe({ type: "longtask" })`

func longestTask(ctx context.Context) string {
	if longest := must(browser.Eval[float64](ctx, "longest")); longest > 0 {
		return rounded(longest)
	}
	return "under 50" // the browser reports no shorter ones
}

// watchedTraining trains from the page with a panel of the Inside view open, and
// compares that with the same run through the API.
func (b *bench) watchedTraining() {
	b.table("Training with Inside open", "Images a second", "of the API's rate", "Longest task, ms")
	for _, c := range []struct{ preset, epochs, panel string }{
		{"classic", "15", "network"}, {"classic", "100", "network"}, {"quick", "25", "network"}, {"quick", "150", "network"},
		{"conv", "1", "network"}, {"conv", "3", "network"}, {"quick", "60", "map"}, {"conv", "1", "map"},
		{"conv", "3", "features"}, {"quick", "25", "weights"}, {"conv", "1", "evidence"}, {"conv", "3", "mistakes"},
	} {
		b.row(fmt.Sprintf("inside/%s × %s, %s", c.preset, c.epochs, c.panel), func() []string {
			headless := b.call("mnist", "trainOnce", options{"preset": c.preset, "epochs": c.epochs})
			ctx, cancel := b.write("ebiten", "3", "")
			defer cancel()
			run := func(script string) { must(browser.Eval[bool](ctx, script+"; true")) }
			await := func(condition string) { check(browser.Await(ctx, condition)) }
			run(fmt.Sprintf(`location.hash = "#train?preset=%s&epochs=%s"`, c.preset, c.epochs))
			await(browser.Hook("train"))
			run(browser.Hook("train") + ".click()")
			await(browser.Hook("model") + ".length === 3")
			run(watchLongTasks + `; location.hash = "#inside?` + c.panel + `"`)
			time.Sleep(time.Duration(1.3 * headless * float64(time.Second)))
			task := longestTask(ctx)
			run(`location.hash = "#train"`)
			await(browser.Hook("status") + `.textContent.startsWith("Trained")`)
			rate := must(browser.Eval[float64](ctx, "+"+browser.Hook("speed")+`.textContent.replaceAll(",", "")`))
			recipe := must(preset.Parse(options{"preset": c.preset, "epochs": c.epochs}))
			return []string{rounded(rate), fmt.Sprintf("%.0f%%", 100*rate*headless/float64(recipe.Samples*recipe.Epochs)), task}
		})
	}
}

// countFrames returns how many frames a second a picture is painted at during an action, and the longest task.
// Each painting begins by clearing the canvas.
func countFrames(ctx context.Context, hook string, act func(context.Context)) []string {
	must(browser.Eval[bool](ctx, watchLongTasks+`; {
		const context = `+browser.Hook(hook)+`.querySelector("canvas").getContext("2d"), { clearRect } = context;
		window.paints = [];
		context.clearRect = (...box) => (paints.push(performance.now()), clearRect.apply(context, box));
	}; true`))
	act(ctx)
	rate := must(browser.Eval[float64](ctx, "1000 * (paints.length - 1) / (paints.at(-1) - paints[0])"))
	return []string{rounded(rate), longestTask(ctx)}
}

// diagramFrames counts the diagram's frames, in a window of 1280×720. While the pen moves, each shows a new reading.
func (b *bench) diagramFrames() {
	b.table("The diagram", "Frames a second", "Longest task, ms")
	for model, name := range []string{"reader", "classic"} {
		for _, c := range []struct {
			name, pad string
			act       func(context.Context)
		}{
			{"following the pen", "ebiten", scribble},
			{"following the pen, without Ebiten", "plain", scribble},
			{"playing forward", "ebiten", play("play-forward")},
			{"playing backward", "ebiten", play("play-backward")},
		} {
			b.row("diagram/"+name+", "+c.name, func() []string {
				ctx, cancel := b.write(c.pad, "3", "")
				defer cancel()
				check(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 720)))
				must(browser.Eval[string](ctx, `location.hash = "#inside"`))
				check(browser.Await(ctx, browser.Hook("play-backward")))
				must(browser.Eval[bool](ctx, fmt.Sprintf(`{ const menu = %s; menu.selectedIndex = %d;
					menu.dispatchEvent(new Event("input")) }`, browser.Hook("model"), model)))
				time.Sleep(time.Second)
				return countFrames(ctx, "diagram", c.act)
			})
		}
	}
}

// scribble draws one long spiral, so that every move of the pen changes the picture.
// Like a real pen, it reports 120 times a second, without waiting for the page.
func scribble(ctx context.Context) {
	const moves = 480
	must(browser.Eval[bool](ctx, browser.Hook("clear")+".click(); true"))
	pad := must(browser.Reveal(ctx, browser.Hook("pad")))
	pen := func(phase browser.Phase, i int) error {
		angle, radius := float64(i)/24, 0.1+0.3*float64(i)/moves
		x, y := pad.At([2]float64{0.5 + radius*math.Cos(angle)/1.5, 0.5 + radius*math.Sin(angle)})
		return browser.Mouse(ctx, phase, x, y)
	}
	check(pen(browser.Down, 0))
	results, ticker := make(chan error, moves), time.NewTicker(time.Second/120)
	defer ticker.Stop()
	for i := range moves {
		<-ticker.C
		go func() { results <- pen(browser.Move, i) }()
	}
	for range moves {
		check(<-results)
	}
	check(pen(browser.Up, moves))
}

// play returns an action that presses a button, and waits for the frames to end.
func play(button string) func(context.Context) {
	return func(ctx context.Context) {
		must(browser.Eval[bool](ctx, browser.Hook(button)+".click(); true"))
		check(browser.Await(ctx, "performance.now() - paints.at(-1) > 500"))
	}
}
