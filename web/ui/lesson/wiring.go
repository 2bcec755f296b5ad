package lesson

import (
	"fmt"

	"github.com/inkling-nn/inkling/web/toy"
)

// Wiring draws a toy's neurons, and the weights between them.
type Wiring struct{ *toy.Wiring }

func (c *Wiring) viewBox() string { return fmt.Sprintf("0 0 %d %d", toy.WiringWidth, c.Height) }

func wireClass(w toy.Wire) string {
	if w.Negative {
		return "negative"
	}
	return ""
}
