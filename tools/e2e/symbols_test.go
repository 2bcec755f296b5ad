//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/tools/internal/browser"
)

var symbolNames = []string{"star", "sun", "<b>box"}

// symbol returns one of the three symbols, in shares of the pad. Its place, size, tilt and wobble are random.
func symbol(which int, random *rand.Rand) (strokes [][][2]float64) {
	polygon := func(corners, step int, radius, turn float64) (points [][2]float64) {
		for i := range corners + 1 {
			sin, cos := math.Sincos(turn + 2*math.Pi*float64(i*step)/float64(corners))
			points = append(points, [2]float64{radius * sin, -radius * cos})
		}
		return points
	}
	tilt := 0.3 * (random.Float64() - 0.5)
	strokes = [][][][2]float64{
		{polygon(5, 2, 1, tilt)},
		{polygon(10, 1, 0.45, tilt), {{-1, 0}, {-0.7, 0}}, {{1, 0}, {0.7, 0}}, {{0, -1}, {0, -0.7}}, {{0, 1}, {0, 0.7}}},
		{polygon(4, 1, 1, math.Pi/4+tilt)},
	}[which]
	size, middle := 0.28+0.1*random.Float64(), 0.4+0.2*random.Float64()
	for _, stroke := range strokes {
		for i, p := range stroke {
			x, y := p[0]+0.1*(random.Float64()-0.5), p[1]+0.1*(random.Float64()-0.5)
			stroke[i] = [2]float64{middle + x*size/1.5, 0.5 + y*size}
		}
	}
	return strokes
}

func (p *page) press(with browser.Pointer, name string) {
	p.Helper()
	p.await("!" + hook(name) + ".disabled")
	p.check(with.Stroke(p.tab(), p.box(hook(name)), [2]float64{0.5, 0.5}))
}

func (p *page) awaitExamples(class, count int) {
	p.Helper()
	p.await(fmt.Sprintf(`%s.querySelector("small").textContent === "%d"`, hook(fmt.Sprint("symbol-", class)), count))
}

func (p *page) nameSymbols(with browser.Pointer, names ...string) {
	p.Helper()
	for i, name := range names {
		p.set("symbol-name", name)
		p.press(with, "add-symbol")
		p.awaitExamples(i, 0)
	}
}

// trainSymbols draws some examples of each of the first classes, and trains on them.
func (p *page) trainSymbols(with browser.Pointer, classes, each int, random *rand.Rand) {
	p.Helper()
	for i := range classes * each {
		p.draw(with, symbol(i/each, random)...)
		p.press(with, fmt.Sprint("symbol-", i/each))
		p.awaitExamples(i/each, i%each+1)
	}
	p.press(with, "train-symbols")
	p.awaitText("symbols-status", "^Trained")
}

func TestThreeSymbolsFromNothingOnAPhone(t *testing.T) {
	t.Parallel()
	h, random := newHost(t), rand.New(rand.NewPCG(1, 1))
	p := h.open(t, "#symbols", phone)
	p.awaitText("symbol-step", "Name your first")
	p.snap("symbols-first.png")
	p.nameSymbols(browser.Finger, symbolNames...)
	p.awaitText("symbols-status", "needs a drawing of “star”")
	p.snap("symbols-named.png")
	p.trainSymbols(browser.Finger, 3, 3, random)
	p.await(records("models") + ".some((n) => !n.run.unfinished)")

	p.reload()
	p.awaitText("symbols-status", "^Trained on all 9 drawings")
	for i, name := range symbolNames {
		if i > 0 {
			p.press(browser.Finger, "clear")
		}
		p.draw(browser.Finger, symbol(i, random)...)
		p.awaitText("symbol-answer", "^"+name+"$")
	}
	p.wantInView(hook("pad"), hook("symbol-answer"), hook("symbol-buttons"), hook("train-symbols"))
	p.snap("symbols-answer.png")
	if n := h.asked("files.wasm"); n > 0 {
		t.Errorf("the importers were fetched %d times", n)
	}

	// A second tab follows, and training again replaces the network.
	other := p.newTab(h.url + "#symbols")
	other.awaitExamples(2, 3)
	picture := image.NewGray(image.Rect(0, 0, 28, 28))
	copy(picture.Pix, ink.FrameStrokes([]ink.Stroke{{{0, 0}, {9, 0}, {9, 8}, {0, 9}, {0, 0}}}, ink.PenWidth)[:])
	var encoded bytes.Buffer
	other.check(png.Encode(&encoded, picture))
	other.upload("open-pictures-2", other.file("box.png", encoded.Bytes()))
	p.awaitExamples(2, 4)
	p.awaitText("symbols-status", "have changed")
	other.click("train-symbols")
	p.awaitText("symbols-status", "^Trained on all 10 drawings")
	p.await(records("models") + ".length === 1")

	_, file := other.download("save-symbols")
	other.click("delete-symbol-2")
	other.awaitText("symbols-changed", "^Deleted “<b>box”")
	other.upload("open-symbols", other.file("mine.jsonl", file), other.file("bad.jsonl", slices.Concat(file, []byte("{"))))
	other.await(`/Added 4 drawings, and left out 16.*bad.jsonl: line 11/s.test(document.body.innerText)`)
	p.awaitText("symbols-status", "^Trained on all 10 drawings")
	other.look("symbols-merged.png")
	other.draw(browser.Mouse, symbol(0, random)...)
	other.inside("network")
	other.view("train")
	other.await("!" + hook("further") + ".disabled") // so it has the images
	other.look("symbols-train.png")
}

// file writes a file for a test to choose, and returns its path.
func (p *page) file(name string, content []byte) string {
	path := filepath.Join(p.TempDir(), name)
	p.check(os.WriteFile(path, content, 0o644))
	return path
}

func TestTheSymbolsFigure(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	p := newHost(t).embed(t, `<inkling-figure id="a" show="symbols" classes="star, sun" name="mine"></inkling-figure>
		<inkling-figure id="b" model="#mine"></inkling-figure>`)
	p.figure("a").trainSymbols(browser.Mouse, 2, 2, random)
	p.await(`fired(a, "done").length === 1 && fired(a, "change").at(-1).network === "current" && !fired(a, "read").length`)
	p.snap("symbols-figure.png")

	eval[bool](p, `document.body.append(a), true`)
	moved := p.figure("a")
	moved.awaitText("symbols-status", "^Trained on all 4 drawings")
	moved.draw(browser.Mouse, symbol(1, random)...)
	p.await(`fired(a, "read").at(-1)?.text === "sun"`)
	moved.audit("the symbols figure")

	linked := p.figure("b")
	linked.draw(browser.Mouse, symbol(0, random)...)
	linked.awaitText("answer", "^star$")
}
