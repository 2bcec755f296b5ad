// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package convolution

import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/convolution"
import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Panel) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card convolution"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "convolution"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "primary"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "slide"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", c.explorer.Blank())
			vgn.SetInnerHTML(c.playLabel())
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.toggle() },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "source"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.hasFilters())
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "learned"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-pressed", pressed(!c.explorer.ByHand()))
				vgn.SetInnerHTML(tr("Learned"))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.useHand(false) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "by-hand"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-pressed", pressed(c.explorer.ByHand()))
				vgn.SetInnerHTML(tr("By hand"))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.useHand(true) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "filters"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.explorer.ByHand())
			{
				vgparent := vgn
				_ = vgparent
				{
					var vgcomp vugu.Builder = c.picker
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
						vgparent.AppendChild(vgn)
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row filters"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.explorer.ByHand())
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, starter := range convolution.Starters {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					starter := starter
					_ = starter
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "starter"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-pressed", pressed(starter.Weights == c.weights()))
					vgn.SetInnerHTML(tr(starter.Name))
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "click",
						Func:      func(event vugu.DOMEvent) { c.setWeights(starter.Weights) },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "sliding"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			{
				var vgcomp vugu.Builder = c.picture
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "editor"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "group"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("filter"))
			vgn.AddAttrInterface("hidden", !c.explorer.ByHand())
			vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.editor.attach(value) })
			{
				vgparent := vgn
				_ = vgparent
				for i := range c.weights() {
					var vgiterkey interface{} = i
					_ = vgiterkey
					i := i
					_ = i
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.fieldClass(i))
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "type", Val: "number"}, vugu.VGAttribute{Namespace: "", Key: "step", Val: "any"}, vugu.VGAttribute{Namespace: "", Key: "placeholder", Val: "0"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "filter-weight"}}}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-label", c.fieldLabel(i))
						{
							b, err := vjson.Marshal(c.fieldText(i))
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
						}
						vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
							EventType: "focus",
							Func:      func(event vugu.DOMEvent) { c.chooseField(i) },
							// TODO: implement capture, etc. mostly need to decide syntax
						})
						vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
							EventType: "input",
							Func:      func(event vugu.DOMEvent) { c.typeWeight(i, event) },
							// TODO: implement capture, etc. mostly need to decide syntax
						})
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "weight-down"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Lower the chosen weight"))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.stepWeight(-1) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "−"}
					vgparent.AppendChild(vgn)
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "weight-up"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Raise the chosen weight"))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.stepWeight(1) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "+"}
					vgparent.AppendChild(vgn)
				}
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Point at any map to move the filter. Blue is above zero, and orange below."))
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "filter-note"}, vugu.VGAttribute{Namespace: "", Key: "aria-live", Val: "polite"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.explorer.Note())
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "unseen"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "filter-working"}, vugu.VGAttribute{Namespace: "", Key: "aria-live", Val: "polite"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.explorer.Describe())
		{
			vgcompKey := vugu.MakeCompKey(0x29FFBF223A6A7668^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.editor.err
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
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
