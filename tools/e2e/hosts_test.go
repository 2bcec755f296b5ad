//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/hosting"
)

var plainFiles = http.StripPrefix("/a/b", http.FileServer(http.Dir(dist)))

// withType sends files of some extensions with another type, or with none for "".
func withType(mediaType string, extensions ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for _, extension := range extensions {
			if strings.HasSuffix(r.URL.Path, extension) {
				w.Header()["Content-Type"] = strings.Fields(mediaType)
			}
		}
		plainFiles.ServeHTTP(w, r)
	}
}

// TestOddHostsWork also covers a sub-path, as every browser test does.
func TestOddHostsWork(t *testing.T) {
	t.Parallel()
	for name, handler := range map[string]http.HandlerFunc{
		"wrong types":   withType("text/html", ".bin"),
		"missing types": withType("", ".bin", "page.js", "vugu.js"),
		"gzip declared": func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".bin") {
				w.Header().Set("Content-Encoding", "gzip")
			}
			plainFiles.ServeHTTP(w, r)
		},
		"gzip added": func(w http.ResponseWriter, r *http.Request) {
			file, err := os.ReadFile(fileOf(r))
			if err != nil {
				plainFiles.ServeHTTP(w, r)
				return
			}
			var packed bytes.Buffer
			z := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
			must(z.Write(file))
			must(0, z.Close())
			w.Header().Set("Content-Encoding", "gzip")
			http.ServeContent(w, r, r.URL.Path, must(os.Stat(dist)).ModTime(), bytes.NewReader(packed.Bytes()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			h.fault("/", handler)
			p := h.open(t, "?lang=zh#train?epochs=2&samples=2000")
			p.click("train")
			p.awaitText("status", "^已训练")
			p.write(browser.Mouse, "1")
		})
	}
}

func dropHalfway(w http.ResponseWriter, r *http.Request) {
	whole := must(os.ReadFile(fileOf(r)))
	w.Header().Set("Content-Length", fmt.Sprint(len(whole)))
	_, _ = w.Write(whole[:len(whole)/2])
}

func theApp(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html")
	_, _ = w.Write(must(os.ReadFile(dist + "/index.html")))
}

func TestEachFaultGivesAMessageAndRetryMendsIt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file  string
		fault http.HandlerFunc
		says  string
	}{
		{"app.wasm", http.NotFound, "app.wasm.bin (the server answered 404)"},
		{"app.wasm", cutShort, "cut short"},
		{"app.wasm", dropHalfway, "could not download app.wasm.bin"},
		{"app.wasm", theApp, "a web page in its place"},
		{"reader.safetensors", http.NotFound, "reader.safetensors.bin (the server answered 404)"},
		{"worker.js", theApp, "worker could not be loaded"},
		{"page.js", http.NotFound, "scripts or styles have not loaded"},
		{"vugu.js", http.NotFound, "one of its scripts has not loaded"},
		{"app.css", withType("text/plain", ".css"), "scripts or styles have not loaded"},
	} {
		t.Run(c.file+" "+c.says, func(t *testing.T) {
			h := newHost(t)
			h.fault(c.file, func(w http.ResponseWriter, r *http.Request) {
				w.Header().Set("Cache-Control", "no-store")
				c.fault(w, r)
			})
			p := h.open(t, "")
			notice := fmt.Sprintf(`[...document.querySelectorAll(".error")].find((e) => e.checkVisibility({ visibilityProperty: true }) && e.textContent.includes(%q))`, c.says)
			p.await(notice)
			h.fault(c.file, nil)
			p.clickOn(notice + `.querySelector("a, button")`)
			p.await("!" + notice + ` && document.querySelector(".remark:not(.loading)")`)
			p.click("sample")
			p.awaitText("answer", "^3$")
		})
	}
}

func TestOpeningAFileSaysWhatToDo(t *testing.T) {
	t.Parallel()
	h := &host{url: "file://" + must(filepath.Abs(dist)) + "/"}
	h.open(t, "index.html").await(`document.body.innerText.includes("cannot run from a file") && fatal.querySelector("button").checkVisibility()`)
	h.open(t, "tutorial/index.html").await(`stalled.checkVisibility({ visibilityProperty: true })`)
}

func TestWithoutSIMDItNamesTheBrowsersNeeded(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "", onNewDocument("WebAssembly.validate = () => false"))
	p.await(`/Chrome \d+, Firefox \d+, Safari/.test(fatal.innerText)`)
	if h.asked("app.wasm") > 0 {
		t.Error("the program was downloaded all the same")
	}
}

