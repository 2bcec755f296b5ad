//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func tryXOR(r *reader) {
	play := func() float64 {
		r.awaitFacts(`d.status === "ready"`)
		r.click("play")
		r.awaitFacts(`d.status !== "ready" && d.status !== "running"`)
		return r.fact("accuracy")
	}
	alone := play()
	r.awaitText("note", "only draw a straight line")
	r.click("add-layer")
	layered := play()
	r.expect(alone < 0.8 && layered == 1, "it takes a hidden layer", alone, layered)

	// The hidden layer is the middle column.
	box, seen := r.box(hook("plane-network")), map[string]bool{}
	for y := 0.05; y < 1; y += 0.075 {
		r.check(browser.Mouse.Stroke(r.tab(), box, [2]float64{0.5, y}))
		r.box(hook("plane-network"))
		seen[regexp.MustCompile(`neuron \d`).FindString(r.text("shown"))] = true
	}
	delete(seen, "")
	r.expect(len(seen) == 4, "each hidden neuron can be shown", seen)

	r.click("points-circle")
	r.expect(play() > 0.97, "it learns the circle", r.fact("accuracy"))
}

func tryCurve(r *reader) {
	settle := func(shape string, neurons int) float64 {
		r.box(hook("curve"))
		r.awaitFacts(fmt.Sprintf("d.settled && d.shape === %q && d.neurons === %d", shape, neurons))
		return r.fact("error")
	}
	one := settle("bump", 1)
	r.turn("neurons", 2)
	two := settle("bump", 2)
	r.expect(one > 0.15 && two < 0.05, "a bump takes two neurons", one, two)
	r.choose("shape", "wave")
	two = settle("wave", 2)
	r.turn("neurons", 20)
	twenty := settle("wave", 20)
	r.expect(two > 0.15 && twenty < 0.05, "the wave takes more", two, twenty)
	r.check(browser.Mouse.Stroke(r.tab(), r.box(hook("curve")), [2]float64{0.1, 0.3}, [2]float64{0.4, 0.8}, [2]float64{0.9, 0.25}))
	r.expect(settle("drawn", 20) < 0.06, "it follows a drawn curve", r.fact("error"))
}

func tryConvolution(r *reader) {
	r.redraw(uprightLine)
	r.click("by-hand")
	r.awaitText("filter-note", "hand-made")
	pixels := make([]byte, 28*28) // the cells are in the same places whatever is drawn
	// sums points along the middle row, from left of the line to right of it.
	sums := func() (sums []float64) {
		for _, column := range []int{11, 12, 14, 15} {
			r.pointAtFeature(browser.Mouse, pixels, column, 13)
			r.awaitText("filter-working", fmt.Sprintf("^Row 13, column %d;", column))
			sums = append(sums, numbersIn(regexp.MustCompile(`= [^=;]*;`).FindString(r.text("filter-working")))[0])
		}
		return sums
	}
	vertical := sums()
	r.expect(max(vertical[0], vertical[1]) > 2 && min(vertical[2], vertical[3]) < -2, "the sides have opposite signs", vertical)
	const horizontal = `document.querySelectorAll("[data-inkling=starter]")[1]`
	r.clickOn(horizontal)
	r.await(horizontal + `.ariaPressed === "true" && ` + horizontal + `.textContent === "Horizontal edges"`)
	left := sums()
	r.expect(math.Max(slices.Max(left), -slices.Min(left)) < 0.1, "the other filter misses the line", left)
}

// chooseLayer presses one of the buttons for the layers, counting back from the end if it is negative.
func (r *reader) chooseLayer(index int) {
	button := fmt.Sprintf("[...%s.children].at(%d)", hook("layers-chooser"), index)
	r.clickOn(button)
	r.await(button + `.ariaPressed === "true"`)
}

func tryFeatures(r *reader) {
	rows, before := regexp.MustCompile(`rows \d+–\d+`), 0.0
	for layer := range 5 {
		r.chooseLayer(layer)
		r.awaitText("unit-text", "Test image.*rows")
		field := numbersIn(rows.FindString(r.text("unit-text")))
		side := field[1] - field[0] + 1
		r.expect(side > before && (layer > 0 || side == 3), "the frames grow", before, side)
		before = side
	}
	r.chooseLayer(-1)
	r.awaitText("unit-text", `^The output for an? (\d)\.[^:]*?( Test image \d+, an? \1: sum [\d.]+\.){9}`)
}

func tryMap(r *reader) {
	r.chooseLayer(0)
	pixels := r.mapPurity("Pixels")
	r.chooseLayer(-1)
	last := r.mapPurity("dense 10")
	r.expect(pixels < 90 && last > 97, "the digits come apart", pixels, last)
	r.rewrite("2")
	r.await(hook("map-plot") + `.ariaLabel.includes("which is a 2.")`)
}

func tryFooling(r *reader) {
	r.rewrite("3")
	r.click("wrong-8")
	r.awaitText("fooled", `make it read an 8\. With the noise it still reads a 3\.$`)
	r.drag("amount", 200)
	r.awaitText("fooled", `^With the change it reads an 8\. With the noise it still reads a 3\.$`)
	r.click("to-pad")
	r.awaitAnswer("8")
}

func trySymbols(r *reader) {
	names, random := []string{"star", "sun", "box"}, rand.New(rand.NewPCG(1, 1))
	for i, name := range names {
		r.fill("symbol-name", name)
		r.click("add-symbol")
		r.awaitExamples(i, 0)
	}
	r.trainSymbols(browser.Mouse, len(names), 3, random)
	for i, name := range names {
		r.draw(browser.Mouse, symbol(i, random)...)
		r.awaitText("symbol-answer", "^"+name+"$")
		r.click("clear")
	}
}
