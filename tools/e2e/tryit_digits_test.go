//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/web/diagram"
	"github.com/inkling-nn/inkling/web/scene"
)

// firstLayerTiles returns where the diagram of a preset's network has the units of its first layer, in shares of it.
func (r *reader) firstLayerTiles(name string) (tiles []scene.Box) {
	network := must(nn.New(must(preset.Find(name)).Recipe().Architecture))
	box := r.box(hook("diagram"))
	scale := eval[float64](r.page, "16 / parseFloat(getComputedStyle("+hook("diagram")+").fontSize)")
	width, height := scale*box.Width, scale*box.Height
	grid := diagram.Arrange(diagram.NewNetwork(network).Layers, width, height, 1).Grids[1]
	for unit := range network.Plan()[0].Out.Channels {
		t := grid.Tile(unit)
		tiles = append(tiles, scene.Box{X: t.X / width, Y: t.Y / height, Width: t.Width / width, Height: t.Height / height})
	}
	return tiles
}

func trySignal(r *reader) {
	r.rewrite("3")
	r.awaitText("neuron-name", "^Output 3 ")
	centre := r.firstLayerTiles("classic")[11].Centre()
	r.pressAt(hook("diagram"), [2]float64{centre.X, centre.Y})
	r.awaitText("neuron-name", "^Neuron 11 ")
	working := numbersIn(r.text("arithmetic"))
	terms, bias, z, a := working[0], working[1], working[2], working[3]
	r.expect(within(terms+bias, z, 0.02) && within(a, 1/(1+math.Exp(-z)), 0.01), "its sum is worked out", working)
}

// weightTiles is how many tiles the weights figure has across and down for 30 neurons. Each is 29 pixels a side.
const weightColumns, weightRows, weightTile = 8, 4, 29

func trySwitchingOff(r *reader) {
	loss := func(neuron int) float64 {
		column, row := float64(neuron%weightColumns), float64(neuron/weightColumns)
		r.pressAt(`document.querySelector(".tiles canvas")`, [2]float64{(column + 0.5) / weightColumns, (row + 0.5) / weightRows})
		r.awaitText("neuron-name", fmt.Sprintf("^Neuron %d ", neuron))
		r.click("switch-off")
		r.awaitText("comparison", fmt.Sprintf(`without neuron %d[^]*10,000[^%%]*%%\s*[\d.]+%%`, neuron))
		scores := r.numbers("[data-inkling=comparison] tbody tr:nth-last-child(2) td")
		return scores[0] - scores[1]
	}
	spare, needed := loss(24), loss(18)
	r.expect(spare < 0.5 && needed > 5, "it hardly misses one neuron, and needs another", spare, needed)
}

func tryFourBits(r *reader) {
	ten, four := r.run().Accuracy, r.runWith("size-2", "4").Accuracy
	r.expect(four > 0.7 && four < ten-0.02, "four outputs do worse than ten", ten, four)
	r.await(hook("runs") + ".children.length === 2")
}

func tryTraining(r *reader) {
	first := r.run().Accuracy
	r.expect(first > 0.92 && first < classicCeiling, "it learns", first)
	r.turnTo("draw").write(browser.Mouse, "2")

	wide, narrow := r.runWith("size-0", "100").Accuracy, r.runWith("size-0", "5").Accuracy
	r.expect(wide > first && narrow < first-0.05, "more neurons do better", wide, narrow)
	r.click("remove-0")
	r.await(hook("kind-0") + `.value === "sigmoid"`)
	r.click("remove-0")
	r.awaitText("parameters", "7,850")
	none := r.run().Accuracy
	r.click("add-layer")
	r.awaitText("parameters", "23,860")
	again := r.run().Accuracy
	r.expect(none < first-0.02 && again == first, "the hidden layer helps, and comes back as it was", none, again)

	slow, fast := r.runWith("rate", "0.001").Accuracy, r.runWith("rate", "100").Accuracy
	r.expect(slow < 0.5 && fast < 0.3, "both step sizes fail", slow, fast)
	r.click("reset")
	r.await(hook("rate") + `.value === "3" && ` + hook("runs") + ".children.length === 7")
	r.click("baselines")
	r.await(`/SVM \d/.test(document.querySelector(".results").textContent)`)
}

// classicCeiling is an accuracy that the tutorial's 784-30-10 network does not reach.
const classicCeiling = 0.97

func tryOverfitting(r *reader) {
	plain := r.run()
	r.expect(plain.gap() > 0.12, "the dotted line leaves the solid one behind", plain.gap())
	for cure, apply := range map[string]func(){
		"more images": func() { r.fill("samples", "3000") },
		"L2":          func() { r.fill("l2", "0.5") },
		"distortion":  func() { r.choose("augment", "true") },
	} {
		r.click("reset")
		apply()
		cured := r.run()
		r.expect(cured.Accuracy > plain.Accuracy+0.02 && cured.gap() < plain.gap(), cure+" helps", plain.Accuracy, cured.Accuracy)
	}
}

func tryFilters(r *reader) {
	accuracy := r.run().Accuracy
	r.expect(accuracy > classicCeiling, "it beats the 784-30-10 network", accuracy)

	r.tutorial.prefer("prefers-reduced-motion", "reduce")
	r = r.turnTo("network")
	// answers returns how many blue pixels each filter's map has.
	answers := func(line [][2]float64) (blues []float64) {
		r.redraw(line)
		r.await(hook("diagram") + `.ariaLabel.includes("Its answer")`)
		for _, t := range r.firstLayerTiles("conv") {
			blues = append(blues, eval[float64](r.page, fmt.Sprintf(`((c) => c.getContext("2d")
				.getImageData(%f * c.width, %f * c.height, %f * c.width, %f * c.height).data
				.reduce((sum, red, i, data) => sum + (i %% 4 === 0 && data[i + 2] - red > 60), 0))(%s.firstChild)`,
				t.X, t.Y, t.Width, t.Height, hook("diagram"))))
		}
		return blues
	}
	level, upright := answers(levelLine), answers(uprightLine)
	var preferences []float64
	for filter := range level {
		preferences = append(preferences, (level[filter]+1)/(upright[filter]+1))
	}
	r.expect(slices.Max(preferences) > 1.3 && slices.Min(preferences) < 1/1.3, "each line has its filters", preferences)
}

func tryANumber(r *reader) {
	const year = "2027"
	r.write(browser.Mouse, year)
	r.tutorial.await(r.latest("read") + ".digits.length === 4")

	// Each digit is moved most of the way to the middle, so that it overlaps its neighbours.
	strokes := browser.Handwriting(year)
	for _, stroke := range strokes {
		byX := func(a, b [2]float64) int { return int(1000 * (a[0] - b[0])) }
		middle := (slices.MinFunc(stroke, byX)[0] + slices.MaxFunc(stroke, byX)[0]) / 2
		for i := range stroke {
			stroke[i][0] -= 0.85 * (middle - 0.5)
		}
	}
	r.redraw(strokes...)
	squeezed := eval[string](r.tutorial, r.latest("read")+".text")
	r.expect(squeezed != year && squeezed != "", "squeezed digits are misread", squeezed)
}
