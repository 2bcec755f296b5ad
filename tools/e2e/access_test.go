//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// audit fails on any breach of WCAG 2.2 AA that axe-core finds, in the light theme or the dark.
func (p *page) audit(where string) {
	p.Helper()
	axe := filepath.Join("node_modules", "axe-core", "axe.min.js")
	source, err := os.ReadFile(axe)
	if err != nil {
		return // and TestAxeCoreFindsWhatIsWrong skips
	}
	if !eval[bool](p, "!!window.axe") {
		eval[*runtime.RemoteObject](p, string(source))
	}
	problems := script[[]string](p, `
		const dark = document.querySelector('link[href*="dark.css"]'), { media } = dark, problems = [];
		for (dark.media of ["all", "not all"]) {
			const { violations } = await axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], iframes: false, preload: false, resultTypes: ["violations"] });
			problems.push(...violations.map(({ id, nodes }) => id + " (dark: " + dark.media + ") " + nodes.length + "× " + nodes[0].html.slice(0, 120) + " " + nodes[0].failureSummary));
		}
		dark.media = media;
		dispatchEvent(new Event("theme")); // the pad may have painted in the other one
		return problems;`)
	for _, problem := range problems {
		p.Errorf("%s: %s", where, problem)
	}
}

// The audits themselves are made wherever the layout and tutorial tests look at a view.
func TestAxeCoreFindsWhatIsWrong(t *testing.T) {
	t.Parallel()
	npmPackage(t, "axe-core")
	p := newHost(t).open(t, "embed.html?show=nothing")
	p.awaitText("bad-attribute", "nothing")
	p.audit("a figure's message")
	if id := script[string](p, `document.body.append(document.createElement("button")); return (await axe.run({ runOnly: ["wcag2a"], preload: false })).violations[0].id`); id != "button-name" {
		t.Errorf("axe-core found %s", id)
	}
}

// tabTo presses Tab until an element has the focus, and then some keys.
func (p *page) tabTo(element string, keys string) {
	p.Helper()
	p.await(element + ".checkVisibility() && !" + element + ".disabled")
	for presses := 0; !eval[bool](p, "document.activeElement === "+element); presses++ {
		if presses > 250 {
			p.Fatalf("Tab never reaches %s", element)
		}
		p.do(chromedp.KeyEvent(kb.Tab))
	}
	p.do(chromedp.KeyEvent(keys))
}

func TestEverythingWorksByKeyboard(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "")
	link := func(address string) string { return `document.querySelector('a[href="` + address + `"]')` }
	p.awaitReady()
	p.tabTo(hook("sample"), kb.Enter)
	p.awaitText("answer", "^3$")
	p.do(chromedp.KeyEvent(" "))
	p.awaitText("answer", "^7$")
	p.await(hook("answer") + `.closest("[role=status]").textContent.includes("sure")`)

	p.tabTo(link("#inside"), kb.Enter)
	p.tabTo(hook("diagram"), strings.Repeat(kb.ArrowLeft, 2))
	p.awaitText("neuron-name", `^Filter \d+ of conv 64x3`)
	p.tabTo(hook("place-0"), kb.End)
	p.tabTo(hook("next-neuron"), kb.Enter)
	p.awaitText("neuron-name", `^Filter \d+ of conv 64x3, at \(1, `)

	p.tabTo(link("#train"), kb.Enter)
	p.tabTo(hook("unfold"), kb.Enter)
	p.tabTo(hook("epochs"), "2")
	p.tabTo(hook("train"), kb.Enter)
	p.await(`/^Trained for 2 epochs.*\d%$/.test(` + hook("outcome") + ".textContent)")
	p.await(`/Run 1 is at 9\d.\d% after 2 epochs/.test(document.querySelector(".chart svg").ariaLabel)`)

	p.tabTo(link("#saved"), kb.Enter)
	p.tabTo(hook("model-url"), "models/classic.safetensors"+kb.Enter)
	p.awaitText("imported", "95.21%")
	p.tabTo(hook("delete"), kb.Enter+kb.Enter)
	p.await(hook("shelf") + ".children.length === 3")
}

func TestReducedMotionShowsOnlyTheEnd(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "embed.html?show=descent")
	p.prefer("prefers-reduced-motion", "reduce")
	p.awaitText("note", "step 40")
	script[bool](p, `window.steps = new Set(["40"]);
		new MutationObserver(() => steps.add(`+hook("note")+`.textContent.match(/\d+/)[0])).observe(document.body, { childList: true, subtree: true });
		return true`)
	p.click("play")
	p.awaitText("note", "step 100")
	p.await(`[...steps].join() === "40,100"`)
}
