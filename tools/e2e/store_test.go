//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/weights/formats"
)

// records is JavaScript for the records in one of the app's object stores.
func records(name string) string {
	return fmt.Sprintf(`(await new Promise((resolve) => (indexedDB.open("inkling").onsuccess = ({ target: { result: db } }) => {
		db.transaction(%q).objectStore(%[1]q).getAll().onsuccess = (e) => (db.close(), resolve(e.target.result));
	})))`, name)
}

func (p *page) reload() { p.do(chromedp.Reload()) }

func (p *page) view(name string) {
	p.clickOn(`document.querySelector('header [href="#` + name + `"]')`)
}

// newTab opens a page that shares p's storage.
func (p *page) newTab(url string) *page {
	ctx, cancel := chromedp.NewContext(p.Context)
	tab := &page{T: p.T, Context: ctx}
	tab.watchConsole(cancel)
	tab.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(url))
	return tab
}

func TestWorkSurvivesAReload(t *testing.T) {
	t.Parallel()
	p, s := newHost(t).open(t, ""), newShell(t)
	p.write(browser.Mouse, "1")
	p.click("teach-7")
	p.await(records("models") + ".length")
	p.reload()
	p.draw(browser.Mouse, browser.Handwriting("1")...)
	p.awaitText("answer", "^7$")

	eval[string](p, `location.hash = "#train?epochs=2&samples=2000"`)
	p.train()
	accuracy := p.text("accuracy")
	p.view("saved")
	const name = `<b>=1+1</b> "mine"`
	p.set("name", name)
	p.await(records("models") + fmt.Sprintf(".some((m) => m.name === %q && !m.run.unfinished)", name))
	p.reload()
	p.awaitText("shelf", `Pretrained reader \+ 1 lesson.*<b>=1`)
	p.awaitText("score", "^"+accuracy[:2])
	if file, content := p.download("save-onnx"); !strings.HasSuffix(file, "mine.onnx") || must(formats.Decode(content, nil)).Plan().Parameters() != 101_770 {
		t.Errorf("%s is not the network", file)
	}
	p.click("save-nielsen")
	p.awaitText("problem", `Layer 2 \(relu\)`)
	if _, curves := p.download("save-history"); strings.Count(string(curves), "\n") != 3 {
		t.Errorf("the curves are %s", curves)
	}
	_, drawings := p.download("save-drawings")
	s.save("mine.jsonl", string(drawings))
	if got := s.run("read", "mine.jsonl"); got != "mine.jsonl:1\t1\n" || !strings.HasPrefix(string(drawings), `{"label":"7"`) {
		t.Errorf("the drawing is read as %q", got)
	}

	p.view("train")
	p.awaitText("accuracy", accuracy)
	p.clickOn(`document.querySelector(".runs button + button")`)
	p.view("saved")
	p.click("chart")
	p.click("further")
	p.awaitText("status", "^Trained for 4 epochs")
	p.view("saved")
	p.click("delete")
	p.click("delete")
	p.clickOn(hook("drawings") + `.querySelector("button")`)
	p.await(records("models") + ".length === 1 && " + records("weights") + ".length === 1 && " + records("drawings") + ".length === 0")
}

func TestAReloadOffersToResumeExactly(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#train?preset=classic&epochs=4&samples=4000&schedule=cosine")
	p.click("epoch")
	p.awaitText("status", "^Paused.* 1 whole")
	p.click("epoch")
	p.await(records("models") + "[0].run.history.length === 2")
	p.reload()
	p.awaitText("interrupted", "after epoch 2 of 4")
	p.click("resume")
	p.awaitText("status", "^Trained for 4 epochs")
	p.await("!" + records("models") + "[0].run.unfinished")
	got := script[float64](p, "return "+records("models")+"[0].run.history[3].loss")
	want := script[float64](h.openAPI(t), `return (await inkling.train({ preset: "classic", epochs: 4, samples: 4000, schedule: "cosine" }).done).history[3].loss`)
	if got != want {
		t.Errorf("the resumed run ends with a loss of %g, and a whole one with %g", got, want)
	}
}

func TestTwoTabsDoNotOverwriteEachOther(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	const address = "#train?epochs=1&samples=2000"
	first := h.open(t, address)
	first.train()
	first.await(records("models") + "[0].run.unfinished === false")
	second := first.newTab(h.url + address)
	second.awaitText("status", "^Trained for 1 epoch")
	for _, c := range []struct {
		tab    *page
		epochs string
	}{{second, "2"}, {second, "3"}, {first, "2"}} {
		c.tab.click("further")
		c.tab.awaitText("status", "^Trained for "+c.epochs)
	}
	second.await(records("models") + `.map((m) => m.run.history.length).sort().join() === "2,3"`)
}

func TestBlockedOrFullStorageIsSaidAndDoesNoHarm(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	const address = "#train?epochs=1&samples=2000"
	blocked := h.open(t, address, onNewDocument(`for (const name of ["indexedDB", "sessionStorage"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
	}`))
	blocked.awaitText("unkept", "does not let this page store anything. Nothing new will be kept")
	full := h.open(t, "inkling.d.ts")
	_, err := chromedp.Call(full.Context, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: strings.TrimSuffix(h.url, "/a/b/"), QuotaSize: new(100_000.0)})
	full.check(err)
	full.do(chromedp.Navigate(h.url + address))
	for _, p := range []*page{blocked, full} {
		p.train()
		p.view("saved")
		if _, file := p.download("save-safetensors"); len(file) < 400_000 {
			t.Errorf("the file has %d bytes", len(file))
		}
	}
	full.awaitText("unkept", "storage is full")
	full.await(records("models") + ".length === 0")
}

// The sample must open in every release. Never change it.
func TestVersion1OfTheStore(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "inkling.d.ts")
	script[bool](p, `const sample = JSON.parse(args[0]), request = indexedDB.open("inkling", 1);
		request.onupgradeneeded = () => {
			for (const name of ["models", "drawings"]) {
				const store = request.result.createObjectStore(name, { keyPath: "key" });
				sample[name].forEach((record) => store.put(record));
			}
			const weights = request.result.createObjectStore("weights");
			for (const [key, file] of Object.entries(sample.weights)) weights.put(Uint8Array.fromBase64(file), key);
		};
		return new Promise((resolve) => (request.onsuccess = () => resolve(!request.result.close())));`, string(must(os.ReadFile("testdata/store-version1.json"))))
	p.do(chromedp.Navigate(h.url + "#saved"))
	p.awaitText("shelf", `Tiny.*Tiny \+ 1 lesson.*Yours: run 2`)
	p.set("model", "2")
	p.awaitText("score", "^77.74%$")
	if _, file := p.download("save-drawings"); !strings.HasPrefix(string(file), `{"label":"7","strokes":[[[`) {
		t.Errorf("the drawings are %s", file)
	}
	p.view("train")
	p.awaitText("runs", "1. quick · pool 4, dense 10.*2. quick")
	p.awaitText("interrupted", "after epoch 1 of 3")
	p.click("resume")
	p.awaitText("status", "^Trained for 3 epochs")
}
