//go:build e2e

package e2e

import (
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

func TestFramingFollowsTheChosenDigit(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#inside?framing")
	p.awaitReady()
	p.write(browser.Mouse, "73")
	for _, step := range []string{"crop", "scale", "centre"} {
		p.click(step)
	}
	p.awaitText("framed", "^It reads a 3")
	p.click("next-digit")
	p.awaitText("framed", "^It reads a 7")
}
