// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package diagram

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Diagram) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card diagram\x00data-inkling\x00network")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00play-forward")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-pressed", fmt.Sprint(!c.goesBackward()))
			vgn.AddAttrInterface("disabled", c.subject.Blank())
			vgn.SetInnerHTML(tr("Play forward"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.play(false) })
			vgn = markup.Element("button\x00\x00data-inkling\x00play-backward")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.goesBackward()))
			vgn.AddAttrInterface("disabled", c.subject.Blank())
			vgn.SetInnerHTML(tr("Play backward"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.play(true) })
			vgn = markup.Element("label\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.goesBackward())
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("target"))
				vgn = markup.Element("select\x00\x00data-inkling\x00diagram-target")
				vgparent.AppendChild(vgn)
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setTarget(widget.ValueOf(event)) })
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: " "}
					vgparent.AppendChild(vgn)
					for label, name := range c.targets() {
						var vgiterkey interface{} = label
						_ = vgiterkey
						label := label
						_ = label
						name := name
						_ = name
						vgn = markup.Element("option\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("value", label)
						{
							b, err := vjson.Marshal(label == c.target())
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(name)
					}
				}
			}
			vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00diagram-key")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.key())
		}
		{
			var vgcomp vugu.Builder = c.canvas
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		{
			var vgcomp vugu.Builder = c.neuron
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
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
