//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// recordEvents is a script that lists in `events` what figures fire.
const recordEvents = `window.events = [];
	for (const name of ["ready", "read", "epoch", "done", "change", "error"]) {
		document.addEventListener("inkling-" + name, (e) => events.push({ name, figure: e.target, detail: e.detail }));
	}
	window.fired = (figure, name) => events.filter((e) => e.figure === figure && e.name === name).map((e) => e.detail);`

// blog serves one page on another site than Inkling's, with a policy if that is not empty.
func blog(t *testing.T, policy, body string, files map[string]string) *host {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if policy != "" {
			w.Header().Set("Content-Security-Policy", policy)
		}
		if file, ok := files[r.URL.Path]; ok {
			http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(file))
		} else {
			fmt.Fprint(w, `<!doctype html><html lang="en"><meta charset="utf-8"><title>Blog</title><body>`+body)
		}
	}))
	t.Cleanup(server.Close)
	return &host{url: strings.Replace(server.URL, "127.0.0.1", "localhost", 1) + "/"}
}

func (h *host) scriptTag() string {
	return `<script type="module" src="` + h.url + `inkling.js"></script>`
}

// embed opens a blog page that has Inkling's script and these tags.
func (h *host) embed(t *testing.T, tags string, before ...chromedp.Action[chromedp.Void]) *page {
	return blog(t, "", h.scriptTag()+tags, nil).open(t, "", append(before, onNewDocument(recordEvents))...)
}

// figure scrolls to a figure, waits for it to have started, and returns its inside.
func (p *page) figure(element string) *page {
	p.Helper()
	eval[bool](p, element+`.scrollIntoView({ block: "center" }), true`)
	p.await(fmt.Sprintf(`fired(%s, "ready").length + fired(%[1]s, "error").length`, element))
	return p.frame(element + `.shadowRoot.querySelector("iframe")`)
}

func TestLinkedFiguresOnAHostileSite(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	p := h.embed(t, `<style>
			* { color: lime !important; font: 40px/4 cursive !important; letter-spacing: 9px; text-transform: uppercase; direction: rtl; box-sizing: content-box; }
			iframe, div, canvas, button, p { display: none !important; }
			inkling-figure { height: 10px !important; }
			inkling-hub { display: block !important; height: 999px !important; }
		</style>
		<inkling-figure id="a" show="train" epochs="3" controls="rate" name="mine"></inkling-figure>
		<inkling-figure id="b" show="draw" model="#mine" accent="#0a7"></inkling-figure>
		<script>keys = 0; addEventListener("keydown", () => keys++, true); globals = Object.keys(window).length + 1</script>`)
	draw := p.figure("b")
	draw.awaitText("waiting", "Press Train")
	train := p.figure("a")
	if eval[bool](train, hook("epochs")+"?.checkVisibility() ?? false") {
		t.Error("a control that was not listed is shown")
	}
	train.click("rate")
	p.do(chromedp.KeyEvent("1"))
	train.await(hook("rate") + `.value === "0.0051"`)
	train.click("train")
	p.await(`fired(a, "done").length`)
	got := eval[string](p, `(async ([done]) => [fired(a, "epoch").map((e) => e.epoch), done.accuracy > 0.9, done.model.layers,
		(await done.model.read({ strokes: [[[0, 0], [60, 0], [25, 100]]] })).text].join(" "))(fired(a, "done"))`)
	if got != "1,2,3 true dense 128, relu, dense 10 7" {
		t.Errorf("the events gave %q", got)
	}

	draw.write(browser.Mouse, "2")
	p.await(`fired(b, "read").at(-1).text === "2"`)
	draw.awaitEbiten()
	draw.clear()
	draw.write(browser.Finger, "3")
	if got := eval[string](draw, `[getComputedStyle(document.querySelector(".bars .top")).color, getComputedStyle(document.body).direction].join()`); got != "rgb(0, 170, 119),ltr" {
		t.Errorf("the answer's style is %s", got)
	}
	p.await(fmt.Sprintf("Math.abs(b.offsetHeight - %g) < 2", eval[float64](draw, "document.body.offsetHeight")))
	if got := eval[string](p, `[keys, Object.keys(window).length - globals, events.filter((e) => e.name === "error").length, document.querySelector("inkling-hub").offsetHeight].join()`); got != "0,0,0,0" {
		t.Errorf("keys, new globals, errors and the hub's height are %s", got)
	}
	if got := fmt.Sprint(h.asked("figures.wasm"), h.asked("engine.wasm"), h.asked("app.wasm"), h.asked("train-00")); got != "1 1 0 1" {
		t.Errorf("lab, app and a shard were fetched %s times", got)
	}

	draw.wheel(hook("pad"), -200)
}

