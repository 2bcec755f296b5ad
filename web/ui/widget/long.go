package widget

import (
	"slices"
	"unicode/utf8"

	"github.com/vugu/vugu"
)

const (
	// longestValue is the most bytes that are sent as one value. Vugu's buffer holds twice as many.
	longestValue = 8192

	// pieceName marks a piece of the value that follows it. See "long values" in tools/site/vugu.go.
	pieceName = "+"
)

// SplitLongValues prepares a build for the browser's renderer, which fails on an attribute or
// a property that does not fit its buffer. Call it once, between RunBuild and Render.
func SplitLongValues(build *vugu.BuildResults) {
	var visit func(*vugu.VGNode)
	visit = func(node *vugu.VGNode) {
		if node.Component != nil {
			visit(build.ResultFor(node.Component).Out[0])
		}
		splitAttributes(node)
		splitProperties(node)
		for child := node.FirstChild; child != nil; child = child.NextSibling {
			visit(child)
		}
	}
	visit(build.Out.Out[0])
}

// splitAttributes cuts a piece off each long value, until what is left of it is short.
func splitAttributes(node *vugu.VGNode) {
	for i := 0; i < len(node.Attr); i++ {
		if value := node.Attr[i].Val; len(value) > longestValue {
			end := endOfPiece(value)
			node.Attr[i].Val = value[end:]
			node.Attr = slices.Insert(node.Attr, i, vugu.VGAttribute{Key: pieceName, Val: value[:end]})
		}
	}
}

func splitProperties(node *vugu.VGNode) {
	for i := 0; i < len(node.Prop); i++ {
		if value := node.Prop[i].JSONVal; len(value) > longestValue {
			end := endOfPiece(string(value))
			node.Prop[i].JSONVal = value[end:]
			node.Prop = slices.Insert(node.Prop, i, vugu.VGProperty{Key: pieceName, JSONVal: value[:end]})
		}
	}
}

// endOfPiece returns where to cut a long value, between two characters.
func endOfPiece(value string) int {
	end := longestValue
	for end > longestValue-utf8.UTFMax && !utf8.RuneStart(value[end]) {
		end--
	}
	return end
}
