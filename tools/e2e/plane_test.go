//go:build e2e

package e2e

import (
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

const planeFacts = `fired(a, "change").at(-1)`

func TestAHiddenLayerSolvesXOROnThePlane(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure id="a" show="plane" layers="none" role="figure"></inkling-figure>`)
	f := p.figure("a")
	f.click("play")
	f.awaitText("note", "only draw a straight line")
	p.await(planeFacts + ".accuracy < 0.8")
	f.click("add-layer")
	f.click("add-neuron")
	f.click("play")
	p.await(planeFacts + `.status === "settled" && ` + planeFacts + ".accuracy === 1")
	p.await(planeFacts + `.layers === "5" && ` + planeFacts + ".heldOutAccuracy > 0.9")

	f.check(browser.Mouse.Stroke(f.tab(), f.box(hook("plane-network")), [2]float64{0.5, 0.5}))
	f.await(hook("shown") + `.textContent.startsWith("Layer 1, neuron 3")`)
	script[bool](p, `a.setAttribute("layers", "12"); return true`)
	f.awaitText("bad-attribute", "1 to 8 neurons")
}

func TestAPerceptronLearnsPointsPlacedByHand(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<div id="away"></div>
		<inkling-figure id="a" show="plane" points="hand" rule="perceptron" rate="1"></inkling-figure>`)
	f := p.figure("a")
	place := func(tool string, at ...[2]float64) {
		f.click("place-" + tool)
		f.check(browser.Pointer(browser.Finger).Stroke(f.tab(), f.box(hook("plane-picture")), at...))
	}
	place("blue", [2]float64{0.2, 0.2}, [2]float64{0.2, 0.5}, [2]float64{0.2, 0.8})
	place("orange", [2]float64{0.8, 0.3}, [2]float64{0.8, 0.7})
	p.await(planeFacts + `.blue.split(" ").length === 3 && ` + planeFacts + `.orange.split(" ").length === 2`)
	f.click("play")
	f.awaitText("note", "It has converged")
	place("erase", [2]float64{0.2, 0.5})
	p.await(planeFacts + `.blue.split(" ").length === 2 && ` + planeFacts + ".accuracy === 1")

	// A figure that is moved keeps its points and its weights.
	script[bool](p, `away.append(a); return true`)
	f = p.figure("a")
	place("orange", [2]float64{0.9, 0.5})
	p.await(planeFacts + `.orange.split(" ").length === 3`)
	p.await(planeFacts + `.blue.split(" ").length === 2 && ` + planeFacts + ".accuracy === 1")
}
