//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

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

func TestAViewWaitsForItsStyles(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("lab.css", http.NotFound)
	p := h.open(t, "")
	p.awaitReady()
	eval[string](p, `location.hash = "#train"`)
	p.awaitText("problem", "lab.css")
	h.fault("lab.css", nil)
	p.clickOn(hook("problem") + `.querySelector("button")`)
	p.await(`getComputedStyle(document.querySelector(".notes")).listStyleType === "none"`)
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

// cleanURLs answers as npm's serve does. It redirects a page to its name without .html
// or /index.html, and without its query. It serves a folder with or without a slash.
func cleanURLs(w http.ResponseWriter, r *http.Request) {
	if clean, ok := strings.CutSuffix(r.URL.Path, ".html"); ok {
		http.Redirect(w, r, strings.TrimSuffix(clean, "/index"), http.StatusMovedPermanently)
		return
	}
	w.Header().Set("Content-Security-Policy", hosting.Policy)
	name, inside := strings.CutPrefix(r.URL.Path, "/a/b")
	for _, file := range []string{name, name + ".html", name + "/index.html"} {
		if content, err := os.ReadFile(dist + file); inside && err == nil {
			http.ServeContent(w, r, path.Base(file), time.Time{}, bytes.NewReader(content))
			return
		}
	}
	http.NotFound(w, r)
}

func TestAHostWithCleanURLs(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("/", cleanURLs)
	p := h.open(t, "embed.html#show=perceptron&lang=zh")
	p.await(hook("bias") + ` && document.documentElement.lang === "zh-Hans"`)

	eval[string](p, `location = "tutorial/index.html#rules"`)
	p.await(`location.href.endsWith("/tutorial/#rules") && customElements.get("inkling-figure")`)
	p.clickOn(`document.querySelector("a.brand")`)
	p.await(`location.pathname === "/a/b/"`)
	p.write(browser.Mouse, "1")
}

func TestAnUnreadableURLNamesTheLikelyCause(t *testing.T) {
	t.Parallel()
	withoutCORS := blog(t, "", "", nil)
	h := newHost(t)
	got := script[string](h.embed(t, ""), `const inkling = await (await import("`+h.url+`inkling.js")).open();
		return inkling.load("`+withoutCORS.url+`m.onnx").catch((error) => error.message)`)
	if !strings.Contains(got, "m.onnx") || !strings.Contains(got, "https:") || !strings.Contains(got, "CORS") {
		t.Errorf("it says %q", got)
	}
}

func TestAFigureFillsAnyLayoutAndTakesItsTurnForTab(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.hold(".wasm")
	const gap = `<p style="height: 3000px"></p>`
	p := h.embed(t, `<main style="width: 700px"><button id="start">Start</button>`+gap+`
		<div style="display: flex; flex-direction: column; align-items: center">
			<inkling-figure id="column" show="perceptron"></inkling-figure>
		</div>`+gap+`
		<div style="display: flex"><inkling-figure id="row" show="sigmoid"></inkling-figure></div>`+gap+`
		<table style="border-spacing: 0"><td style="padding: 0"><inkling-figure id="cell" show="cost"></inkling-figure></table>`)
	const widths = `[column, row, cell].every((figure) => figure.offsetWidth === 700)`
	p.await(`customElements.get("inkling-figure") && ` + widths)

	eval[bool](p, `!start.focus()`)
	for _, figure := range []string{"column", "row", "cell"} {
		p.do(chromedp.KeyEvent(kb.Tab))
		p.await(fmt.Sprintf(`document.activeElement === %s && %[1]s.shadowRoot.querySelector("iframe")`, figure))
	}
	release()
	inside := p.figure("cell")
	p.await(widths + ` && cell.shadowRoot.activeElement`)
	p.do(chromedp.KeyEvent(kb.Tab))
	inside.await(`document.activeElement.matches("input, button, select")`)
}

func TestARepeatedNameIsAnErrorOfTheLaterFigure(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure id="later" name="mine"></inkling-figure>`)
	p.figure("later")
	eval[bool](p, `!later.insertAdjacentHTML("beforebegin", '<inkling-figure id="earlier" name="mine"></inkling-figure>')`)
	p.figure("earlier")
	p.await(`fired(later, "error")[0]?.option === "name" && !fired(earlier, "error").length`)
	eval[bool](p, `!earlier.remove()`)
	p.figure("later").write(browser.Mouse, "1")
}