func TestAFigureSurvivesBeingMovedAndRemoved(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<div id="away"></div>
		<inkling-figure id="a" show="train" preset="classic" samples="10000" epochs="10000" controls="rate" name="mine"></inkling-figure>
		<inkling-figure id="b" show="draw"></inkling-figure>`)
	p.figure("b").write(browser.Mouse, "42")
	train := p.figure("a")
	train.set("rate", "2")
	train.click("train")
	p.await(`fired(a, "epoch").length > 1`)

	script[bool](p, `window.moved = [a, b]; away.append(b, a); return true`)
	p.figure("b").awaitText("answer", "^42$")
	train = p.figure("a")
	train.awaitText("status", "^Training")
	train.await(hook("rate") + `.value === "2"`)

	script[bool](p, `moved[0].addEventListener("inkling-done", (e) => (window.done = e.detail)); document.body = document.createElement("body"); return true`)
	p.await("done.stopped")
	script[bool](p, `document.body.append(...moved); b.setAttribute("model", "#mine"); return true`)
	p.figure("a").awaitText("status", "^Stopped after "+eval[string](p, "done.history.length.toLocaleString()")+" epochs")
	draw := p.figure("b")
	draw.await(hook("model") + `.selectedOptions[0].text === "#mine"`)
	draw.awaitText("answer", `^\d\d$`)
	if got := eval[string](p, `[fired(a, "ready").length, fired(b, "ready").length, fired(a, "epoch").every((e, i) => e.epoch === i + 1)].join()`); got != "1,1,true" {
		t.Errorf("ready counts, and epochs in order: %s", got)
	}
}

// forgetfulDebugger turns off the debugger's copy of the document, which keeps removed elements alive.
var forgetfulDebugger = chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
	_, err := chromedp.Call(ctx, dom.Disable, cdp.Empty{})
	return err
})

// Everything between the figures and the hub passes through the page, which here takes notes.
func TestFiguresShareTheirProgramsAndARemovedOneLeavesNoFiles(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().embed(t, `<script>
			window.largest = 0; window.made = new Set(); window.released = new Set();
			const { postMessage } = MessagePort.prototype;
			MessagePort.prototype.postMessage = function (data, transfer) {
				const { op, value, bytes } = data.message ?? {};
				largest = Math.max(largest, bytes?.length ?? 0);
				if (data.name === "snapshot") made.add(value.id);
				if (value?.history && value.model?.id) made.add(value.model.id);
				if (op === "release") released.add(value.model);
				postMessage.call(this, data, transfer);
			};
		</script>
		<inkling-figure id="a" show="train" preset="classic" samples="10000" epochs="10000" name="mine"></inkling-figure>
		<inkling-figure id="b" show="draw" model="#mine"></inkling-figure>`, forgetfulDebugger)
	p.figure("a").click("train")
	p.await("made.size > 2 && released.size > 0")
	draw := p.figure("b")
	draw.awaitEbiten()
	if got := eval[string](p, `[largest < 2e6, events.filter((e) => e.name === "error").length].join()`); got != "true,0" {
		t.Errorf("no program passed as bytes, and errors: %s", got)
	}

	script[bool](p, `a.addEventListener("inkling-done", () => (window.done = true)); a.remove(); b.remove(); events = []; return true`)
	p.await("window.done")
	for deadline := time.Now().Add(time.Minute); eval[int](p, "made.difference(released).size") > 0; {
		if time.Now().After(deadline) {
			t.Fatal("the removed figures still hold files")
		}
		if _, err := chromedp.Call(p.Context, heapprofiler.CollectGarbage, cdp.Empty{}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAttributesChangeLaterAndBadOnesAreNamed(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<inkling-figure id="a" show="perceptron" w1="-2" w2="-2"></inkling-figure>`)
	f := p.figure("a")
	f.set("bias", "3")
	p.await(`fired(a, "change").at(-1).gate === "NAND"`)
	script[bool](p, `a.setAttribute("theme", "dark"); a.lang = "zh-CN"; a.setAttribute("controls", "w1"); return true`)
	f.awaitText("note", "这是 NAND 门")
	f.await(`getComputedStyle(document.documentElement).colorScheme === "dark" && !` + hook("bias") + `.checkVisibility()`)
	script[bool](p, `a.removeAttribute("lang"); return true`)

	const markup = `<img src=x onerror=alert(1)>`
	for _, c := range [][3]string{
		{"theme", "sepia", "auto, light, dark"}, {"lang", "fr", "en, zh"}, {"accent", "url(x)", "not a CSS colour"}, {"controls", "w3", "w1, w2, bias"},
		{"w1", "9", "between -4 and 4"}, {"w2", markup, "<img src=x"}, {"model", "#nobody", "no figure"}, {"model", "best", "reader, classic"},
		{"preset", "nope", "quick, conv"},
	} {
		script[bool](p, `a.setAttribute(args[0], args[1]); return true`, c[0], c[1])
		f.awaitText("bad-attribute", c[2])
		p.await(fmt.Sprintf(`fired(a, "error").at(-1).option === %q`, c[0]))
		script[bool](p, `a.removeAttribute(args[0]); return true`, c[0])
		f.awaitText("note", "threshold, −3")
	}
	script[bool](p, `events.length = 0; a.setAttribute("show", args[0]); return true`, markup)
	f = p.figure("a")
	f.awaitText("bad-attribute", "<img src=x.* is not one of draw, train")
	f.await(`!document.querySelector("img")`)
	script[bool](p, `events.length = 0; a.setAttribute("show", "train"); a.setAttribute("rate", "fast"); return true`)
	p.figure("a").awaitText("bad-attribute", `^Rate: "fast" is not a number`)
	script[bool](p, `a.removeAttribute("rate"); a.setAttribute("samples", "70000"); return true`)
	p.await(`fired(a, "error").at(-1).option === "samples"`)
}

