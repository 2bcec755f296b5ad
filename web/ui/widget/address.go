package widget

import "github.com/vugu/vugu"

// Address is a field for a URL, with a button that opens it.
type Address struct {
	Hook  string // the field's data-inkling is Hook-url, and the button's is Hook-fetch
	Label string
	Open  func(url string)

	typed string
}

func (c *Address) submit(event vugu.DOMEvent) {
	event.PreventDefault()
	c.Open(c.typed)
}
