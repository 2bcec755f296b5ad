//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

var screenshots = flag.String("screenshots", "", "a `folder` in which TestLayout saves what it sees")

// TestLayout uses every view, narrow and wide, and checks that nothing sticks out sideways or bars a reader.
func TestLayout(t *testing.T) {
	t.Parallel()
	for _, look := range []struct {
		width  int64
		scheme string
	}{{1280, "light"}, {320, "dark"}, {1280, "dark"}, {360, "light"}, {360, "dark"}} {
		t.Run(fmt.Sprint(look.width, look.scheme), func(t *testing.T) {
			if *screenshots == "" && look.width != 320 && (look.width != 1280 || look.scheme != "light") {
				t.Skip("only for -screenshots")
			}
			p := newHost(t).open(t, "", chromedp.EmulateViewport(look.width, 800))
			p.prefer("prefers-color-scheme", look.scheme)
			look := func(view string) { p.look(fmt.Sprintf("%s-%d-%s.png", view, look.width, look.scheme)) }
			p.awaitReady()
			look("blank")
			if !eval[bool](p, `new Set([...document.querySelectorAll("nav a")].map((a) => a.offsetTop)).size === 1`) {
				t.Error("the views take more than one row")
			}
			p.write(browser.Mouse, "2027")
			look("draw")
			p.view("train")
			p.train()
			look("train")
			p.set("preset", "classic")
			p.click("unfold")
			p.set("epochs", "6")
			p.click("baselines")
			p.train()
			p.await(`document.querySelector(".level")`)
			look("settings")
			p.clear()
			p.write(browser.Mouse, "3")
			for _, panel := range panels {
				p.inside(panel.name)
				look(panel.name)
			}
			p.set("model", "0")
			p.await(hook("diagram") + `.ariaLabel.includes("conv")`)
			look("convolutions")
			p.view("saved")
			p.click("teach-3")
			p.awaitText("taught", "Learned")
			p.set("model-url", "models/classic.safetensors")
			p.click("model-fetch")
			p.awaitText("imported", "It reads")
			p.click("unfold-pytorch")
			p.click("embed")
			look("saved")
			p.click("embed")
			p.clear()
			p.view("symbols")
			p.awaitText("symbol-step", "Name your first")
			look("no-symbols")
			random := rand.New(rand.NewPCG(1, 1))
			p.nameSymbols(browser.Mouse, "star", "sun")
			p.trainSymbols(browser.Mouse, 2, 1, random)
			p.draw(browser.Mouse, symbol(0, random)...)
			p.await(hook("symbol-answer"))
			look("symbols")
		})
	}
}

var phone = chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch)

// wantInView fails unless the whole of some elements is in the window.
func (p *page) wantInView(elements ...string) {
	p.Helper()
	for _, element := range elements {
		box := eval[browser.Box](p, element+".getBoundingClientRect().toJSON()")
		if box.Y < 0 || box.Y+box.Height > eval[float64](p, "innerHeight") {
			p.Errorf("%s is at %+v", element, box)
		}
	}
}

func TestWhatAPressCausesIsInView(t *testing.T) {
	t.Parallel()
	for name, screen := range map[string]chromedp.Action[chromedp.Void]{
		"phone": phone, "laptop": chromedp.EmulateViewport(1280, 800),
	} {
		t.Run(name, func(t *testing.T) {
			p := newHost(t).open(t, "", screen)
			p.awaitReady()
			p.write(browser.Mouse, "3")
			p.snap("answer-" + name + ".png")
			p.wantInView(hook("pad"), hook("answer"), hook("remark"))
			if box := p.box(hook("teach-3")); name == "phone" && min(box.Width, box.Height) < 44 {
				t.Errorf("a teaching button is %g×%g", box.Width, box.Height)
			}

			p.click("teach-3")
			p.awaitText("taught", "Learned")
			p.snap("taught-" + name + ".png")
			p.wantInView(hook("answer"), `document.querySelector(".teacher")`)

			for _, ones := range []int{4, 7, 10, 14, 20} {
				eval[any](p, fmt.Sprintf(`%s.strokes = Array.from({ length: %d }, (_, i) => [[15 + 23 * i, 145], [15 + 23 * i, 175]])`,
					hook("pad"), ones))
				p.awaitText("answer", fmt.Sprintf("^1{%d}$", ones))
				if eval[bool](p, hook("answer")+".scrollWidth > "+hook("answer")+".clientWidth") {
					t.Errorf("an answer of %d digits is cut off", ones)
				}
			}
			p.snap("long-" + name + ".png")

			eval[string](p, `location.hash = "#train?epochs=1&samples=500"`) // which opens the settings
			p.await(hook("rate"))
			p.train()
			p.wantInView(hook("accuracy"), hook("status"))
		})
	}
}

func TestLargeTextFitsAPhone(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "", chromedp.EmulateViewport(360, 640))
	p.awaitReady()
	eval[string](p, `document.documentElement.style.fontSize = "200%"`)
	p.await(`getComputedStyle(document.body).fontSize === "32px"`)
	p.write(browser.Mouse, "27")
	for view, content := range map[string]string{
		"draw": "answer", "train": "train", "symbols": "train-symbols", "inside": "network", "saved": "shelf",
	} {
		p.view(view)
		p.box(hook(content))
		p.checkWidth(view)
		p.save("large-text-"+view+".png", chromedp.FullScreenshot(100))
	}
}

func (p *page) look(name string) {
	p.Helper()
	p.box(`document.querySelector("header")`)
	p.checkWidth(name)
	p.audit(name)
	p.save(name, chromedp.FullScreenshot(100))
}

func (p *page) checkWidth(name string) {
	p.Helper()
	if eval[bool](p, "document.documentElement.scrollWidth > document.documentElement.clientWidth") {
		p.Errorf("%s scrolls sideways", name)
	}
}

// snap saves what is in the window.
func (p *page) snap(name string) { p.save(name, chromedp.CaptureScreenshot()) }

func (p *page) save(name string, screenshot chromedp.Action[[]byte]) {
	if *screenshots != "" {
		picture, err := chromedp.Run(p.Context, screenshot)
		p.check(err)
		p.check(os.WriteFile(filepath.Join(*screenshots, name), picture, 0o644))
	}
}

// train presses Train, and waits for the run to end.
func (p *page) train() {
	p.Helper()
	p.await(hook("train"))
	runs := eval[int](p, `document.querySelectorAll(".runs li").length`)
	p.click("train")
	p.await(fmt.Sprintf(`document.querySelectorAll(".runs li").length > %d`, runs))
	p.awaitText("status", "^Trained")
}

// panels are those of the Inside view, each with a selector of something that it has once it is complete.
var panels = []struct{ name, content string }{
	{"weights", "[data-inkling=weights] canvas"},
	{"evidence", ".evidence canvas"},
	{"mistakes", ".confusion"},
	{"backpropagation", "[data-inkling=working] li"},
	{"convolution", "[data-inkling=filter-working]:not(:empty)"},
	{"features", "[data-inkling=unit-text]:not(:empty)"},
	{"map", "[data-inkling=map-purity]:not(:empty)"},
	{"fool", "[data-inkling=fooled]:not(:empty)"},
	{"framing", ".framing"},
	{"network", "[data-inkling=network] canvas"},
}

// inside opens a panel of the Inside view, and waits for it to have its contents.
func (p *page) inside(name string) {
	p.Helper()
	eval[string](p, `location.hash = "#inside?`+name+`"`)
	for _, panel := range panels {
		if panel.name == name {
			p.await(`document.querySelector('` + panel.content + `')`)
		}
	}
}
