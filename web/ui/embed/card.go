// Package embed shows the HTML that embeds what is on screen.
package embed

import (
	"net/url"
	"strings"

	"github.com/inkling-nn/inkling/web/snippet"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Card has the snippets, each with its notes and a button that copies it.
type Card struct {
	Snippets func(snippet.Site) []snippet.Snippet

	site   snippet.Site
	list   []snippet.Snippet
	copied string
}

// Init is called by Vugu whenever the card is opened, which then writes its code afresh.
func (c *Card) Init() { c.list = nil }

// Compute is called by Vugu before each render. Other code gets another nonce.
func (c *Card) Compute() {
	if c.list != nil && c.Snippets(c.site)[0].Code == c.list[0].Code {
		c.list = c.Snippets(c.site)
		return
	}
	address, _, _ := strings.Cut(widget.Global("location").Get("href").String(), "#")
	page, _ := url.Parse(address) // the browser has parsed it
	c.site = snippet.Site{Page: page, Nonce: tasks.NewName()[:4]}
	c.list = c.Snippets(c.site)
}

// canCopy is false on a page that is not served securely. The code can still be selected.
func (c *Card) canCopy(s snippet.Snippet) bool {
	return s.Code != "" && widget.Global("navigator").Get("clipboard").Truthy()
}

func (c *Card) copy(s snippet.Snippet) {
	widget.Global("navigator").Get("clipboard").Call("writeText", s.Code)
	c.copied = s.Code
}

func (c *Card) copyLabel(s snippet.Snippet) string {
	if c.copied == s.Code {
		return tr("Copied")
	}
	return tr("Copy")
}
