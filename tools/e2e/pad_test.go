//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"image/png"
	"math"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestEbitenPadReadsEveryPointer(t *testing.T) {
	p := newHost(t).open(t, "", touchScreen)
	p.awaitEbiten()
	if !eval[bool](p, `(({x, y}) => document.elementFromPoint(x + 50, y + 50))(`+hook("pad")+`.getBoundingClientRect())
		.contentDocument.querySelector("canvas").getContext("webgl2") !== null`) {
		t.Error("the pad is not a frame with a WebGL2 canvas")
	}
	if got := p.text("answer"); got != "" {
		t.Errorf("a blank pad reads %q", got)
	}
	for number, pointer := range map[string]browser.Pointer{"3": browser.Mouse, "7": browser.Finger, "4": browser.Pen} {
		p.write(pointer, number)
		p.clear()
	}
	if got := eval[string](p, `import("./inkling.js").then((m) => m.open()).then((i) => i.kernels())`); got != "wasm simd128" {
		t.Errorf("the kernels are %q", got)
	}
}

var touchScreen = chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
	_, err := chromedp.Call(ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	return err
})

func TestAnswerComesWhileDrawingAndUndoTakesItBack(t *testing.T) {
	p := newHost(t).open(t, "")
	p.awaitEbiten()
	box := p.box(hook("pad"))
	for i, point := range [][2]float64{{0.2, 0.2}, {0.2, 0.5}, {0.2, 0.8}} {
		x, y := box.At(point)
		p.check(browser.Mouse(p.Context, browser.Phase(min(i, 1)), x, y))
	}
	p.awaitText("answer", "^1$")
	x, y := box.At([2]float64{0.2, 0.8})
	p.check(browser.Mouse(p.Context, browser.Up, x, y))

	p.draw(browser.Mouse, [][2]float64{{0.4, 0.2}, {0.65, 0.2}, {0.5, 0.8}})
	p.awaitText("answer", "^17$")
	p.click("undo")
	p.awaitText("answer", "^1$")
}

func TestAQuickStrokeKeepsAllItsPoints(t *testing.T) {
	p := newHost(t).open(t, "")
	p.awaitEbiten()
	box := p.box(hook("pad"))
	// Chromium acknowledges one move for each frame, so these are sent without waiting.
	var sending sync.WaitGroup
	for i := range 50 {
		x, y := box.At([2]float64{0.1 + 0.016*float64(i), 0.5 + 0.3*math.Sin(float64(i)/5)})
		if i == 0 {
			p.check(browser.Mouse(p.Context, browser.Down, x, y))
			continue
		}
		sending.Go(func() {
			if err := browser.Mouse(p.Context, browser.Move, x, y); err != nil {
				t.Error(err)
			}
		})
		time.Sleep(120 * time.Millisecond / 50)
	}
	sending.Wait()
	p.await(hook("pad") + ".strokes[0].length === 50")
}

func TestInkSurvivesTheHandover(t *testing.T) {
	h := newHost(t)
	releaseApp, releasePad := h.hold("app.wasm"), h.hold("pad.wasm")
	p := h.open(t, "")
	p.await(hook("pad") + `.engine === "plain"`)
	strokes := browser.Handwriting("26")
	p.draw(browser.Mouse, strokes[0]) // before there is any program
	releaseApp()
	p.awaitText("answer", "^2$")
	plain := p.inkedShare()

	releasePad()
	p.awaitEbiten()
	if ebiten := p.inkedShare(); plain < 0.02 || math.Abs(ebiten-plain) > 0.15*plain {
		t.Errorf("ink covers %.3f of the plain pad and %.3f of Ebiten's", plain, ebiten)
	}
	p.draw(browser.Mouse, strokes[1:]...)
	p.awaitText("answer", "^26$")
}

// inkedShare returns how much of the pad is dark on screen.
func (p *page) inkedShare() float64 {
	box := p.box(hook("pad"))
	shot, err := chromedp.Run(p.Context, chromedp.CaptureScreenshot())
	p.check(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	p.check(err)
	dark := 0.0
	for y := range int(box.Height) {
		for x := range int(box.Width) {
			if _, _, blue, _ := picture.At(int(box.X)+x, int(box.Y)+y).RGBA(); blue < 0x6000 {
				dark++
			}
		}
	}
	return dark / box.Width / box.Height
}

func TestWithoutWebGLThePlainPadStays(t *testing.T) {
	h := newHost(t)
	p := h.open(t, "", beforeScripts(`{ const get = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? get.call(this, kind) : null; }; }`))
	p.awaitReady()
	p.write(browser.Mouse, "5")
	if h.asked("pad.wasm") != 0 {
		t.Error("Ebiten was downloaded")
	}
}

func beforeScripts(source string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: source})
		return err
	})
}

func TestTabAndTheWheelPassOverThePad(t *testing.T) {
	p := newHost(t).open(t, "", chromedp.EmulateViewport(1280, 600))
	p.awaitEbiten()
	p.write(browser.Mouse, "1")
	p.do(chromedp.KeyEvent(kb.Tab))
	p.await("document.activeElement === " + hook("clear"))

	p.wheel(hook("pad"), 100)
}

func TestFirstAnswerFitsTheBudget(t *testing.T) {
	const budget = 1_700_000
	h := newHost(t)
	h.fault("pad.wasm", http.NotFound)
	h.fault("/data/", http.NotFound)
	h.open(t, "").write(browser.Mouse, "8")
	sent := h.bytes.Load()
	t.Logf("%d bytes", sent)
	if sent > budget {
		t.Errorf("the first answer took %d bytes; the budget is %d", sent, budget)
	}
}