func TestTheFirstScreenShowsProgress(t *testing.T) {
	t.Parallel()
	h, rest := newHost(t), make(chan struct{})
	h.fault("app.wasm", func(w http.ResponseWriter, r *http.Request) {
		whole := must(os.ReadFile(fileOf(r)))
		dropHalfway(w, r)
		select {
		case <-rest:
			_, _ = w.Write(whole[len(whole)/2:])
		case <-r.Context().Done():
		}
	})
	p := h.open(t, "")
	p.await(`downloading.checkVisibility() && Math.abs(downloading.value - 0.5) < 0.01 && !stalled.checkVisibility() && ` + hook("pad") + ".checkVisibility()")
	if n := h.asked("pad.wasm") + h.asked("lab.wasm") + h.asked("/data/"); n > 0 {
		t.Errorf("%d downloads compete with the program", n)
	}
	close(rest)
	p.await("!downloading.checkVisibility()")
}

func TestADeadWorkerIsReportedAndReplaced(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("worker.js", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(append([]byte(`new BroadcastChannel("die").onmessage = () => close();`), must(os.ReadFile(fileOf(r)))...))
	})
	p := h.open(t, "#train?preset=classic&epochs=3&samples=2000")
	p.click("epoch")
	p.awaitText("status", "^Paused")
	eval[bool](p, `!new BroadcastChannel("die").postMessage(0)`)
	p.awaitText("problem", "worker stopped unexpectedly")
	p.clickOn(hook("problem") + `.querySelector("button")`)
	p.awaitText("status", "^Trained for 3 epochs")
	p.set("model", "0")
	p.write(browser.Mouse, "1")
}

// nextRelease returns the site as another release would be: its assets elsewhere, and a new title.
func nextRelease() fs.FS {
	site, old := fstest.MapFS{}, filepath.Base(filepath.Dir(asset("page.js")))
	must(0, fs.WalkDir(os.DirFS(dist), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data := must(os.ReadFile(filepath.Join(dist, path)))
			if !strings.HasSuffix(path, ".bin") {
				data = []byte(strings.NewReplacer(old, "next", "<title>", "<title>Next ").Replace(string(data)))
			}
			site[strings.Replace(path, old, "next", 1)] = &fstest.MapFile{Data: data}
		}
		return err
	}))
	return site
}

func TestAfterOneVisitItWorksOfflineAndStillUpdates(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	const kept, address = `document.documentElement.dataset.offline`, "#train?epochs=2&samples=2000&evaluate=end"
	// The browser's own cache must play no part.
	serve := func(site fs.FS) {
		h.fault("/", func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			http.StripPrefix("/a/b", hosting.Handler(site)).ServeHTTP(w, r)
		})
	}
	serve(os.DirFS(dist))
	p := h.open(t, address)
	p.train()
	p.await(kept)

	h.fault("/", hangUp)
	p.do(chromedp.Navigate(h.url + "?lang=en"))
	p.write(browser.Mouse, "1")
	eval[string](p, `location.hash = "`+address+`"`)
	p.train()
	p.set("preset", "classic")
	p.click("train")
	p.awaitText("problem", "could not download mnist-train-01")
	p.do(chromedp.Navigate(h.url + "tutorial/"))
	p.frame(firstFigure+`.shadowRoot.querySelector("iframe")`).write(browser.Mouse, "4")

	serve(nextRelease())
	p.do(chromedp.Navigate(h.url))
	p.click("sample")
	p.await(`document.title.startsWith("Next") && ` + kept)
	p.await(`(await (await caches.open((await caches.keys())[0])).keys()).every(({ url }) => !url.includes("/assets/") || url.includes("/next/"))`)
	h.fault("/", hangUp)
	p.reload()
	p.await(`document.title.startsWith("Next")`)
	p.write(browser.Mouse, "1")
}

func TestAFigureInstallsNothing(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "tutorial/index.html", onNewDocument(recordEvents))
	p.figure(firstFigure).write(browser.Mouse, "4")
	if n := script[int](p, `return (await Promise.all([navigator.serviceWorker.getRegistrations(), caches.keys(), indexedDB.databases()])).flat().length
		+ localStorage.length + sessionStorage.length + document.cookie.length`); n > 0 {
		t.Errorf("it has left %d things behind", n)
	}
}
