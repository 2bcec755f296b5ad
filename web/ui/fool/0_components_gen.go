// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package fool

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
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
	vgn = markup.Element("div\x00\x00class\x00card stack fool\x00data-inkling\x00fool")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00row\x00role\x00group")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Make it read"))
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00class\x00heading")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Make it read"))
			if c.hasButtons() {
				vgn = markup.Element("div\x00\x00class\x00wrong-answers")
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
						vgn = markup.Element("button\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(choice.chosen))
						vgn.AddAttrInterface("data-inkling", fmt.Sprint("wrong-", label))
						vgn.AddAttrInterface("disabled", choice.given)
						vgn.SetInnerHTML(choice.name)
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.setTarget(label) })
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
			if !c.hasButtons() {
				vgn = markup.Element("select\x00\x00data-inkling\x00wrong")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Make it read"))
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.selectTarget(widget.ValueOf(event)) })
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
						vgn = markup.Element("option\x00")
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
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("label\x00\x00class\x00amount")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("How much"))
				vgn = markup.Element("input\x00\x00type\x00range\x00data-inkling\x00amount\x00step\x005")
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
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setPercent(widget.ValueOf(event)) })
				vgn = markup.Element("b\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.percent())
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00to-pad")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.canSend())
			vgn.SetInnerHTML(tr("Put the result on the pad"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.send() })
		}
		vgn = markup.Element("div\x00\x00class\x00outcome")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00legend\x00data-inkling\x00fooled\x00role\x00status")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.outcome())
			vgn = markup.Element("p\x00\x00class\x00quiet")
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
