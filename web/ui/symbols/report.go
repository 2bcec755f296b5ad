package symbols

import (
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/words"
)

// Report says what has come of adding some files.
type Report struct {
	Set     *symbols.Set
	Opening *symbols.Opening // nil hides it
}

func (c *Report) summary() string {
	switch o := c.Opening; {
	case o == nil:
		return ""
	case o.Busy:
		return tr("Reading file %d of %d…", o.Done+1, max(o.Files, 1))
	case o.Repeats > 0:
		return tr("Added %s, and left out %s that it had already.", drawings(o.Added), words.Count(o.Repeats))
	default:
		return tr("Added %s.", drawings(o.Added))
	}
}

func (c *Report) problems() (sentences []string) {
	if c.Opening == nil {
		return nil
	}
	for _, err := range c.Opening.Problems {
		sentences = append(sentences, words.Error(err))
	}
	if untold := c.Opening.Untold; untold > 0 {
		sentences = append(sentences, tr("And %s more.", words.Count(untold)))
	}
	return sentences
}

func (c *Report) canUndo() bool {
	change, o := c.Set.Last(), c.Opening
	return o != nil && !o.Busy && o.Added > 0 && change != nil && change.Action == symbols.Opened
}
