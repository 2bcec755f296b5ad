//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"image/png"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestEbitenPadReadsEveryPointer(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "", touchScreen)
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
	t.Parallel()
	p := newHost(t).whole().open(t, "")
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

// The modifier keys, as Chromium numbers them.
const ctrl, cmd = 2, 4

// pressZ presses Z with Ctrl or Cmd.
func (p *page) pressZ(modifier int64) {
	p.Helper()
	for _, kind := range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
		key := input.DispatchKeyEventParams{Type: kind, Modifiers: modifier, Key: "z", Code: "KeyZ", WindowsVirtualKeyCode: 'Z'}
		_, err := chromedp.Call(p.Context, input.DispatchKeyEvent, key)
		p.check(err)
	}
}

func TestUndoByKeyAndWhereTheFocusGoes(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "")
	p.awaitEbiten()
	p.write(browser.Mouse, "2")
	p.clear()
	p.await("document.activeElement === " + hook("pad"))
	p.pressZ(ctrl)
	p.awaitText("answer", "^2$")

	p.click("sample")
	p.awaitText("answer", "^3$")
	eval[bool](p, `!document.body.appendChild(document.createElement("input")).focus()`)
	p.pressZ(ctrl) // which is the field's
	eval[bool](p, `!frames[0].focus()`)
	p.pressZ(cmd)
	p.awaitText("answer", "^2$")

	p.click("teach-2")
	p.awaitText("taught", "Learned")
	p.await("document.activeElement === " + hook("teach-2"))
	p.click("unteach")
	p.await("document.activeElement === " + hook("pad"))
	p.awaitText("answer", "^2$")
}

func TestAQuickStrokeKeepsAllItsPoints(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "")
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

// A notice can appear above the pad at any time, as when the store reports an interrupted run.
func TestAStrokeKeepsItsShapeWhenThePadMoves(t *testing.T) {
	t.Parallel()
	plain, ebiten := newHost(t).open(t, ""), newHost(t).whole().open(t, "")
	plain.awaitReady()
	ebiten.awaitEbiten()
	for engine, p := range map[string]*page{"plain": plain, "ebiten": ebiten} {
		x, y := p.box(hook("pad")).At([2]float64{0.3, 0.5})
		p.check(browser.Mouse(p.Context, browser.Down, x, y))
		p.await(hook("pad") + ".strokes.length === 1")
		eval[string](p, `document.body.style.paddingTop = "50px"`)
		p.box(hook("pad")) // until the move has been drawn
		p.check(browser.Mouse(p.Context, browser.Move, x+100, y))
		p.await(hook("pad") + ".strokes[0].length > 1")
		stroke := eval[[][2]float64](p, hook("pad")+".strokes[0]")
		if from, to := stroke[0], stroke[len(stroke)-1]; to[0] <= from[0] || math.Abs(to[1]-from[1]) > 1 {
			t.Errorf("%s: a level stroke runs from %v to %v", engine, from, to)
		}
	}
}

func TestInkSurvivesTheHandover(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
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

// darkAt returns a test of whether a point of the window is dark on screen.
func (p *page) darkAt() func(x, y float64) bool {
	shot, err := chromedp.Run(p.Context, chromedp.CaptureScreenshot())
	p.check(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	p.check(err)
	scale := eval[float64](p, "devicePixelRatio")
	return func(x, y float64) bool {
		_, _, blue, _ := picture.At(int(scale*x), int(scale*y)).RGBA()
		return blue < 0x6000
	}
}

func (p *page) awaitInkAt(x, y float64) {
	p.Helper()
	for start := time.Now(); !p.darkAt()(x, y); {
		if time.Since(start) > browser.Patience {
			p.Fatalf("there is no ink at (%g, %g)", x, y)
		}
	}
}

// inkedShare returns how much of the pad is dark on screen.
func (p *page) inkedShare() float64 {
	box := p.box(hook("pad"))
	isDark, dark := p.darkAt(), 0.0
	for y := range int(box.Height) {
		for x := range int(box.Width) {
			if isDark(box.X+float64(x), box.Y+float64(y)) {
				dark++
			}
		}
	}
	return dark / box.Width / box.Height
}

func TestWithoutWebGLThePlainPadStays(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	p := h.open(t, "", onNewDocument(`{ const get = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? get.call(this, kind) : null; }; }`))
	p.awaitReady()
	p.write(browser.Mouse, "5")
	if h.asked("pad.wasm") != 0 {
		t.Error("Ebiten was downloaded")
	}
}

func TestTabAndTheWheelPassOverThePad(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "", chromedp.EmulateViewport(1280, 600))
	p.awaitEbiten()
	p.write(browser.Mouse, "1")
	p.do(chromedp.KeyEvent(kb.Tab))
	p.await("document.activeElement === " + hook("clear"))

	p.wheel(hook("pad"), 100)
}

func TestFirstAnswerFitsTheBudget(t *testing.T) {
	t.Parallel()
	for address, budget := range map[string]int64{
		"": 1_700_000, "?lang=zh": 1_700_000, "#inside": 2_300_000, "?lang=zh#inside": 2_300_000,
		"embed.html?show=network&lang=zh": 2_300_000, "embed.html?show=bits": 2_300_000,
	} {
		h := newHost(t)
		p := h.open(t, address)
		if strings.HasPrefix(address, "embed") {
			p.awaitText("answer", "^3$") // its sample
		} else {
			p.awaitReady()
			p.write(browser.Mouse, "8")
		}
		sent := h.bytes.Load()
		if t.Logf("%q: %d bytes", address, sent); sent > budget {
			t.Errorf("the first answer at %q took %d bytes; the budget is %d", address, sent, budget)
		}
	}
}
