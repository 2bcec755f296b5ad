// Probe lets a script render any tree with Vugu: see ../checks.js.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"github.com/inkling-nn/inkling/web/ui/widget"
)

// tree is an element, or else a text or a comment.
type tree struct {
	Tag, Namespace string
	Attributes     map[string]string
	Properties     map[string]json.RawMessage
	Events         []string
	Content        *string // as vg-content
	Children       []tree

	Text    string
	Comment bool
}

func (t tree) node() *vugu.VGNode {
	if t.Comment {
		return &vugu.VGNode{Type: vugu.CommentNode}
	}
	if t.Tag == "" {
		return &vugu.VGNode{Type: vugu.TextNode, Data: t.Text}
	}
	node := &vugu.VGNode{Type: vugu.ElementNode, Namespace: t.Namespace, Data: t.Tag}
	for name, value := range t.Attributes {
		node.AddAttrInterface(name, value)
	}
	for name, value := range t.Properties {
		node.Prop = append(node.Prop, vugu.VGProperty{Key: name, JSONVal: []byte(value)})
	}
	for _, event := range t.Events {
		handler := vugu.DOMEventHandlerSpec{EventType: event, Func: func(vugu.DOMEvent) {}}
		node.DOMEventHandlerSpecList = append(node.DOMEventHandlerSpecList, handler)
	}
	if t.Content != nil {
		node.SetInnerHTML(*t.Content)
	}
	for _, child := range t.Children {
		node.AppendChild(child.node())
	}
	return node
}

func (t *tree) Build(*vugu.BuildIn) *vugu.BuildOut {
	return &vugu.BuildOut{Out: []*vugu.VGNode{t.node()}}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	renderer, err := domrender.New("main")
	check(err)
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	check(err)
	js.Global().Set("renderTree", js.FuncOf(func(_ js.Value, args []js.Value) any {
		root := new(tree)
		check(json.Unmarshal([]byte(args[0].String()), root))
		build := builder.RunBuild(root)
		widget.SplitLongValues(build)
		check(renderer.Render(build))
		return nil
	}))
	select {}
}
