//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/protocol"
)

// character is an element of the answer.
func character(index int) string {
	return fmt.Sprintf(`%s.querySelector('[data-mark="%d"]')`, hook("answer"), index)
}

// place puts some text on the pad at once, and waits for the page to read it.
func (p *page) place(text string) {
	p.Helper()
	eval[bool](p, fmt.Sprintf(`!(%s.strokes = %s.map((stroke) => stroke.map(([x, y]) => [%d * x, %d * y])))`,
		hook("pad"), must(json.Marshal(browser.Handwriting(text))), size.Width, size.Height))
	p.awaitAnswer(text)
}

func TestASumOnThePadIsWorkedOutWithAFinerBrush(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	releasePad := h.hold("pad.wasm")
	p := h.open(t, "")
	p.awaitReady()
	p.write(browser.Mouse, "1.5+20×3=")
	p.awaitText("sum", `^61\.5$`)
	p.await(fmt.Sprintf("%s.brush < %d", hook("pad"), size.Brush/2+1))
	plain := p.inkedShare()

	releasePad()
	p.awaitEbiten()
	p.clear()
	p.write(browser.Mouse, "1.5+20×3=")
	if ebiten := p.inkedShare(); ebiten < 0.8*plain || ebiten > 1.2*plain {
		t.Errorf("ink covers %.3f of the plain pad and %.3f of Ebiten's", plain, ebiten)
	}
}

func TestCorrectingAndJoiningInTwoLines(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "")
	p.awaitReady()
	p.place("6+2=\n305")
	p.awaitText("sums", "^Line 1 makes 8")

	p.clickOn(character(1))
	p.click("sign-4")
	p.awaitText("sum", "^12$")
	p.awaitText("choice", "Signs are not learned")

	p.tabTo(hook("answer"), kb.Home+kb.ArrowDown+kb.ArrowRight)
	p.awaitText("choice", "^Character 6 is read as a 0")
	p.click("teach-8")
	p.awaitText("taught", "^Learned: that was an 8")
	p.awaitAnswer("6×2=\n385")
	p.click("unteach")
	p.awaitAnswer("6×2=\n305")

	p.click("join-left")
	eval[bool](p, hook("join-right")+`.dispatchEvent(new MouseEvent("click", { detail: 2 }))`) // which is not meant
	p.awaitText("answer", `\n\d5$`)
	p.audit("the corrector")
	for _, want := range []string{"6×2=\n305", "6+2=\n305"} {
		p.click("undo")
		p.awaitAnswer(want)
	}
}

func TestAPressOnAPicturePicksACharacter(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "", touchScreen)
	p.awaitReady()
	p.choosePicture(asPNG(browser.Photograph("6+2=", 900, 600)))
	p.awaitText("sum", "^8$")
	p.draw(browser.Finger, [][2]float64{{0.15, 0.5}})
	p.awaitText("choice", "^Character 1 ")
	p.draw(browser.Mouse, [][2]float64{{0.38, 0.5}})
	p.awaitText("choice", "^Character 2 ")
	p.click("sign-5")
	p.awaitText("sum", "^3$")
}

// The browser decodes pictures in its own way, so a reading in doubt may differ. Two that are sure never do.
func TestTheCommandAndTheAPIAgreeOnRealWriting(t *testing.T) {
	t.Parallel()
	data, s, p := realdata.Folder(t), newShell(t), newHost(t).openAPI(t)
	command := func(path string) (reading protocol.Reading) {
		p.check(json.Unmarshal([]byte(s.run("read", "--json", path)), &reading))
		return reading
	}
	lines := strings.Split(string(must(os.ReadFile(filepath.Join(data, "lines", "lines.jsonl")))), "\n")
	for i := 0; i < len(lines)-1; i += 100 {
		s.save("a.jsonl", lines[i])
		api := script[protocol.Reading](p, `window.model ??= await inkling.load("reader");
			return model.read(JSON.parse(args[0]))`, lines[i])
		want := command("a.jsonl")
		if api.Text != want.Text || api.Sure != want.Sure || len(api.Signs) != len(want.Signs) {
			t.Errorf("line %d: the API reads %+v, and the command %+v", i+1, api, want)
		}
	}
	for _, folder := range []string{"cheques", "boxes", "crops"} {
		const sample = 10
		files, same := must(filepath.Glob(filepath.Join(data, folder, "*"))), 0
		for i := range sample {
			path := files[i*(len(files)/sample)]
			api, complaint := p.readImage(must(os.ReadFile(path)))
			if want := command(path); api.Text == want.Text {
				same++
			} else if api.Sure() && want.Sure {
				t.Errorf("%s: the command reads %q, and the API %q %s", path, want.Text, api.Text, complaint)
			}
		}
		if same < sample-1 {
			t.Errorf("%s: they agree on only %d of %d", folder, same, sample)
		}
	}
}
