//go:build e2e

package e2e

import (
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestThePadMisreadsTheFoolingImage(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#inside?fool")
	p.awaitReady()
	p.awaitText("fooled", "^Draw a digit first")
	p.write(browser.Mouse, "3")
	p.click("wrong-8")
	const fooled = `^This change is just enough to make it read an 8\. With the noise it still reads a 3\.$`
	p.awaitText("fooled", fooled)
	p.look("fool.png")

	p.click("to-pad")
	p.awaitAnswer("8")
	p.awaitText("fooled", fooled)

	p.set("amount", "90")
	p.awaitText("fooled", `^With the change it still reads a 3\.`)
	p.click("to-pad")
	p.awaitAnswer("3")
}
