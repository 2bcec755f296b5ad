// Package toolbar has the buttons that every view and figure shares: Save image and Present.
// The scripts in web/static/assets/toolbar do their work.
package toolbar

import (
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/page"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Toolbar is the two buttons.
type Toolbar struct {
	Hub  protocol.Caller
	Page *page.Page // shows a failure

	NoSave, NoPresent bool

	failure error
}

func (c *Toolbar) use(tool string) {
	if c.Page.Problem == c.failure { //nolint:errorlint // only this very error is the toolbar's to clear
		c.Page.Problem = nil
	}
	c.Page.Go(func() {
		if _, c.failure = c.Hub.Call(string(protocol.UseTool), tool, nil, nil); c.failure != nil {
			c.Page.Problem = c.failure
		}
	})
}
