package symbols

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

func (t *tab) merge(files ...string) *Opening {
	t.files = files
	t.Set.Merge("hook")
	t.run()
	return t.Set.Opening()
}

func TestFilesMergeByNameAndOnlyOnce(t *testing.T) {
	const odd = `"<猫>", \`
	mine, theirs := newTab(nil), newTab(nil)
	mine.draw("a", 1)
	theirs.draw("a", 3)
	theirs.draw(odd, 2)
	file := string(theirs.Set.StrokeFile())
	if o := mine.merge(file, file); o.Added != 4 || o.Repeats != 6 || o.Problems != nil {
		t.Errorf("%+v", o)
	}
	mine.want(t, "a:3 "+odd+":2")
	mine.Set.Undo()
	mine.want(t, "a:1")
}

func TestAPictureSurvivesAStrokeFile(t *testing.T) {
	frame := ink.FrameStrokes([]ink.Stroke{{{0, 0}, {9, 1}, {2, 10}}, {{1, 5}, {9, 6}}}, ink.PenWidth)
	mine, theirs := newTab(nil), newTab(nil)
	must(0, theirs.Set.Add(must(Framed("a", frame[:]))))
	file := theirs.Set.StrokeFile()
	if mine.merge(string(file)); *mine.Set.Frame(mine.Set.Classes()[0].Examples[0]) != *frame {
		t.Error("its pixels have changed")
	}

	// Any other reader gets strokes that cover much the same pixels.
	traced := ink.FrameStrokes(must(ink.ParseSample(bytes.TrimSpace(file))).Strokes, ink.PenWidth)
	var both, either float64
	for i := range frame {
		both += float64(min(frame[i], traced[i]))
		either += float64(max(frame[i], traced[i]))
	}
	if both/either < 0.6 {
		t.Errorf("the tracing and the picture share only %.2f of their ink", both/either)
	}
}

func TestABadLineCostsOnlyItself(t *testing.T) {
	const good = `{"label":"a","strokes":[[[0,0],[1,2]]]}`
	for bad, want := range map[string]string{
		`{"label":"a","strokes":`:                           "file0: line 1: this is not JSON",
		`{"strokes":[[[0,0]]]}`:                             "line 1: it has no \"label\"",
		`{"label":"b","strokes":[[]]}`:                      "line 1: nothing has been drawn",
		`{"label":"b","strokes":[[[0,null]]]}`:              "finite",
		`{"label":"b","strokes":[[[0,0]]],"pixels":"AAE="}`: "2 pixels",
	} {
		page := newTab(nil)
		o := page.merge(bad + "\r\n\r\n" + good)
		wantError(t, errors.Join(o.Problems...), want)
		page.want(t, "a:1")
	}
}

func TestTheLimitsOfFiles(t *testing.T) {
	var many strings.Builder
	for i := range MostExamples + 10 {
		fmt.Fprintf(&many, `{"label":"a","strokes":[[[0,0],[1,%d]]]}`+"\n", i)
	}
	page := newTab(nil)
	o := page.merge("\x89PNG\x00", strings.Repeat(" ", MostMegabytes<<20+1), many.String())
	for _, want := range []string{"file0: this is not", "file1: it is larger than 20 MB", "file2: line 5001 and all after"} {
		wantError(t, errors.Join(o.Problems...), want)
	}
	page.want(t, "a:5000")

	if o := newTab(nil).merge(strings.Repeat(`"strokes"`+"\n", 50_000)); len(o.Problems)+o.Untold != mostBadLines {
		t.Errorf("%d problems are told, and %d counted", len(o.Problems), o.Untold)
	}
}

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	page := newTab(nil)
	page.fail[string(protocol.TakePicture)] = errors.New("damaged")
	page.files = []string{"x"}
	page.Set.AddPictures("hook", "a")
	page.run()
	wantError(t, errors.Join(page.Set.Opening().Problems...), "file0: damaged")
	page.want(t, "")
}
