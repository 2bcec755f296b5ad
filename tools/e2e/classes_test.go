//go:build e2e

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestTheViewsFollowNamedClasses(t *testing.T) {
	t.Parallel()
	const markup = "<b>=1+1</b>"
	s := newShell(t)
	s.save("mine.csv", table(1200))
	p := newHost(t).open(t, "#train?preset=quick&epochs=5")
	p.upload("open-data", filepath.Join(s.folder, "mine.csv"))
	p.awaitText("data-status", "^mine.csv")
	p.set("classes", "zero, one, two, three, four, five, six, "+markup+", 八, nine")
	p.train()

	p.draw(browser.Mouse, browser.Handwriting("7")...)
	p.awaitText("answer", `^<b>=1\+1</b>$`)
	p.inside("mistakes")
	p.click("cell-8-8")
	p.awaitText("listed", "of “八”, read as “八”")
	p.click("teach-1")
	p.awaitText("taught", "that was “one”")
	p.awaitText("comparison", "mine.csv.*All 200.*%.*%")

	p.view("saved")
	p.awaitText("own-score", "%")
	if _, file := p.download("save-drawings"); !strings.Contains(string(file), `"label":"one"`) {
		t.Errorf("the stroke file is %.60s", file)
	}
	p.reload()
	p.awaitText("network-classes", "^10 classes: zero, one")
	p.awaitText("unscored", "^MNIST has other classes")
}
