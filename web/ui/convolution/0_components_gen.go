// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package convolution

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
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
	vgn = markup.Element("div\x00\x00class\x00card convolution\x00data-inkling\x00convolution")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00class\x00primary\x00data-inkling\x00slide")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", c.explorer.Blank())
			vgn.SetInnerHTML(c.playLabel())
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.toggle() })
			vgn = markup.Element("div\x00\x00class\x00source")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.hasFilters())
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("button\x00\x00data-inkling\x00learned")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-pressed", pressed(!c.explorer.ByHand()))
				vgn.SetInnerHTML(tr("Learned"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.useHand(false) })
				vgn = markup.Element("button\x00\x00data-inkling\x00by-hand")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-pressed", pressed(c.explorer.ByHand()))
				vgn.SetInnerHTML(tr("By hand"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.useHand(true) })
			}
			vgn = markup.Element("div\x00\x00class\x00filters")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.explorer.ByHand())
			{
				vgparent := vgn
				_ = vgparent
				{
					var vgcomp vugu.Builder = c.picker
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("div\x00\x00class\x00row filters")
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
					vgn = markup.Element("button\x00\x00data-inkling\x00starter")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-pressed", pressed(starter.Weights == c.weights()))
					vgn.SetInnerHTML(tr(starter.Name))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.setWeights(starter.Weights) })
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00sliding")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			{
				var vgcomp vugu.Builder = c.picture
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("div\x00\x00class\x00editor\x00role\x00group")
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
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.fieldClass(i))
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("input\x00\x00type\x00number\x00step\x00any\x00placeholder\x000\x00data-inkling\x00filter-weight")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-label", c.fieldLabel(i))
						{
							b, err := vjson.Marshal(c.fieldText(i))
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
						}
						markup.On(vgn, "focus", func(event vugu.DOMEvent) { c.chooseField(i) })
						markup.On(vgn, "input", func(event vugu.DOMEvent) { c.typeWeight(i, event) })
					}
				}
				vgn = markup.Element("button\x00\x00data-inkling\x00weight-down")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Lower the chosen weight"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.stepWeight(-1) })
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "−"}
					vgparent.AppendChild(vgn)
				}
				vgn = markup.Element("button\x00\x00data-inkling\x00weight-up")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Raise the chosen weight"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.stepWeight(1) })
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "+"}
					vgparent.AppendChild(vgn)
				}
			}
		}
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Point at any map to move the filter. Blue is above zero, and orange below."))
		vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00filter-note\x00aria-live\x00polite")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.explorer.Note())
		vgn = markup.Element("p\x00\x00class\x00unseen\x00data-inkling\x00filter-working\x00aria-live\x00polite")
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
			vgn = markup.Component(vgout, vgcomp)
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
