// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package fool

import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Panel) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack fool"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "fool"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "group"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Make it read"))
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "heading"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Make it read"))
			if c.hasButtons() {
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "wrong-answers"}}}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					for label, choice := range c.targets() {
						var vgiterkey interface{} = label
						_ = vgiterkey
						label := label
						_ = label
						choice := choice
						_ = choice
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(choice.chosen))
						vgn.AddAttrInterface("data-inkling", fmt.Sprint("wrong-", label))
						vgn.AddAttrInterface("disabled", choice.given)
						vgn.SetInnerHTML(choice.name)
						vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
							EventType: "click",
							Func:      func(event vugu.DOMEvent) { c.setTarget(label) },
							// TODO: implement capture, etc. mostly need to decide syntax
						})
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
			if !c.hasButtons() {
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "select", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "wrong"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Make it read"))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "input",
					Func:      func(event vugu.DOMEvent) { c.selectTarget(widget.ValueOf(event)) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
				{
					vgparent := vgn
					_ = vgparent
					for label, choice := range c.targets() {
						var vgiterkey interface{} = label
						_ = vgiterkey
						label := label
						_ = label
						choice := choice
						_ = choice
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "option", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("disabled", choice.given)
						vgn.AddAttrInterface("value", label)
						{
							b, err := vjson.Marshal(choice.chosen)
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(choice.name)
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
		}
		{
			var vgcomp vugu.Builder = c.canvas
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgout.Components = append(vgout.Components, vgcomp)
				vgn = &vugu.VGNode{Component: vgcomp}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "amount"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("How much"))
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "type", Val: "range"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "amount"}, vugu.VGAttribute{Namespace: "", Key: "step", Val: "5"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-valuetext", c.percent())
				vgn.AddAttrInterface("max", mostPercent)
				{
					b, err := vjson.Marshal(fmt.Sprint(c.choice.Percent))
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "input",
					Func:      func(event vugu.DOMEvent) { c.setPercent(widget.ValueOf(event)) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "b", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.percent())
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "to-pad"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.canSend())
			vgn.SetInnerHTML(tr("Put the result on the pad"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.send() },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "outcome"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "legend"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "fooled"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "status"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.outcome())
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.legend())
		}
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger
