// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package curve

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/curve"
import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Figure) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00stack curve")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			var vgcomp vugu.Builder = c.output
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		{
			var vgcomp vugu.Builder = c.parts
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00knobs")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("label\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("shape"))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Target"))
				vgn = markup.Element("select\x00\x00data-inkling\x00shape")
				vgparent.AppendChild(vgn)
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.pick(widget.ValueOf(event)) })
				{
					vgparent := vgn
					_ = vgparent
					for vgiterkeyt, shape := range c.shapes() {
						var vgiterkey interface{} = vgiterkeyt
						_ = vgiterkey
						shape := shape
						_ = shape
						vgn = markup.Element("option\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("value", shape)
						{
							b, err := vjson.Marshal(shape == c.fit.Shape())
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(tr(shapeNames[shape]))
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("label\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("activation"))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Activation"))
				vgn = markup.Element("select\x00\x00data-inkling\x00activation")
				vgparent.AppendChild(vgn)
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setActivation(widget.ValueOf(event)) })
				{
					vgparent := vgn
					_ = vgparent
					for vgiterkeyt, name := range curve.Activations {
						var vgiterkey interface{} = vgiterkeyt
						_ = vgiterkey
						name := name
						_ = name
						vgn = markup.Element("option\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("value", name)
						{
							b, err := vjson.Marshal(name == c.fit.Design().Activation)
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(name)
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("label\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("neurons"))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Neurons"))
				vgn = markup.Element("b\x00\x00aria-hidden\x00true")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.fit.Design().Neurons)
				vgn = markup.Element("input\x00\x00type\x00range\x00data-inkling\x00neurons\x00min\x001")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("max", curve.MostNeurons)
				{
					b, err := vjson.Marshal(fmt.Sprint(c.fit.Design().Neurons))
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setNeurons(widget.ValueOf(event)) })
			}
			vgn = markup.Element("p\x00\x00class\x00score\x00aria-atomic\x00true")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-live", c.liveness())
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Error (RMS)"))
				vgn = markup.Element("b\x00\x00data-inkling\x00error")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.errorText())
			}
		}
		vgn = markup.Element("div\x00\x00class\x00closing")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00upshot legend\x00data-inkling\x00note")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-live", c.liveness())
			vgn.SetInnerHTML(c.fit.Note())
			vgn = markup.Element("button\x00\x00class\x00primary\x00data-inkling\x00play")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.playLabel())
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.toggle() })
			vgn = markup.Element("button\x00\x00data-inkling\x00reset")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Reset"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.reset() })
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
