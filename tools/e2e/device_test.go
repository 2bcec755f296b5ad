//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestALostContextKeepsTheInk(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "")
	p.awaitEbiten()
	strokes := browser.Handwriting("26")
	p.draw(browser.Mouse, strokes[0])
	p.awaitText("answer", "^2$")
	before := p.inkedShare()
	eval[bool](p, `frames[0].old = true, !frames[0].document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	p.await("!frames[0].old")
	p.awaitEbiten()
	if after := p.inkedShare(); math.Abs(after-before) > 0.1*before {
		t.Errorf("ink covered %.3f of the pad, and now %.3f", before, after)
	}
	p.draw(browser.Mouse, strokes[1:]...)
	p.awaitText("answer", "^26$")
}

func TestTrainingGoesOnInAHiddenTab(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?epochs=15")
	p.click("step")
	p.awaitText("status", "^Paused")
	window, err := chromedp.Call(p.Context, cdpbrowser.GetWindowForTarget, cdpbrowser.GetWindowForTargetParams{})
	p.check(err)
	_, err = chromedp.Call(p.Context, cdpbrowser.SetWindowBounds, cdpbrowser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &cdpbrowser.Bounds{WindowState: "minimized"}})
	p.check(err)
	p.await("document.hidden")
	eval[bool](p, "!"+hook("pause")+".click()")
	p.awaitText("status", "^Trained for 15")
	p.await("document.hidden")
}

func TestTouchOnASlowPhone(t *testing.T) {
	t.Parallel()
	for _, pad := range []string{"plain", "ebiten"} {
		t.Run(pad, func(t *testing.T) {
			h := newHost(t)
			h.lean.Store(pad == "plain")
			p := h.open(t, "", chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
			p.await(fmt.Sprintf(`%s.engine === %q && !document.querySelector(".loading")`, hook("pad"), pad))
			_, err := chromedp.Call(p.Context, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 6})
			p.check(err)
			touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
				_, err := chromedp.Call(p.Context, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)})
				p.check(err)
			}

			// A 1, drawn upward as a scroll would be, with a second finger joining in.
			const points = 12
			box, scrolled := p.box(hook("pad")), eval[float64](p, "scrollY")
			for i := range points {
				x, y := box.At([2]float64{0.3, 0.85 - 0.06*float64(i)})
				first, second := &input.TouchPoint{X: x, Y: y, ID: new(1.0)}, &input.TouchPoint{X: x + 100 + 5*float64(i), Y: y, ID: new(2.0)}
				switch {
				case i == 0:
					touch("touchStart", first)
				case i <= 4:
					if touch("touchMove", first); i == 4 {
						touch("touchStart", first, second)
					}
				default:
					touch("touchMove", first, second)
				}
			}
			p.await(fmt.Sprintf("%s.strokes[0].length >= %d", hook("pad"), points))
			p.awaitInkAt(box.At([2]float64{0.3, 0.85 - 0.06*(points-1)})) // while the finger is still down
			touch("touchEnd")
			p.awaitText("answer", "^1$")
			got := eval[string](p, fmt.Sprintf(`(({ strokes }) => [strokes.length, new Set(strokes[0].map(String)).size, strokes[0].every(([x]) => Math.abs(x - 144) < 2),
				scrollY === %g, visualViewport.scale].join())(%s)`, scrolled, hook("pad")))
			if want := fmt.Sprintf("1,%d,true,true,1", points); got != want {
				t.Errorf("strokes, points, all under the first finger, no scroll and the zoom are %s, want %s", got, want)
			}

			p.do(chromedp.EmulateViewport(640, 360, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2), chromedp.EmulateLandscape))
			p.await(hook("pad") + ".offsetWidth !== " + fmt.Sprint(math.Round(box.Width)))
			p.awaitInkAt(p.box(hook("pad")).At([2]float64{0.3, 0.5}))
			p.awaitText("answer", "^1$")
			p.await(hook("pad") + ".offsetHeight <= innerHeight")
		})
	}
}
