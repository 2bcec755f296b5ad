// Package markup makes the nodes of a template. Generated code calls it where Vugu would
// write out a struct, which takes much more room in WebAssembly. See tools/templates/shorten.go.
package markup

import (
	"strings"

	"github.com/vugu/vugu"
)

// Element returns an element. Its tag, its namespace and then the name and the value of each attribute are parted by NULs.
func Element(parts string) *vugu.VGNode {
	next := func() (part string) {
		part, parts, _ = strings.Cut(parts, "\x00")
		return part
	}
	node := &vugu.VGNode{Type: vugu.ElementNode, Data: next(), Namespace: next()}
	for parts != "" {
		node.Attr = append(node.Attr, vugu.VGAttribute{Key: next(), Val: next()})
	}
	return node
}

// Component returns the place of a component, and lists that in a build.
func Component(out *vugu.BuildOut, component vugu.Builder) *vugu.VGNode {
	out.Components = append(out.Components, component)
	return &vugu.VGNode{Component: component}
}

// On gives an element a handler for a type of event.
func On(node *vugu.VGNode, event string, handle func(vugu.DOMEvent)) {
	node.DOMEventHandlerSpecList = append(node.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{EventType: event, Func: handle})
}
