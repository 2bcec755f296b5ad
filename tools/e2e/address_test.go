//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// web/runs tests what the address and the embed code say. These tests are of their way through the browser.

func TestALinkAndASnippetRepeatARunWithAStartAndTwoLegs(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#train?epochs=1&samples=1000&rate=0.0005")
	p.set("origin", "1")
	p.awaitText("outlook", "^1 epoch")
	p.train()
	p.set("rate", "0,0002")
	p.set("epochs", "2")
	p.click("further")
	p.awaitText("status", "^Trained for 3 epochs")
	p.awaitText("runs", "from classic · then rate 0.0002, epochs 2")
	p.view("inside")
	p.view("train")
	p.await(`location.hash.includes("&model=classic&then=")`)
	curves, accuracy := p.csv(), p.accuracy()

	again := h.open(t, eval[string](p, "location.hash"))
	again.train()
	if got := again.csv(); got != curves || accuracy < 94 {
		t.Errorf("the link gives\n%s\nnot\n%s", got, curves)
	}

	p.click("embed")
	p.awaitText("embed-tag", "then=")
	_, tag, _ := strings.Cut(p.text("embed-tag"), "\n")
	blog := h.embed(t, strings.Replace(tag, " ", ` id="a" `, 1))
	blog.figure("a").click("train")
	blog.await(`fired(a, "done").length`)
	got := eval[string](blog, `[fired(a, "epoch").map((e) => e.epoch), ...fired(a, "done").map((d) => [d.history.length, (100 * d.accuracy).toFixed(1)])].join(" ")`)
	if want := fmt.Sprintf("1,2,3 3,%.1f", accuracy); got != want {
		t.Errorf("the figure's events gave %s, want %s", got, want)
	}
}

func TestBackAfterSwitchingLanguage(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "")
	p.view("train")
	p.await(hook("train"))
	p.click("language")
	p.await(`location.search === "?lang=zh" && ` + hook("train") + `.textContent === "训练"`)
	eval[bool](p, "history.back(), true")
	p.await(`document.querySelector("main.draw") && location.search + location.hash === "?lang=zh"`)
}

func TestTypingStaysWithinSafarisLimitOnTheAddress(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?seed=2", onNewDocument(`const replace = history.replaceState.bind(history), times = [];
		history.replaceState = (...args) => {
			times.push(Date.now());
			if (times.filter((time) => time > Date.now() - 30000).length > 100) throw new DOMException("too often", "SecurityError");
			replace(...args);
		};`))
	for seed := range 130 {
		p.set("seed", fmt.Sprint(seed))
	}
	p.await(`location.hash.includes("seed=129&")`)
}

func TestAnUnknownNameInTheAddressIsNamed(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?lr=0.1&layers=Dense+30,+ReLU,+dense+10")
	p.awaitText("address-problem", "lr.*rate")
	p.await(hook("train") + ".disabled && " + hook("kind-1") + `.value === "relu"`)
	p.click("ignore-address")
	p.await("!" + hook("train") + `.disabled && !location.hash.includes("lr=")`)
}
