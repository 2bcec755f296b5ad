// Package symbols shows a set of the user's own symbols, and the network that is trained on it.
// It is the app's Symbols view, and the symbols figure. Package web/symbols makes its decisions.
package symbols

import (
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui/draw"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// View is the Symbols view.
type View struct {
	desk       *symbols.Desk
	reader     *draw.Reader
	attributes figure.Attributes // nil in the app

	panel   *Panel
	gallery *Gallery
	told    *symbols.Change // the last that has been rendered
}

// New returns the app's Symbols view, whose set is kept in the browser's store.
func New(trainer *symbols.Trainer, reader *draw.Reader) *View {
	trainer.Connect()
	return newView(trainer, reader)
}

func newView(trainer *symbols.Trainer, reader *draw.Reader) *View {
	c := &View{desk: &symbols.Desk{Trainer: trainer, Pad: reader.Sketch()}, reader: reader}
	allows := func(control string) bool { return c.attributes.Allows(control) }
	pictures := &thumbnails{set: trainer.Set}
	c.panel = &Panel{desk: c.desk, sketch: reader.Sketch(), pictures: pictures, allows: allows}
	c.gallery = &Gallery{set: trainer.Set, pictures: pictures, allows: allows, pages: map[string]int{}}
	reader.OnRead(c.panel.padChanged)
	return c
}

// Open takes over the pad, and looks for other tabs' work in case word of it has not come.
func (c *View) Open(string) {
	c.reader.SetBare(true)
	c.desk.Watch(true)
	c.desk.Set.Recheck()
}

// Close gives the pad back.
func (c *View) Close() {
	c.reader.SetBare(false)
	c.desk.Watch(false)
	c.desk.Pad.Mute(false)
}

// Update comes before each render.
func (c *View) Update() { c.desk.Follow() }

// Reword has nothing to do, since all is worded as it is rendered.
func (c *View) Reword() {}

// Query is empty, since a link cannot carry drawings.
func (c *View) Query() string { return "" }

// Names returns the names of the classes.
func (c *View) Names() (names []string) {
	for _, class := range c.desk.Set.Classes() {
		names = append(names, class.Name)
	}
	return names
}

func (c *View) unkept() string {
	err := c.desk.Set.StoreError()
	if err == nil {
		return ""
	}
	return words.Error(err) + " " + tr("A reload would lose your latest symbols, so download them before you leave.")
}

// toast words a change that took something away. Other changes have their Undo where they were made.
func (c *View) toast() string {
	change := c.desk.Set.Last()
	if change == nil {
		return ""
	}
	switch change.Action {
	case symbols.DeletedClass:
		return tr("Deleted “%s” and its drawings.", change.Label)
	case symbols.DeletedExample:
		return tr("Deleted a drawing of “%s”.", change.Label)
	case symbols.Renamed:
		return tr("Renamed “%s” to “%s”.", change.Label, change.NewName)
	case symbols.Joined:
		return tr("Moved the drawings of “%s” to “%s”.", change.Label, change.NewName)
	}
	return ""
}

// rendered moves the focus on if a change has taken away the control that had it: to Undo, or else to the pad.
func (c *View) rendered() {
	change := c.desk.Set.Last()
	if change == c.told {
		return
	}
	c.told = change
	next := "inkling-pad"
	if c.toast() != "" {
		next = ".symbol-set .toast button"
	}
	if widget.Global("document").Call("hasFocus").Bool() && !find(":focus:not([hidden], [hidden] *)").Truthy() {
		find(next).Call("focus", map[string]any{"preventScroll": true})
	}
}

func find(selector string) js.Value { return widget.Global("document").Call("querySelector", selector) }
