// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package embed

import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

func (c *Card) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "section", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack snippets"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "snippets"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Embed"))
	{
		vgparent := vgn
		_ = vgparent
		for vgiterkeyt, s := range c.list {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			s := s
			_ = s
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", s.Code == "")
				vgn.SetInnerHTML(s.About())
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", !c.canCopy(s))
				vgn.SetInnerHTML(c.copyLabel(s))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.copy(s) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "code", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "code"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("data-inkling", "embed-"+s.Kind)
				vgn.AddAttrInterface("hidden", s.Code == "")
				vgn.SetInnerHTML(s.Code)
				for vgiterkeyt, note := range s.Notes {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					note := note
					_ = note
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "notice"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("data-inkling", "embed-"+s.Kind+"-note")
					vgn.SetInnerHTML(note)
				}
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
		vgparent.AppendChild(vgn)
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger
