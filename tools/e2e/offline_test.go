//go:build e2e

package e2e

import (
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

// keptForOffline holds once the app has made its copy.
const keptForOffline = `document.documentElement.dataset.offline`

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// deploy serves a site so that the browser's own cache plays no part.
func (h *host) deploy(site fs.FS) {
	h.fault("/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		http.StripPrefix("/a/b", hosting.Handler(site)).ServeHTTP(w, r)
	})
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
	h.deploy(os.DirFS(dist))
	h.fault("files.json", func(w http.ResponseWriter, _ *http.Request) {
		h.fault("files.json", nil)
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	p := h.open(t, "")
	p.write(browser.Mouse, "1")
	p.await(keptForOffline)

	h.fault("/", hangUp)
	p.do(chromedp.Navigate(h.url + "?lang=en"))
	p.write(browser.Mouse, "1")
	p.click("teach-7")
	p.awaitText("answer", "^7$")
	if got := script[string](p, `const api = await (await import("./inkling.js")).open();
		return (await api.load(await (await api.load("classic")).save("onnx"))).layers`); !strings.HasPrefix(got, "dense") {
		t.Errorf("exported and imported, the network is %q", got)
	}
	eval[string](p, `location.hash = "#train?epochs=1"`) // on all the default recipe's images
	p.train()
	for _, panel := range panels {
		p.inside(panel.name)
	}
	p.view("train")
	eval[bool](p, `!Object.defineProperty(navigator, "onLine", { value: false })`)
	p.set("preset", "classic")
	p.click("train")
	p.awaitText("problem", "You are offline")
	p.do(chromedp.Navigate(h.url + "tutorial/"))
	p.frame(firstFigure+`.shadowRoot.querySelector("iframe")`).write(browser.Mouse, "4")
	p.do(chromedp.Navigate(h.url + "tutorial/part-two.html"))
	p.box(firstFigure)
	p.frame(firstFigure + `.shadowRoot.querySelector("iframe")`).use("plane")

	h.deploy(nextRelease())
	p.do(chromedp.Navigate(h.url))
	p.click("sample")
	p.await(`document.title.startsWith("Next") && ` + keptForOffline)
	p.await(`(await (await caches.open((await caches.keys())[0])).keys()).every(({ url }) => !url.includes("/assets/") || url.includes("/next/"))`)
	h.fault("/", hangUp)
	p.reload()
	p.await(`document.title.startsWith("Next")`)
	p.write(browser.Mouse, "1")
}

func TestSavingDataKeepsNoImagesUnasked(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	p := h.open(t, "", onNewDocument(`Object.defineProperty(navigator.connection, "saveData", { value: true })`))
	p.write(browser.Mouse, "1")
	p.await(keptForOffline)
	if n := h.asked("/data/"); n > 0 {
		t.Errorf("%d shards were fetched", n)
	}
}

func TestAfterADeployAnOldTabSaysToReload(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.deploy(os.DirFS(dist))
	p := h.open(t, "")
	p.write(browser.Mouse, "1")
	h.deploy(nextRelease())
	p.click("teach-7")
	p.await(`document.body.innerText.includes("reload the page")`)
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
