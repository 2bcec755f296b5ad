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

// tutorialParts are the tutorial's pages.
var tutorialParts = []struct{ english, chinese string }{{"index.html", "zh.html"}, {"part-two.html", "part-two-zh.html"}}

func tutorialPage(file string) string { return string(must(os.ReadFile(dist + "/tutorial/" + file))) }

func TestTheTutorialsHaveTheSameParts(t *testing.T) {
	t.Parallel()
	tags := regexp.MustCompile(`<(section|inkling-figure|p|h2|dfn|li)\b[^>]*>`)
	for _, part := range tutorialParts {
		if !slices.Equal(tags.FindAllString(tutorialPage(part.english), -1), tags.FindAllString(tutorialPage(part.chinese), -1)) {
			t.Errorf("%s and %s differ in their sections, paragraphs or figures", part.english, part.chinese)
		}
	}
}

func TestEachTutorialPageListsEveryStepInItsLanguage(t *testing.T) {
	t.Parallel()
	section := regexp.MustCompile(`<section id="(.*)">\s*<h2>(.*)</h2>`)
	one, two := tutorialParts[0], tutorialParts[1]
	for file, other := range map[string]string{
		one.english: two.english, two.english: one.english, one.chinese: two.chinese, two.chinese: one.chinese,
	} {
		for target, address := range map[string]string{file: "", other: "../tutorial/" + other} {
			for _, step := range section.FindAllStringSubmatch(tutorialPage(target), -1) {
				if link := fmt.Sprintf(`<a href="%s#%s">%s</a>`, address, step[1], step[2]); !strings.Contains(tutorialPage(file), link) {
					t.Errorf("%s lacks %s", file, link)
				}
			}
		}
	}
}

// untranslated are the words that are the same in every language: names, keys, and the spelling of layers and options.
var untranslated = strings.Fields(`inkling mnist nielsen michael yann lecun corinna cortes christopher burges alpaydin alimoglu neural networks and deep learning
	english sin dense conv pool avgpool relu leaky gelu sigmoid tanh dropout batchnorm softmax same quick classic hidden four bits too slow fast online cross entropy overfit vanishing binary quadratic
	sgd adam adamw constant linear cosine one cycle normal scaled zero reader epoch validation init gain classes few numpy zip end csv svm iframe nand nor mine
	safetensors onnx json pytorch keras tensorflow unipen network idx model page down`)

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
	for _, part := range tutorialParts {
		t.Run(part.chinese, func(t *testing.T) { goThroughTutorial(t, part.chinese, "dark", 360) })
		if *screenshots != "" {
			t.Run(part.english, func(t *testing.T) { goThroughTutorial(t, part.english, "light", 1280) })
		}
	}
}

func goThroughTutorial(t *testing.T, file, scheme string, width int64) {
	t.Parallel()
	p := newHost(t).open(t, "tutorial/"+file, chromedp.EmulateViewport(width, 1100), onNewDocument(recordEvents))
	p.prefer("prefers-color-scheme", scheme)
	name := "tutorial-" + strings.TrimSuffix(file, ".html")
	p.snap(name + "-top.png")
	audited := map[string]bool{}
	for i, show := range eval[[]string](p, `(window.all = [...document.querySelectorAll("inkling-figure")]).map((f) => f.getAttribute("show"))`) {
		f := p.figure(fmt.Sprintf("all[%d]", i))
		f.use(show)
		f.checkWidth(show)
		if !audited[show] {
			audited[show] = true
			f.audit(show)
		}
		if strings.HasSuffix(file, "zh.html") {
			f.checkChinese(show)
		}
		p.box(fmt.Sprintf("all[%d]", i))
		p.snap(fmt.Sprintf("%s-%02d-%s.png", name, i, show))
	}
	p.checkWidth("the tutorial")
	p.audit("the tutorial")
	if errors := eval[string](p, `events.filter((e) => e.name === "error").map((e) => e.detail.message).join()`); errors != "" {
		t.Error(errors)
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
	case "plane":
		changes(hook("note")+".textContent", func() { p.click("play") })
	case "curve":
		p.set("neurons", "9")
		p.awaitText("error", `^0\.0[0-4]`)
	case "convolution":
		changes(hook("filter-note")+".textContent", func() { p.click("by-hand") })
	case "features":
		p.awaitText("searched", "10,000")
	case "map":
		p.awaitText("map-purity", "%")
	case "fool":
		p.await("!" + hook("to-pad") + ".disabled")
	case "symbols":
		p.nameSymbols(browser.Mouse, "星")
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
	for _, panel := range panels {
		p.inside(panel.name)
		p.checkChinese(panel.name)
	}
	p.view("saved")
	p.checkChinese("Saved")
	p.inside("framing")
	p.click("language")
	p.awaitText("framed", "sure")
	p.await(`document.documentElement.lang === "en" && location.search === "?lang=en"`)
}
