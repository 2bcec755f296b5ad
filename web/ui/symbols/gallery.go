package symbols

import (
	"fmt"
	"slices"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// Gallery is a card for each class, with its examples, and the ways in and out for files.
type Gallery struct {
	set      *symbols.Set
	pictures *thumbnails
	allows   func(control string) bool

	pages map[string]int // that is open, by the name of the class
	draft draft
}

// draft is the new name that is being typed for a class.
type draft struct {
	name, typed string
	err         error
}

// pageSize gives each class fewer thumbnails as there are more, since the page is rendered at every move of the pen.
func (c *Gallery) pageSize() int {
	switch classes := len(c.set.Classes()); {
	case classes <= 4:
		return 24
	case classes <= 12:
		return 12
	}
	return 4
}

func (c *Gallery) lastPage(class symbols.Class) int {
	return max(len(class.Examples)-1, 0) / c.pageSize()
}
func (c *Gallery) page(class symbols.Class) int { return min(c.pages[class.Name], c.lastPage(class)) }

// turn goes round from the last page to the first, so that neither button is ever disabled under the focus.
func (c *Gallery) turn(class symbols.Class, by int) {
	pages := c.lastPage(class) + 1
	c.pages[class.Name] = (c.page(class) + by + pages) % pages
}

// shown returns the examples on a class's open page, newest first.
func (c *Gallery) shown(class symbols.Class) []symbols.Record {
	end := len(class.Examples) - c.page(class)*c.pageSize()
	examples := slices.Clone(class.Examples[max(end-c.pageSize(), 0):end])
	slices.Reverse(examples)
	return examples
}

func (c *Gallery) deleteLabel(class symbols.Class, place int) string {
	return tr("Delete drawing %d of “%s”", len(class.Examples)-c.page(class)*c.pageSize()-place, class.Name)
}

// deleteExample and deleteClass ignore the second half of a double click, which would land on the next in line.
func (c *Gallery) deleteExample(example symbols.Record, event vugu.DOMEvent) {
	if !widget.IsDouble(event) {
		c.set.DeleteExample(example)
	}
}

func (c *Gallery) deleteClass(class symbols.Class, event vugu.DOMEvent) {
	if !widget.IsDouble(event) {
		c.set.DeleteClass(class.Name)
	}
}

// draftOf returns what a class's field holds.
func (c *Gallery) draftOf(class symbols.Class) draft {
	if c.draft.name == class.Name {
		return c.draft
	}
	return draft{name: class.Name, typed: class.Name}
}

func (c *Gallery) isEdited(class symbols.Class) bool { return c.draftOf(class).typed != class.Name }

func (c *Gallery) typeName(class symbols.Class, event vugu.DOMEvent) {
	c.draft = draft{name: class.Name, typed: widget.ValueOf(event)}
}

func (c *Gallery) rename(class symbols.Class, event vugu.DOMEvent) {
	event.PreventDefault()
	if c.draft.err = c.set.Rename(class.Name, c.draftOf(class).typed); c.draft.err == nil {
		c.draft = draft{}
	}
}

// The page's scripts keep the files of an input whose hook begins with "open-".
const mergeHook = "open-symbols"

func picturesHook(class int) string { return fmt.Sprint("open-pictures-", class) }

// opening returns how the adding of pictures to a class stands, or of stroke files for no name. It may be nil.
func (c *Gallery) opening(name string) *symbols.Opening {
	if o := c.set.Opening(); o != nil && o.Label == name {
		return o
	}
	return nil
}

func (c *Gallery) download() { widget.Download("symbols.jsonl", c.set.StrokeFile()) }
