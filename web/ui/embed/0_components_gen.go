// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package embed

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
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
	vgn = markup.Element("section\x00\x00class\x00card stack snippets\x00data-inkling\x00snippets")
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
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("p\x00\x00class\x00quiet")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", s.Code == "")
				vgn.SetInnerHTML(s.About())
				vgn = markup.Element("button\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", !c.canCopy(s))
				vgn.SetInnerHTML(c.copyLabel(s))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.copy(s) })
				vgn = markup.Element("code\x00\x00class\x00code")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("data-inkling", "embed-"+s.Kind)
				vgn.AddAttrInterface("hidden", s.Code == "")
				vgn.SetInnerHTML(s.Code)
				for vgiterkeyt, note := range s.Notes {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					note := note
					_ = note
					vgn = markup.Element("p\x00\x00class\x00notice")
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
