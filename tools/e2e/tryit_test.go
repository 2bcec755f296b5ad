//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/web/pad/size"
)

// Each "Try it" of the tutorial has an id, and a test here that does what it says as a reader would.

// tryIt is the test of one "Try it".
type tryIt struct {
	shows string // the kinds of figure that it uses, among those of its section
	run   func(*reader)
}

// tryIts has the tests of each page, by what follows "try-" in their ids.
var tryIts = map[string]map[string]tryIt{"index.html": partOne, "part-two.html": partTwo}

func TestEveryTryItHasATest(t *testing.T) {
	t.Parallel()
	paragraph := regexp.MustCompile(`(?:id="try-([a-z0-9-]+)">)?<b>Try it`)
	for _, part := range tutorialParts {
		var ids []string
		for _, match := range paragraph.FindAllStringSubmatch(tutorialPage(part.english), -1) {
			ids = append(ids, match[1])
		}
		slices.Sort(ids)
		if tested := slices.Sorted(maps.Keys(tryIts[part.english])); !slices.Equal(ids, tested) {
			t.Errorf("%s has %q, and the tests are of %q", part.english, ids, tested)
		}
	}
}

// keepFigures is a script that removes all but some kinds of figure in one paragraph's section, before any loads.
const keepFigures = `document.addEventListener("readystatechange", () => {
	const section = document.getElementById(%q)?.parentElement;
	for (const figure of document.querySelectorAll("inkling-figure")) {
		if (figure.parentElement !== section || !%q.split(" ").includes(figure.getAttribute("show"))) figure.remove();
	}
}, { once: true })`

func TestTryIt(t *testing.T) {
	t.Parallel()
	for file, tests := range tryIts {
		for id, test := range tests {
			t.Run(id, func(t *testing.T) {
				t.Parallel()
				p := newHost(t).open(t, "tutorial/"+file, chromedp.EmulateViewport(1280, 1400),
					onNewDocument(recordEvents), onNewDocument(fmt.Sprintf(keepFigures, "try-"+id, test.shows)))
				r := (&reader{tutorial: p}).turnTo(strings.Fields(test.shows)[0])
				defer p.snap("try-" + id + ".png")
				test.run(r)
			})
		}
	}
}

// reader works one figure of the tutorial with a mouse and a keyboard. Its page is the figure's inside.
type reader struct {
	*page
	tutorial *page
	element  string // the figure, in the tutorial
}

// turnTo returns a reader of another figure in the section.
func (r *reader) turnTo(show string) *reader {
	element := fmt.Sprintf(`document.querySelector("inkling-figure[show=%s]")`, show)
	return &reader{r.tutorial.figure(element), r.tutorial, element}
}

// expect fails unless a promise of the text is kept. seen are the numbers that it rests on.
func (r *reader) expect(kept bool, promise string, seen ...any) {
	r.Helper()
	if r.Log(promise, seen); !kept {
		r.Errorf("it is not so that %s: %v", promise, seen)
	}
}

// latest is JavaScript for the detail of the figure's latest event of some name.
func (r *reader) latest(event string) string {
	return fmt.Sprintf("fired(%s, %q).at(-1)", r.element, event)
}

// awaitFacts waits for the latest change event to meet a condition on its detail, d.
func (r *reader) awaitFacts(condition string) {
	r.Helper()
	r.tutorial.await(fmt.Sprintf("((d) => %s)(%s)", condition, r.latest("change")))
}

// fact returns a number from the latest change event.
func (r *reader) fact(name string) float64 {
	r.Helper()
	return eval[float64](r.tutorial, r.latest("change")+"."+name)
}

// after does something, and waits for the figure to fire an event because of it.
func (r *reader) after(event string, act func()) {
	r.Helper()
	count := fmt.Sprintf("fired(%s, %q).length", r.element, event)
	before := eval[int](r.tutorial, count)
	act()
	r.tutorial.await(fmt.Sprint(count, " > ", before))
}

// drag takes a slider's thumb to a value.
func (r *reader) drag(name string, to float64) {
	r.Helper()
	const thumb = 16 // pixels across
	box := r.box(hook(name))
	slider := eval[[3]float64](r.page, fmt.Sprintf("((s) => [+s.min, +s.max, +s.value])(%s)", hook(name)))
	place := func(value float64) [2]float64 {
		share := (value - slider[0]) / (slider[1] - slider[0])
		return [2]float64{(thumb/2 + share*(box.Width-thumb)) / box.Width, 0.5}
	}
	r.check(browser.Mouse.Stroke(r.tab(), box, place(slider[2]), place((slider[2]+to)/2), place(to)))
	r.await(fmt.Sprintf("+%s.value === %g", hook(name), to))
}

