//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// page is a browser tab, or a frame in one. Its methods end the test if they fail,
// and so does any uncaught exception or breach of the security policy.
type page struct {
	*testing.T
	context.Context

	outer  *page  // of a frame
	iframe string // its element there
}

func (h *host) open(t *testing.T, path string, before ...chromedp.Action[chromedp.Void]) *page {
	t.Helper()
	ctx, cancel := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	p := &page{T: t, Context: ctx}
	p.watchConsole(cancel)
	p.do(chromedp.EmulateViewport(1280, 900))
	p.do(before...)
	p.do(chromedp.Navigate(h.url + path))
	return p
}

func (p *page) watchConsole(cancel context.CancelFunc) {
	messages := chromedp.Console(p.Context)
	var watching sync.WaitGroup
	watching.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if text := fmt.Sprint(m); m.Type == chromedp.ConsoleException || strings.Contains(text, "Content Security Policy") || strings.Contains(text, "panic") {
				p.Errorf("console: %s", text)
				time.AfterFunc(time.Second, cancel)
			}
		}
	})
	p.Cleanup(func() { cancel(); watching.Wait() })
}

// frame returns the inside of an iframe, once that has a document of its own.
func (p *page) frame(iframe string) *page {
	p.Helper()
	for start := time.Now(); time.Since(start) < browser.Patience && p.Err() == nil; time.Sleep(20 * time.Millisecond) {
		ctx, remote, err := browser.Frame(p.Context, iframe)
		if err != nil {
			continue
		}
		if loaded, _ := browser.Eval[bool](ctx, `location.protocol === "http:" && document.readyState === "complete"`); loaded {
			ctx, cancel := context.WithCancel(ctx)
			inner := &page{p.T, ctx, p, iframe}
			if p.Cleanup(cancel); remote {
				inner.watchConsole(cancel)
			}
			return inner
		}
	}
	p.Fatalf("%s never loaded", iframe)
	return nil
}

// tab returns the context that takes input.
func (p *page) tab() context.Context {
	if p.outer != nil {
		return p.outer.tab()
	}
	return p.Context
}

// onNewDocument runs a script before those of each page.
func onNewDocument(script string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		return err
	})
}

// prefer sets a media feature.
func (p *page) prefer(feature, value string) {
	p.Helper()
	_, err := chromedp.Call(p.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	p.check(err)
}

func (p *page) check(err error) {
	p.Helper()
	if err != nil {
		text, _ := browser.Eval[string](p.Context, "document.body.innerText")
		p.Fatalf("%v\nThe page says:\n%s", err, text)
	}
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.check(chromedp.Do(p.Context, actions...))
}

func eval[T any](p *page, expression string) T {
	p.Helper()
	value, err := browser.Eval[T](p.Context, expression)
	p.check(err)
	return value
}

func (p *page) await(condition string) {
	p.Helper()
	p.check(browser.Await(p.Context, condition))
}

var hook = browser.Hook

func (p *page) text(name string) string {
	p.Helper()
	return eval[string](p, hook(name)+".textContent")
}

// awaitText waits for a hook to be visible and to match a regular expression.
func (p *page) awaitText(name, pattern string) {
	p.Helper()
	p.await(fmt.Sprintf("%s.checkVisibility() && new RegExp(%q).test(%[1]s.textContent)", hook(name), pattern))
}

// box scrolls to an element, and returns its place in the tab once that has settled.
func (p *page) box(element string) (box browser.Box) {
	p.Helper()
	p.await(element + ".checkVisibility()")
	for before := (browser.Box{X: -1}); box != before; {
		before = box
		var err error
		box, err = browser.Reveal(p.Context, element)
		p.check(err)
		if p.outer == nil {
			break
		}
		for f := p; f.outer != nil; f = f.outer {
			corner := eval[[2]float64](f.outer, fmt.Sprintf("((f, r = f.getBoundingClientRect()) => [r.x + f.clientLeft, r.y + f.clientTop])(%s)", f.iframe))
			box.X, box.Y = box.X+corner[0], box.Y+corner[1]
		}
	}
	return box
}

// wheel turns the wheel over an element, and waits for the tab to scroll.
func (p *page) wheel(element string, down float64) {
	p.Helper()
	x, y := p.box(element).At([2]float64{0.5, 0.5})
	tab := &page{T: p.T, Context: p.tab()}
	before := eval[float64](tab, "scrollY")
	_, err := chromedp.Call(p.tab(), input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: chromedp.MouseWheel, X: x, Y: y, DeltaX: 1, DeltaY: down})
	p.check(err)
	tab.await(fmt.Sprintf("scrollY !== %g", before))
}

func (p *page) clickOn(element string) {
	p.Helper()
	p.await("!" + element + ".disabled")
	p.check(browser.Mouse.Stroke(p.tab(), p.box(element), [2]float64{0.5, 0.5}))
}

func (p *page) click(name string) {
	p.Helper()
	p.clickOn(hook(name))
}

// set gives a control a value, as choosing or typing would.
func (p *page) set(name, value string) {
	p.Helper()
	p.await(hook(name))
	eval[bool](p, fmt.Sprintf(`%s.value = %q, %[1]s.dispatchEvent(new Event("input", { bubbles: true }))`, hook(name), value))
}

// awaitReady waits for the first model to have loaded.
func (p *page) awaitReady() {
	p.Helper()
	p.await(`!document.querySelector(".loading")`)
}

func (p *page) awaitEbiten() {
	p.Helper()
	p.await(hook("pad") + `.querySelector("canvas").hidden`)
}

func (p *page) draw(with browser.Pointer, strokes ...[][2]float64) {
	p.Helper()
	box := p.box(hook("pad"))
	for _, stroke := range strokes {
		p.check(with.Stroke(p.tab(), box, stroke...))
	}
}

// write draws some text, and waits for the page to read it.
func (p *page) write(with browser.Pointer, text string) {
	p.Helper()
	p.draw(with, browser.Handwriting(text)...)
	p.awaitAnswer(text)
}

func (p *page) awaitAnswer(text string) {
	p.Helper()
	p.awaitText("answer", "^"+regexp.QuoteMeta(text)+"$")
}

func (p *page) clear() {
	p.Helper()
	p.click("clear")
	p.awaitText("answer", "^$")
}
