// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package neuron

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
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
	vgn = markup.Element("div\x00\x00class\x00arithmetic\x00data-inkling\x00neuron")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			var vgcomp vugu.Builder = c.working
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00heading legend\x00data-inkling\x00neuron-name\x00aria-live\x00polite")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.Title())
			vgn = markup.Element("label\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.isInMap())
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Column"))
				vgn = markup.Element("input\x00\x00type\x00range\x00data-inkling\x00place-0")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("max", c.stage().Out.Width-1)
				{
					b, err := vjson.Marshal(fmt.Sprint(c.place().X))
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setColumn(widget.ValueOf(event)) })
			}
			vgn = markup.Element("label\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.isInMap())
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Row"))
				vgn = markup.Element("input\x00\x00type\x00range\x00data-inkling\x00place-1")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("max", c.stage().Out.Height-1)
				{
					b, err := vjson.Marshal(fmt.Sprint(c.place().Y))
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setRow(widget.ValueOf(event)) })
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00switch-off")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", c.isTraining())
			vgn.AddAttrInterface("hidden", !c.canSwitchOff(c.place()))
			vgn.SetInnerHTML(tr("Switch off"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.SwitchOff(c.place()) })
			vgn = markup.Element("button\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("Previous neuron"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Step(-1) })
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "‹"}
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00next-neuron")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("Next neuron"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Step(1) })
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "›"}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("p\x00\x00class\x00legend\x00data-inkling\x00arithmetic")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, equation := range c.equations() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				equation := equation
				_ = equation
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(equation + " ")
			}
			vgn = markup.Element("small\x00\x00class\x00quiet")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.caveat() == "")
			vgn.SetInnerHTML(c.caveat())
		}
		if c.ablation != nil {
			vgn = markup.Element("div\x00\x00class\x00stack")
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
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
				if !c.isScored() {
					vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00unscored")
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
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
				vgn = markup.Element("p\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("button\x00")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr("Switch it on again"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.SwitchOn() })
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
