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
	p.await(records("models") + ".length === 1")
	p.click("undelete")
	p.await(records("models") + fmt.Sprintf(".some((m) => m.name === %q && m.run.history.length === 4)", name))
	p.click("delete")
	p.clickOn(hook("drawings") + `.querySelector("button")`)
	p.await(records("models") + ".length === 1 && " + records("weights") + ".length === 1 && " + records("drawings") + ".length === 0")
}

func TestAResumedAdamRunEndsAsAnUnbrokenOne(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#train?epochs=4&samples=4000&augment=true&layers=dense+32,relu,dropout+0.2,dense+10")
	p.click("step")
	p.awaitText("status", "^Paused after 1 step")
	p.await(records("models") + ".length")
	p.reload()
	p.awaitText("interrupted", "in its first epoch")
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
	want := script[float64](h.openAPI(t), `const options = { epochs: 4, samples: 4000, augment: true, layers: "dense 32, relu, dropout 0.2, dense 10" };
		return (await inkling.train(options).done).history[3].loss`)
	if got != want {
		t.Errorf("the resumed run ends with a loss of %g, and a whole one with %g", got, want)
	}
}

func TestTwoTabsFollowEachOther(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	first := h.open(t, "#train?epochs=2&samples=2000")
	first.click("epoch")
	first.await(records("models") + "[0].run.history.length === 1")
	second := first.newTab(h.url + "#train")
	second.awaitText("status", "^Another tab is training it: 1 of 2")
	first.click("pause")
	second.awaitText("status", "^Trained for 2 epochs")
	second.click("further")
	first.awaitText("status", "^Trained for 4 epochs")

	first.view("saved")
	first.set("name", "Mine")
	second.awaitText("runs", "Mine")
	third := first.newTab(h.url)
	third.await(hook("model") + `.selectedOptions[0].text === "Mine"`)
	first.click("delete")
	third.awaitText("deleted", "Mine has been deleted in another tab")
	second.awaitText("status", "^Press Train")
}

// setQuota limits the storage of a page's origin.
func (p *page) setQuota(bytes float64) {
	p.Helper()
	limit := storage.OverrideQuotaForOriginParams{Origin: eval[string](p, "origin"), QuotaSize: &bytes}
	_, err := chromedp.Call(p.Context, storage.OverrideQuotaForOrigin, limit)
	p.check(err)
}

func TestWhatDoesNotFitIsMarkedAndSavedWhenThereIsRoom(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "inkling.d.ts")
	p.setQuota(2_000_000)
	p.do(chromedp.Navigate(h.url + "#train?epochs=1&samples=2000&layers=dense+1000,relu,dense+10"))
	p.train()
	p.set("size-0", "4")
	p.train()
	p.await(records("models") + ".filter((m) => !m.run.unfinished).length === 1")
	p.view("saved")
	p.awaitText("unkept", `storage is full. Not saved: Yours: run 1 \(quick\)\. `)
	p.awaitText("shelf", "run 1.*Not saved.*run 2")
	p.setQuota(1e9)
	p.click("save-again")
	p.await(records("models") + ".length === 2 && !" + hook("unkept") + ".checkVisibility()")
}

func TestBlockedStorageIsSaidAndDoesNoHarm(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	blocked := h.open(t, "#train?epochs=1&samples=2000", onNewDocument(`for (const name of ["indexedDB", "sessionStorage"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
	}`))
	blocked.awaitText("unkept", "does not let this page store anything. Nothing new will be kept")
	blocked.train()
	blocked.view("saved")
	if _, file := blocked.download("save-safetensors"); len(file) < 400_000 {
		t.Errorf("the file has %d bytes", len(file))
	}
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
		return new Promise((resolve) => (request.onsuccess = () => resolve(true)));`, string(must(os.ReadFile("testdata/store-version1.json"))))
	p = p.newTab(h.url + "#saved") // the first keeps the database open, as a tab of that release would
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