// turn drags the slider of a figure that reports its values, and waits for the report.
func (r *reader) turn(name string, to float64) {
	r.Helper()
	r.drag(name, to)
	r.awaitFacts(fmt.Sprintf("d.%s === %g", name, to))
}

// fill clicks in a text field, and types over what it has.
func (r *reader) fill(name, text string) {
	r.Helper()
	r.click(name)
	r.await("document.activeElement === " + hook(name))
	eval[bool](r.page, hook(name)+".select(), true")
	_, err := chromedp.Call(r.tab(), input.InsertText, input.InsertTextParams{Text: text})
	r.check(err)
	r.await(fmt.Sprintf("%s.value === %q", hook(name), text))
}

// menusInPage is a script that has the page draw the lists of its menus. The browser's own are windows,
// which a test's mouse cannot reach.
const menusInPage = `{
	const sheet = new CSSStyleSheet();
	sheet.replaceSync("select, ::picker(select) { appearance: base-select !important }");
	document.adoptedStyleSheets = [sheet];
	true;
}`

// choose opens a menu, and clicks on a value.
func (r *reader) choose(name, value string) {
	r.Helper()
	eval[bool](r.page, menusInPage)
	r.click(name)
	r.clickOn(fmt.Sprintf("[...%s.options].find((o) => o.value === %q)", hook(name), value))
	r.await(fmt.Sprintf(`%s.value === %q && !%[1]s.matches(":open")`, hook(name), value))
}

// pressAt clicks at a place in an element, given in shares of its width and height.
func (r *reader) pressAt(element string, at [2]float64) {
	r.Helper()
	r.check(browser.Mouse.Stroke(r.tab(), r.box(element), at))
}

// rewrite clears the pad and writes on it.
func (r *reader) rewrite(text string) {
	r.Helper()
	r.clear()
	r.write(browser.Mouse, text)
}

// Lines to draw on the pad.
var (
	levelLine   = [][2]float64{{0.25, 0.5}, {0.5, 0.5}, {0.75, 0.5}}
	uprightLine = [][2]float64{{0.5, 0.2}, {0.5, 0.5}, {0.5, 0.8}}
)

// redraw clears the pad, draws on it, and waits for a reading that reaches the end of the last stroke.
func (r *reader) redraw(strokes ...[][2]float64) {
	r.Helper()
	r.clear()
	r.draw(browser.Mouse, strokes...)
	last := strokes[len(strokes)-1]
	end := last[len(last)-1]
	r.tutorial.await(fmt.Sprintf(`((d) => [...d.digits, ...d.signs].map((c) => c.box).concat(d.unread)
		.some(([x, y, width, height]) => x + width > %g - 2 && y + height > %g - 2))(%s)`,
		end[0]*size.Width, end[1]*size.Height, r.latest("read")))
	r.awaitText("answer", ".")
}

// outcome is what a run came to. Its accuracies are fractions.
type outcome struct {
	Accuracy float64 `json:"accuracy"`
	History  []struct {
		Accuracy   float64   `json:"accuracy"`
		Training   float64   `json:"training"`
		Validation float64   `json:"validation"`
		Gradients  []float64 `json:"gradients"`
	} `json:"history"`
}

func (o outcome) training() float64 { return o.History[len(o.History)-1].Training }

// gap is how far the dotted line ends above the solid one.
func (o outcome) gap() float64 { return o.training() - o.History[len(o.History)-1].Validation }

// run presses Train, and waits for the result to be on the page.
func (r *reader) run() outcome {
	r.Helper()
	r.after("done", func() { r.click("train") })
	o := eval[outcome](r.tutorial, "(({ accuracy, history }) => ({ accuracy, history }))("+r.latest("done")+")")
	r.await(fmt.Sprintf("%s.disabled && Math.abs(parseFloat(%s.textContent) - %g) < 0.06", hook("stop"), hook("accuracy"), 100*o.Accuracy))
	return o
}

// runWith types a value, and trains.
func (r *reader) runWith(name, text string) outcome {
	r.Helper()
	r.fill(name, text)
	return r.run()
}

// numbers returns the numbers in the text of some elements.
func (r *reader) numbers(selector string) (numbers []float64) {
	r.Helper()
	return numbersIn(eval[string](r.page, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent).join(" ")`, selector)))
}

var signedNumber = regexp.MustCompile(`-?\d+(\.\d+)?(e[-+]?\d+)?`)

func numbersIn(text string) (numbers []float64) {
	for _, match := range signedNumber.FindAllString(strings.ReplaceAll(text, "−", "-"), -1) {
		numbers = append(numbers, must(strconv.ParseFloat(match, 64)))
	}
	return numbers
}

func within(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }
