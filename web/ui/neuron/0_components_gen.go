// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package neuron

import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Neuron) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "arithmetic"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "neuron"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			var vgcomp vugu.Builder = c.working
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
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "heading legend"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "neuron-name"}, vugu.VGAttribute{Namespace: "", Key: "aria-live", Val: "polite"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.Title())
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.isInMap())
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Column"))
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "type", Val: "range"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "place-0"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("max", c.stage().Out.Width-1)
				{
					b, err := vjson.Marshal(fmt.Sprint(c.place().X))
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "input",
					Func:      func(event vugu.DOMEvent) { c.setColumn(widget.ValueOf(event)) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.isInMap())
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Row"))
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "type", Val: "range"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "place-1"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("max", c.stage().Out.Height-1)
				{
					b, err := vjson.Marshal(fmt.Sprint(c.place().Y))
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "input",
					Func:      func(event vugu.DOMEvent) { c.setRow(widget.ValueOf(event)) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "switch-off"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", c.isTraining())
			vgn.AddAttrInterface("hidden", !c.canSwitchOff(c.place()))
			vgn.SetInnerHTML(tr("Switch off"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.SwitchOff(c.place()) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("Previous neuron"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.Step(-1) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "‹"}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "next-neuron"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("Next neuron"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.Step(1) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "›"}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "legend"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "arithmetic"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, equation := range c.equations() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				equation := equation
				_ = equation
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(equation + " ")
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "small", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.share() == "")
			vgn.SetInnerHTML(c.share())
		}
		if c.ablation != nil {
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				{
					vgcompKey := vugu.MakeCompKey(0x260ACFED3DD506C8^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Comparison)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(widget.Comparison)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Caption = c.ablationCaption()
					vgcomp.Rows = c.ablation.rows(c.subject)
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
				if !c.isScored() {
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "unscored"}}}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(widget.Unscored(c.subject.Classes()))
				}
				{
					vgcompKey := vugu.MakeCompKey(0xCBF9C152B48CA6FB^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(widget.Problem)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Err = c.ablation.problem(c.subject)
					vgcomp.Retry = c.retry
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr("Switch it on again"))
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "click",
						Func:      func(event vugu.DOMEvent) { c.SwitchOn() },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
				}
			}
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