func TestFiguresUnderTheDocumentedPolicyWithAModelOfTheHosts(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	policy := strings.ReplaceAll(snippet(t, "Another site, sandboxes and security policies"), "https://inkling.example", strings.TrimSuffix(h.url, "/a/b/"))
	model := string(must(os.ReadFile(dist + "/models/classic.safetensors")))
	p := blog(t, "default-src 'none'; connect-src 'self'; "+policy, h.scriptTag()+`<inkling-figure id="a" model="my.safetensors"></inkling-figure>`,
		map[string]string{"/my.safetensors": model}).open(t, "", onNewDocument(recordEvents))
	p.figure("a").write(browser.Mouse, "3")
	if h.asked("reader.safetensors")+h.asked("figures.wasm") > 0 {
		t.Error("it downloaded what it does not need")
	}
	got := script[string](p, `const { open } = await import(args[0]), run = (await open()).train({ samples: 2000, epochs: 1, evaluate: "end" });
		return (await (await run.done).model.predict(new Uint8Array(784 * 3))).length + " outputs"`, h.url+"inkling.js")
	if got != "30 outputs" {
		t.Errorf("the API on another site gave %s", got)
	}
}

// A sandbox also blocks every kind of storage.
func TestFiguresInASandbox(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	outer := blog(t, "", `<iframe id="bare" sandbox="allow-scripts" src="`+h.url+`embed.html?show=train&epochs=1&samples=2000" width="700" height="400"></iframe>
		<iframe id="lesson" sandbox="allow-scripts" src="lesson.html" width="700" height="480"></iframe>`,
		map[string]string{"/lesson.html": "<!doctype html><script>" + recordEvents + "</script>" + h.scriptTag() + `<inkling-figure id="a"></inkling-figure>`}).open(t, "")
	bare := outer.frame("bare")
	bare.click("train")
	bare.awaitText("status", "^Trained")
	bare.await(`(() => { try { localStorage; } catch { return true; } })()`)
	draw := outer.frame("lesson").frame(`document.getElementById("a").shadowRoot.querySelector("iframe")`)
	draw.awaitEbiten()
	draw.write(browser.Mouse, "5")
}

