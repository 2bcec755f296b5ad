//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/weights"
)

// lectureScreens are the sizes of a projector and of a large monitor.
var lectureScreens = [][2]int64{{1280, 720}, {1920, 1080}}

// letterReader returns the file of an untrained network with 26 classes.
func letterReader(layers string) string {
	network := must(nn.New(nn.Architecture{
		Input: nn.Shape{Channels: 1, Height: 28, Width: 28}, Layers: must(nn.ParseLayers(layers)), Loss: nn.CrossEntropy,
		Classes: strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""),
	}))
	must(0, network.Randomize(nn.Scaled, 1))
	return string(weights.Encode(network))
}

func TestTheDiagramThePadAndTheAnswerAreInViewTogether(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#inside")
	p.awaitReady()
	p.write(browser.Mouse, "3")
	check := func(layer, lowest string) {
		p.Helper()
		p.awaitDiagramSaying(layer)
		for _, screen := range lectureScreens {
			p.do(chromedp.EmulateViewport(screen[0], screen[1]))
			eval[any](p, "scrollTo(0, 0), new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))")
			p.wantInView(hook("diagram"), hook("pad"), hook("answer"), hook(lowest))
			if width := eval[float64](p, `document.querySelector(".panel").clientWidth`); width < 0.7*float64(screen[0]) {
				t.Errorf("a panel has %g of %d pixels", width, screen[0])
			}
			p.snap(fmt.Sprintf("inside-%s-%d.png", layer, screen[0]))
		}
	}
	check("conv", "model")
	p.set("model", "1")
	check("dense 30", "model")

	eval[string](p, `location.hash = "#train?samples=1000&epochs=1&layers=dense 1000, relu, dense 10"`)
	p.train()
	p.view("inside")
	check("dense 1000", "model")

	h.fault("letters", serveText(letterReader("dense 64, relu, dense 26")))
	p.view("saved")
	p.set("model-url", "letters.safetensors")
	p.click("model-fetch")
	p.awaitText("network-classes", "^26 classes")
	p.view("inside")
	check("dense 26", "remark") // the field that finds a class takes the place of the menu of networks
}

func TestEveryPanelIsTwoPressesAway(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#inside?weights")
	p.await(hook("weights"))
	const shown = `[...document.querySelectorAll(".members a:not([hidden])")]`
	reached := 0
	for i := range eval[int](p, `document.querySelectorAll(".groups a").length`) {
		group := fmt.Sprintf(`document.querySelectorAll(".groups a")[%d]`, i)
		p.clickOn(group)
		p.await(group + `.ariaCurrent === "true"`)
		if !eval[bool](p, shown+`.length <= 4 && `+shown+`.some((a) => a.ariaCurrent === "page" && a.hash === location.hash)`) {
			t.Errorf("group %d shows %s", i, eval[string](p, shown+".join()"))
		}
		reached += eval[int](p, shown+".length")
	}
	if all := eval[int](p, `document.querySelectorAll(".members a").length`); reached != all {
		t.Errorf("the groups lead to %d of %d panels", reached, all)
	}
}

func TestTheCurvesStayInViewWhileSettingsAreOpen(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train")
	p.train()
	p.click("unfold")
	p.click("diagnostics") // which makes the results taller than the window
	p.await(hook("rate") + " && " + hook("layer-health"))
	for _, screen := range lectureScreens {
		p.do(chromedp.EmulateViewport(screen[0], screen[1]))
		for _, control := range []string{"preset", "add-layer", "rate", "origin"} {
			eval[any](p, `scrollTo(0, 0), `+hook(control)+`.scrollIntoView({ block: "nearest" })`)
			p.wantInView(`document.querySelector(".charts")`)
			p.snap(fmt.Sprintf("train-%s-%d.png", control, screen[0]))
		}
	}
}
