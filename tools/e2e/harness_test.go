//go:build e2e

// Package e2e tests what `make build` made, as users meet it: dist/ in Chromium,
// and bin/inkling in a shell.
package e2e

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/hosting"
)

const dist = "../../dist"

var chromium context.Context

func TestMain(m *testing.M) {
	var stop func()
	var err error
	if chromium, stop, err = browser.Start(); err != nil {
		log.Fatal(err)
	}
	defer stop()
	m.Run()
}

// host is a plain file server with dist/ under /a/b/. It compresses nothing.
type host struct {
	url   string
	bytes atomic.Int64 // sent so far

	mutex  sync.Mutex
	faults map[string]http.HandlerFunc // by part of a path
	paths  []string                    // asked for so far
}

func newHost(t *testing.T) *host {
	h := &host{faults: map[string]http.HandlerFunc{}}
	files := http.StripPrefix("/a/b", hosting.Handler(os.DirFS(dist)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler := files
		h.mutex.Lock()
		h.paths = append(h.paths, r.URL.Path)
		for part, fault := range h.faults {
			if strings.Contains(r.URL.Path, part) {
				handler = fault
			}
		}
		h.mutex.Unlock()
		handler.ServeHTTP(counter{w, &h.bytes}, r)
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + "/a/b/"
	return h
}

// fault changes how paths that contain part are answered. Nil mends them.
func (h *host) fault(part string, handler http.HandlerFunc) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.faults[part] = handler; handler == nil {
		delete(h.faults, part)
	}
}

// hold delays paths that contain part, until release is called.
func (h *host) hold(part string) (release func()) {
	released := make(chan struct{})
	h.fault(part, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-released:
			http.ServeFile(w, r, fileOf(r))
		case <-r.Context().Done():
		}
	})
	return func() { close(released) }
}

// asked returns how many requests have had part in their path.
func (h *host) asked(part string) (n int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, path := range h.paths {
		n += min(1, strings.Count(path, part))
	}
	return n
}

func fileOf(r *http.Request) string {
	return filepath.Join(dist, strings.TrimPrefix(r.URL.Path, "/a/b/"))
}

type counter struct {
	http.ResponseWriter
	bytes *atomic.Int64
}

func (c counter) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.ResponseWriter.Write(p)
}

// page is a browser tab. Its methods end the test if they fail, and so does any
// uncaught exception or breach of the security policy.
type page struct {
	*testing.T
	context.Context
}

func (h *host) open(t *testing.T, path string, before ...chromedp.Action[chromedp.Void]) *page {
	t.Helper()
	ctx, cancel := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	p := &page{t, ctx}
	messages := chromedp.Console(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if text := fmt.Sprint(m); m.Type == chromedp.ConsoleException || strings.Contains(text, "Content Security Policy") || strings.Contains(text, "panic") {
				t.Errorf("console: %s", text)
				time.AfterFunc(time.Second, cancel)
			}
		}
	})
	t.Cleanup(func() { cancel(); watching.Wait() })
	p.do(chromedp.EmulateViewport(1280, 900))
	p.do(before...)
	p.do(chromedp.Navigate(h.url + path))
	return p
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

func (p *page) box(element string) browser.Box {
	p.Helper()
	p.await(element + ".checkVisibility()")
	box, err := browser.Reveal(p.Context, element)
	p.check(err)
	return box
}

func (p *page) clickOn(element string) {
	p.Helper()
	p.await("!" + element + ".disabled")
	p.check(browser.Mouse.Stroke(p.Context, p.box(element), [2]float64{0.5, 0.5}))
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
	p.await(hook("pad") + `.engine === "ebiten"`)
}

func (p *page) draw(with browser.Pointer, strokes ...[][2]float64) {
	p.Helper()
	box := p.box(hook("pad"))
	for _, stroke := range strokes {
		p.check(with.Stroke(p.Context, box, stroke...))
	}
}

// write draws a number, and waits for the page to read it.
func (p *page) write(with browser.Pointer, number string) {
	p.Helper()
	p.draw(with, browser.Handwriting(number)...)
	p.awaitText("answer", "^"+number+"$")
}

func (p *page) clear() {
	p.Helper()
	p.click("clear")
	p.awaitText("answer", "^$")
}
