//go:build e2e

package e2e

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// noFullScreen makes the browser like that of an iPhone.
const noFullScreen = `delete Element.prototype.requestFullscreen`

const (
	presenting = `document.documentElement.matches(".presenting")`
	typeSize   = `parseFloat(getComputedStyle(document.body).fontSize)`
)

func TestPresentKeepsTheInkTheAnswerAndTheFocus(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "", chromedp.EmulateViewport(1920, 1080))
	p.awaitReady()
	p.write(browser.Mouse, "3")
	before := p.text("remark")
	if h.asked("toolbar.js")+h.asked("toolbar.css") > 0 {
		t.Error("Present was downloaded before it was wanted")
	}

	eval[any](p, hook("present")+".focus()")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.await(`document.fullscreenElement && ` + typeSize + ` > 28`)
	p.awaitAnswer("3")
	p.wantInView(hook("pad"), hook("answer"), hook("present"))
	p.snap("present-draw.png")
	if !eval[bool](p, `document.activeElement === `+hook("present")+` && document.activeElement.innerText === "Exit"`) {
		t.Error("the focus is not on Exit")
	}
	p.clear()
	p.write(browser.Mouse, "3")
	p.awaitText("remark", "^"+before+"$")
	p.audit("Present")

	eval[any](p, `location.hash = "#inside"`) // which another program shows
	p.await(`document.querySelector(".panel canvas")`)
	p.wantInView(`document.querySelector(".panel canvas")`, hook("pad"), hook("answer"))
	p.checkWidth("Inside")
	p.snap("present-inside.png")

	eval[any](p, "document.exitFullscreen()") // as the browser does for Escape
	p.await("!" + presenting + " && " + typeSize + " === 16")
	p.awaitAnswer("3")
}

func TestEscapeLeavesPresentFromEbitensPad(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "", onNewDocument(noFullScreen))
	p.awaitEbiten()
	p.click("present")
	p.await(presenting)
	p.write(browser.Mouse, "7")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.await("!" + presenting)
	p.awaitAnswer("7")
}

func TestPresentAfterAFailedDownload(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "")
	p.awaitReady()
	for _, file := range []string{"toolbar.js", "toolbar.css"} {
		h.fault(file, http.NotFound)
		p.click("present")
		p.awaitText("problem", file)
		h.fault(file, nil)
	}
	p.click("present")
	p.await(presenting + " && !" + hook("problem"))
}

func TestPresentATagOnAnotherOrigin(t *testing.T) {
	t.Parallel()
	const tags = `<div style="height: 1000px"></div>
		<div style="transform: scale(1); overflow: hidden; width: 600px">
			<inkling-figure id="a" show="perceptron" controls="bias,present"></inkling-figure>
		</div><a href="#">after</a>`
	const frameBox = `a.shadowRoot.querySelector("iframe").getBoundingClientRect()`
	const place = `[scrollY, a.offsetHeight, ` + frameBox + `.width].join()`
	p := newHost(t).embed(t, tags)
	f := p.figure("a")
	f.set("bias", "-3")
	f.awaitText("note", "AND")
	f.box(hook("present"))
	before := eval[string](p, place)
	if eval[bool](f, "!!"+hook("save-picture")) {
		t.Error("the figure has a button that its author left out")
	}

	f.click("present")
	p.await("document.fullscreenElement === a")
	f.await(typeSize + " > 19")
	eval[any](f, hook("present")+".click()")
	f.await("!" + presenting)
	p.await(place + ` === "` + before + `"`)

	eval[bool](f, noFullScreen)
	p.do(chromedp.KeyEvent(kb.Enter)) // on the button, which still has the focus
	p.await(frameBox + ".height === innerHeight && " + frameBox + ".y === 0 && " + frameBox + ".width > 1200")
	f.await(typeSize + " > 18")
	p.do(chromedp.KeyEvent(kb.Tab))
	f.await("document.activeElement === " + hook("reset"))
	p.do(chromedp.KeyEvent(kb.Escape))
	f.await("!" + presenting)
	p.await(place + ` === "` + before + `"`)
	f.awaitText("note", "AND")
}

func TestPresentABareFrame(t *testing.T) {
	t.Parallel()
	source := `src="` + newHost(t).url + `embed.html?show=sigmoid" width="600" height="600"`
	p := blog(t, "", `<iframe id="a" allow="fullscreen" `+source+`></iframe><iframe id="b" `+source+`></iframe>`, nil).
		open(t, "", onNewDocument(`addEventListener("message", ({ data }) => (window[data.type] = data.detail))`))
	allowed := p.frame("a")
	allowed.click("present")
	p.await("document.fullscreenElement === a")
	eval[any](allowed, hook("present")+".click()")
	allowed.await("!" + presenting)

	refused := p.frame("b")
	refused.box(hook("present"))
	eval[any](refused, hook("present")+".focus()")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.await(`window["inkling-cover"].covering`)
	p.do(chromedp.KeyEvent(kb.Escape))
	p.await(`window["inkling-cover"].covering === false`)
}
