// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package panel

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

func (c *Layers) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00layer-chooser\x00role\x00group\x00data-inkling\x00layers-chooser")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Layers"))
	{
		vgparent := vgn
		_ = vgparent
		for i, name := range c.Names {
			var vgiterkey interface{} = i
			_ = vgiterkey
			i := i
			_ = i
			name := name
			_ = name
			vgn = markup.Element("button\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-pressed", fmt.Sprint(i == c.Chosen))
			vgn.SetInnerHTML(name)
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Choose(i) })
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
