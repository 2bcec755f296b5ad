package canvas

import (
	"strconv"
	"strings"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// theme is the colours and the type that the style sheet gives to an element.
type theme struct {
	style   js.Value // computed, and kept up to date by the browser
	probe   js.Value // a context in which the browser turns any CSS colour into numbers
	colours map[string]colour
}

type colour struct {
	css string
	rgb [3]byte
}

func newTheme(element js.Value) *theme {
	return &theme{widget.Global("window").Call("getComputedStyle", element), newContext(), map[string]colour{}}
}

// newContext returns the context of a canvas that is out of sight, and kept in memory rather than on the GPU.
func newContext() js.Value {
	options := widget.Global("Object").New()
	options.Set("willReadFrequently", true)
	return widget.Global("document").Call("createElement", "canvas").Call("getContext", "2d", options)
}

func (t *theme) forgetTheme() { clear(t.colours) }

func (t *theme) property(name string) string { return t.style.Call("getPropertyValue", name).String() }

func (t *theme) resolve(c scene.Colour) colour {
	resolved, known := t.colours[c.CSS]
	if known {
		return resolved
	}
	if resolved.css = c.CSS; strings.HasPrefix(c.CSS, "--") {
		resolved.css = t.property(c.CSS)
	}
	t.probe.Set("fillStyle", resolved.css)
	t.probe.Call("fillRect", 0, 0, 1, 1)
	js.CopyBytesToGo(resolved.rgb[:], t.probe.Call("getImageData", 0, 0, 1, 1).Get("data"))
	t.colours[c.CSS] = resolved
	return resolved
}

func (t *theme) family(serif bool) string {
	if serif {
		return t.property("--serif")
	}
	return t.property("font-family")
}

// typeSize returns the font size in CSS pixels.
func (t *theme) typeSize() float64 {
	size, _ := strconv.ParseFloat(strings.TrimSuffix(t.property("font-size"), "px"), 64) // a computed size is in pixels
	return size
}
