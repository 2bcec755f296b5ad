//go:build e2e

package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// snippet returns the first block of code under a heading of docs/embedding.md.
func snippet(t *testing.T, heading string) string {
	_, section, found := strings.Cut(string(must(os.ReadFile("../../docs/embedding.md"))), "\n## "+heading+"\n")
	if !found {
		t.Fatalf("there is no heading %q", heading)
	}
	_, code, _ := strings.Cut(strings.Split(section, "```")[1], "\n")
	return strings.TrimSpace(code)
}

// npmPackage returns the folder of a package that `make test` installs where there is npm.
func npmPackage(t *testing.T, name string) string {
	folder := must(filepath.Abs(filepath.Join("node_modules", name)))
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("this needs npm, for %s", name)
	}
	return folder
}

// ownSite opens a page that has Inkling beside it as /inkling/, on a host that sends no special header.
func ownSite(t *testing.T, body string) *page {
	h := newHost(t)
	h.fault("/inkling/", http.StripPrefix("/inkling/", http.FileServer(http.Dir(dist))).ServeHTTP)
	h.fault("lesson", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<!doctype html><meta charset="utf-8">` + body))
	})
	return h.open(t, "lesson", onNewDocument(recordEvents))
}

const firstFigure, lastFigure = `document.querySelector("inkling-figure")`, `document.querySelector("inkling-figure:last-of-type")`

func TestSnippetOfPlainHTML(t *testing.T) {
	t.Parallel()
	p := ownSite(t, snippet(t, "Plain HTML"))
	p.figure(firstFigure).train()
	p.figure(lastFigure).write(browser.Mouse, "2")
}

func TestSnippetOfAGradedExercise(t *testing.T) {
	t.Parallel()
	p := ownSite(t, snippet(t, "A graded exercise"))
	task := p.figure("task")
	task.train()
	p.await(`grade.value === "Not yet"`)
	task.set("rate", "0.02")
	task.train()
	p.await(`grade.value === "Passed"`)
}

// Goldmark is Hugo's Markdown renderer.
func TestSnippetOfMarkdown(t *testing.T) {
	t.Parallel()
	var page bytes.Buffer
	must(0, goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(snippet(t, "Markdown sites")), &page))
	f := ownSite(t, page.String()).figure(firstFigure)
	f.set("bias", "3")
	f.awaitText("note", "NAND")
}

func TestSnippetOfReact(t *testing.T) {
	t.Parallel()
	source := snippet(t, "React") + `
		import { StrictMode } from "react";
		import { createRoot } from "react-dom/client";
		createRoot(document.getElementById("root")).render(<StrictMode><Lesson /></StrictMode>);`
	built := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: source, Loader: api.LoaderJSX, ResolveDir: npmPackage(t, "react-dom")},
		Bundle: true, JSX: api.JSXAutomatic, LogLevel: api.LogLevelError,
	})
	p := ownSite(t, `<script type="module" src="/inkling/inkling.js"></script><div id="root"></div><script>`+string(built.OutputFiles[0].Contents)+"</script>")
	p.await(firstFigure)
	p.figure(firstFigure).write(browser.Mouse, "9")
	p.await(`document.querySelector("output").textContent === "You wrote 9."`)
}

func TestSnippetOfABareFrame(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("/", http.StripPrefix("/a/b/", http.FileServer(http.Dir(dist))).ServeHTTP) // with no special header
	p := blog(t, "", `<script>heard = {}; onmessage = ({ source, data }) => source === frames[0] && (heard[data.type] = data.detail)</script>`+
		strings.Replace(snippet(t, "A bare iframe"), "/inkling/", h.url, 1), nil).open(t, "")
	f := p.frame(`document.querySelector("iframe")`)
	f.write(browser.Mouse, "4")
	f.await(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
	p.await(`heard["inkling-ready"] && heard["inkling-read"].text === "4" && heard["inkling-resize"].height > 300`)
	if sent := h.bytes.Load(); sent > 1_700_000 {
		t.Errorf("its first answer took %d bytes", sent)
	}
}

func TestTheEmbedButtonGivesWhatIsOnScreen(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#train?preset=classic&samples=4000&epochs=2")
	p.train()
	p.click("embed")
	p.awaitText("embed-tag", `<inkling-figure show="train" preset="classic" epochs="2" samples="4000">`)
	p.inside("weights")
	p.awaitText("embed-tag", `show="weights" model="#weights-\w+"`)
	tag := p.text("embed-tag")
	p.set("model", "1")
	p.awaitText("embed-iframe", `embed.html#show=weights&amp;model=classic`)

	p = blog(t, "", p.text("embed-iframe")+tag, nil).open(t, "", onNewDocument(recordEvents))
	p.frame(`document.querySelector("iframe")`).awaitText("neuron-name", "dense 30")
	p.figure(firstFigure).train()
	p.figure(lastFigure).awaitText("neuron-name", "dense 30")
}
