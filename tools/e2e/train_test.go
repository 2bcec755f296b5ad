//go:build e2e

package e2e

import (
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// accuracy returns the test accuracy that the page shows, in percent.
func (p *page) accuracy() float64 {
	p.Helper()
	number, _, _ := strings.Cut(p.text("accuracy"), "%")
	value, err := strconv.ParseFloat(number, 64)
	p.check(err)
	return value
}

func TestTrainThenDraw(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	p := h.open(t, "#train")
	p.awaitEbiten()
	p.train()
	accuracy := p.accuracy()
	t.Logf("%.1f%%", accuracy)
	if accuracy < 94.5 {
		t.Errorf("the test accuracy is %g%%", accuracy)
	}
	if n := h.asked("/data/"); n != 15 {
		t.Errorf("%d shards were fetched, want 5 each to train, validate and test", n)
	}
	p.await(hook("model") + `.selectedOptions[0].text.startsWith("Yours")`)
	p.write(browser.Mouse, "2")
}

func TestThePadAnswersDuringTrainingAndStopEndsIt(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train")
	p.awaitReady()
	p.set("preset", "classic-100")
	p.click("train")
	p.awaitText("accuracy", "%")
	p.write(browser.Mouse, "6")
	p.awaitText("status", "^Training")
	p.click("stop")
	p.awaitText("status", "^Stopped")
}

func TestARunAtChanceNamesTheStepSize(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train")
	p.awaitReady()
	p.set("preset", "too-fast")
	p.click("train")
	p.awaitText("warning", "still at chance.*step size")
}

func cutShort(w http.ResponseWriter, r *http.Request) {
	whole, _ := os.ReadFile(fileOf(r))
	w.Header().Set("Cache-Control", "max-age=3600")
	_, _ = w.Write(whole[:len(whole)/2])
}

func webPage(w http.ResponseWriter, _ *http.Request) {
	_, _ = w.Write([]byte("<!doctype html><p>Welcome"))
}

func TestABadShardGivesAMessageAndRetry(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.open(t, "#train")
	p.awaitReady()
	next := hook("train")
	for _, c := range []struct {
		fault http.HandlerFunc
		says  string
	}{{http.NotFound, "404"}, {cutShort, "cut short"}, {webPage, "web page"}} {
		h.fault("train-03", c.fault)
		p.clickOn(next)
		p.awaitText("problem", "train-03.*"+c.says)
		next = hook("problem") + `.querySelector("button")`
	}
	h.fault("train-03", nil)
	p.clickOn(next)
	p.awaitText("status", "^Trained")
}
