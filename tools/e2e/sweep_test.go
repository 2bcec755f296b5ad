//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestASweepsAddressRepeatsIt(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#train?preset=quick&epochs=2&samples=1000&optimizer=sgd")
	p.await(hook("sweep"))
	p.set("sweep", "rate")
	p.set("sweep-values", "0,001; fast")
	p.awaitText("sweep-problem", `"fast" is not a number`)
	p.set("sweep-values", "0,001; 0,3; 1e30")
	p.set("seeds", "2")
	p.awaitText("outlook", "^6 runs")
	p.click("train")
	p.awaitText("status", `^Best by validation: rate 0\.3,.*Try it on the pad`)
	table := p.text("sweep-table")
	if strings.Count(table, "diverged") != 2 || strings.Count(table, "%") != 6 {
		t.Errorf("the table has %q", table)
	}
	p.await(`location.hash.endsWith("&sweep=rate:0.001,0.3,1e%2B30&seeds=2")`)
	address := eval[string](p, "location.hash")
	p.look("sweep.png")

	p.clickOn(hook("sweep-table") + `.querySelector("button")`)
	p.await(`location.hash.includes("&rate=0.001&") && !location.hash.includes("sweep")`)

	again := newHost(t).open(t, address, chromedp.EmulateViewport(360, 740))
	again.awaitText("outlook", "^6 runs")
	again.click("train")
	again.awaitText("status", "^Best by validation")
	if got := again.text("sweep-table"); got != table {
		t.Errorf("the address gives %q, and not %q", got, table)
	}
	again.look("sweep-narrow.png")
}

func TestASweepsFigureFiresDoneWithEachRunsOptions(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure id="a" show="train" epochs="1" samples="500" sweep="batch:10,50,250"
		controls="batch"></inkling-figure> <inkling-figure id="b" show="train" sweep="lr:1,2"></inkling-figure>`)
	figure := p.figure("a")
	figure.set("sweep-values", "10, 50, 500")
	figure.awaitText("outlook", "batch 10, 50, 500")
	figure.click("train")
	figure.awaitText("status", "^Best by validation")
	p.await(`fired(a, "done").length === 3`)
	got := eval[[]string](p, `fired(a, "done").map(({ options: o }) => JSON.stringify([o.batch, o.rate, o.shuffle, o.preset]))`)
	for _, batch := range []int{10, 50, 500} {
		if want := fmt.Sprintf(`[%d,0.005,true,"quick"]`, batch); !slices.Contains(got, want) {
			t.Errorf("the runs' options are %v, without %s", got, want)
		}
	}
	best := eval[int](p, `fired(a, "done").sort((x, y) => y.history[0].validation - x.history[0].validation)[0].options.batch`)
	figure.awaitText("status", fmt.Sprintf("batch %d,", best))

	p.figure("b")
	p.await(`fired(b, "error")[0].option === "sweep"`)
}

func TestAResultsOptionsRepeatItsRun(t *testing.T) {
	t.Parallel()
	got := script[[]float64](newHost(t).openAPI(t), `
		const first = await inkling.train({ preset: "classic", epochs: 1, samples: 500, seed: 7 }).done;
		const again = await inkling.train({ ...first.options, preset: "quick" }).done;
		return [first.options.rate, first.options.seed, first.history[0].loss - again.history[0].loss];`)
	if !slices.Equal(got, []float64{3, 7, 0}) {
		t.Errorf("the rate, the seed and the difference in loss are %v", got)
	}
}