func TestOnlyTheParentCanSpeakToAFrame(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	frame := h.url + strings.TrimPrefix(asset("hub.html"), dist+"/")
	p := blog(t, "", `<iframe id="hub" src="`+frame+`"></iframe><iframe id="sibling" src="sibling.html"></iframe>`, map[string]string{
		"/sibling.html": `<script>greet = (target) => new Promise((answered) => {
			const { port1, port2 } = new MessageChannel();
			target.postMessage("inkling", "*", [port2]);
			port1.onmessage = answered;
			port1.postMessage({ id: 1, kind: "request", message: { op: "greet" } });
		})</script>`,
	}).open(t, "")
	got := script[string](p, `const own = new Function("return " + sibling.contentWindow.greet)();
		return Promise.race([sibling.contentWindow.greet(hub.contentWindow).then(() => "the sibling"), own(hub.contentWindow).then(() => "the parent")])`)
	if got != "the parent" {
		t.Errorf("the hub answered %s", got)
	}
}

func TestTwentyFigures(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	shows := strings.Fields(`draw perceptron train data sigmoid forward network weights saliency mistakes backprop framing bits cost descent race chain symbols sigmoid draw`)
	tags := `<p style="height: 3000px">Introduction</p>`
	for i, show := range shows {
		tags += fmt.Sprintf(`<inkling-figure id="f%d" show="%s"></inkling-figure>`, i, show)
	}
	p := h.embed(t, tags+`<script>starts = 0;
		onload = () => document.querySelectorAll("inkling-figure").forEach((f) => f.shadowRoot.addEventListener("load", () => starts++, true))</script>`,
		chromedp.EmulateViewport(320, 700))
	p.box("document.querySelector('p')")
	if n := h.asked(".wasm") + h.asked(".html"); n > 0 {
		t.Errorf("%d programs and frames were fetched before a figure was near", n)
	}
	p.figure("f0").write(browser.Mouse, "6")
	p.figure("f1").set("bias", "-3")
	train := p.figure("f2")
	train.click("train")
	train.awaitText("status", "^Trained")
	accuracy := train.text("accuracy")
	p.figure("f3").click("digit-4")
	for i := range shows {
		f := p.figure(fmt.Sprint("f", i))
		if shows[i] == "mistakes" {
			f.awaitText("listed", "mistakes")
		}
		if f.checkWidth(shows[i]); strings.Contains("saliency mistakes framing", shows[i]) { // the tutorial has the others
			f.audit(shows[i])
		}
	}
	p.checkWidth("the page")
	if n := eval[int](p, `[...document.querySelectorAll("inkling-figure")].filter((f) => f.shadowRoot.querySelector("iframe")).length`); n > 10 {
		t.Errorf("%d figures are running", n)
	}
	p.figure("f3").await(hook("digit-4") + `.ariaPressed === "true"`)
	p.figure("f2").awaitText("accuracy", accuracy)
	p.figure("f1").awaitText("note", "the AND gate")
	p.figure("f0").awaitText("answer", "^6$")
	if got := eval[string](p, `[starts <= 26, events.filter((e) => e.name === "ready").length, events.filter((e) => e.name === "error").length].join()`); got != "true,20,0" {
		t.Errorf("few starts, ready events and errors: %s", got)
	}
	if got := fmt.Sprint(h.asked("figures.wasm"), h.asked("engine.wasm"), h.asked("app.wasm"), h.asked("reader.safetensors"), h.asked("test-00")); got != "1 1 0 1 1" {
		t.Errorf("lab, app, the reader and a shard were fetched %s times", got)
	}
}
