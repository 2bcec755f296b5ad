// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package toolbar

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

func (c *Toolbar) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00toolbar")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("button\x00\x00data-inkling\x00save-picture")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("data-close", tr("Close"))
		vgn.AddAttrInterface("hidden", c.NoSave)
		vgn.SetInnerHTML(tr("Save image"))
		markup.On(vgn, "click", func(event vugu.DOMEvent) { c.use("save") })
		vgn = markup.Element("button\x00\x00data-inkling\x00present")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.NoPresent)
		markup.On(vgn, "click", func(event vugu.DOMEvent) { c.use("present") })
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Present"))
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Exit"))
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
