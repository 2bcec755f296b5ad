//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestTheTutorialsHaveTheSameParts(t *testing.T) {
	t.Parallel()
	parts := regexp.MustCompile(`<(section|inkling-figure|p|h2|dfn)\b[^>]*>`)
	english, chinese := must(os.ReadFile(dist+"/tutorial/index.html")), must(os.ReadFile(dist+"/tutorial/zh.html"))
	if !slices.Equal(parts.FindAllString(string(english), -1), parts.FindAllString(string(chinese), -1)) {
		t.Error("the English and Chinese tutorials differ in their sections, paragraphs or figures")
	}
}

// untranslated are the words that are the same in every language: names, and the spelling of layers and options.
var untranslated = strings.Fields(`inkling mnist nielsen michael yann lecun corinna cortes christopher burges alpaydin alimoglu neural networks and deep learning
	english dense conv pool avgpool relu leaky gelu sigmoid tanh dropout batchnorm softmax same quick classic hidden four bits too slow fast online cross entropy overfit binary quadratic
	sgd adam adamw constant linear cosine one cycle normal scaled zero reader epoch classes few numpy zip end csv svm iframe nand nor mine
	safetensors onnx json pytorch keras tensorflow unipen network idx model`)

// checkChinese fails on English in a page's text or labels. What a run changes is named as in the options.
func (p *page) checkChinese(where string) {
	p.Helper()
	text := eval[string](p, `[...document.querySelectorAll("body *:not(code, #stalled, #stalled *, #fatal *, .runs span)")].flatMap((e) =>
		[e.ariaLabel, e.title, e.alt, ...[...e.childNodes].map((n) => n.nodeType === Node.TEXT_NODE ? n.data : "")]).join(" ")`)
	for _, word := range regexp.MustCompile(`[a-z]{3,}`).FindAllString(strings.ToLower(text), -1) {
		if !slices.Contains(untranslated, word) {
			p.Errorf("%s has the English word %q", where, word)
		}
	}
}

// TestEveryTutorialFigureRespondsAndIsTranslated goes through the tutorial in Chinese.
// With -screenshots it goes through the English too.
func TestEveryTutorialFigureRespondsAndIsTranslated(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file, scheme string
		width        int64
	}{{"zh.html", "dark", 360}, {"index.html", "light", 1280}} {
		if *screenshots == "" && c.file != "zh.html" {
			continue
		}
		p := newHost(t).open(t, "tutorial/"+c.file, chromedp.EmulateViewport(c.width, 1100), onNewDocument(recordEvents))
		p.prefer("prefers-color-scheme", c.scheme)
		p.snap(fmt.Sprintf("tutorial-%d-top.png", c.width))
		audited := map[string]bool{}
		for i, show := range eval[[]string](p, `(window.all = [...document.querySelectorAll("inkling-figure")]).map((f) => f.getAttribute("show"))`) {
			f := p.figure(fmt.Sprintf("all[%d]", i))
			f.use(show)
			f.checkWidth(show)
			if !audited[show] {
				audited[show] = true
				f.audit(show)
			}
			if c.file == "zh.html" {
				f.checkChinese(show)
			}
			p.box(fmt.Sprintf("all[%d]", i))
			p.snap(fmt.Sprintf("tutorial-%d-%02d-%s.png", c.width, i, show))
		}
		p.checkWidth("the tutorial")
		p.audit("the tutorial")
		if errors := eval[string](p, `events.filter((e) => e.name === "error").map((e) => e.detail.message).join()`); errors != "" {
			t.Error(errors)
		}
	}
}

// use works a figure's controls, and waits for each to change what it shows.
func (p *page) use(show string) {
	p.Helper()
	changes := func(what string, act func()) {
		p.Helper()
		p.await(what)
		before := eval[string](p, what)
		act()
		p.await(fmt.Sprintf("%s !== %q", what, before))
	}
	switch show {
	case "draw":
		p.write(browser.Mouse, "2")
	case "data":
		changes(hook("listed")+".textContent", func() { p.click("digit-4") })
	case "train":
		p.click("train")
		p.await(hook("accuracy") + ".textContent && " + hook("stop") + ".disabled")
	case "network", "weights":
		changes(hook("arithmetic")+".textContent", func() { p.click("next-neuron") })
	case "backprop":
		changes(hook("working")+".textContent", func() { p.click("sample") })
		changes(hook("working")+".textContent", func() { p.click("stage-2") })
	case "race":
		p.click("play")
		p.awaitText("table", "30,000")
	default:
		scene := `[...document.querySelector(".scene").outerHTML].reduce((hash, c) => (hash * 31 + c.codePointAt(0)) | 0, 0).toString()`
		for _, knob := range eval[[]string](p, `[...document.querySelectorAll(".knobs label:not([hidden]) input")].map((e) => e.dataset.inkling)`) {
			first := eval[string](p, hook(knob)+".value")
			changes(scene, func() { p.set(knob, eval[string](p, hook(knob)+".max")) })
			changes(scene, func() { p.set(knob, first) })
		}
		if eval[bool](p, "!!"+hook("play")) {
			changes(scene, func() { p.click("play") })
		}
	}
}

func TestTheAppSpeaksChinese(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.hold("app.wasm")
	p := h.open(t, "?lang=zh")
	p.await(`document.querySelector("h1").textContent.includes("笔迹")`) // before the program has come
	release()
	p.write(browser.Mouse, "7")
	p.click("teach-1")
	p.awaitText("taught", "学会了")
	p.click("embed")
	p.checkChinese("Draw")
	p.view("train")
	p.click("unfold")
	p.set("rate", "1,000")
	p.awaitText("rate-problem", `^"1,000" 既可能是`)
	p.set("rate", "0.005")
	p.click("train")
	p.awaitText("status", "^已训练")
	p.checkChinese("Train")
	for _, panel := range []string{"weights", "evidence", "mistakes", "backpropagation", "network", "framing"} {
		p.inside(panel)
		p.checkChinese(panel)
	}
	p.view("saved")
	p.checkChinese("Saved")
	p.inside("framing")
	p.click("language")
	p.awaitText("framed", "sure")
	p.await(`document.documentElement.lang === "en" && location.search === "?lang=en"`)
}
