// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package canvas

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

func (c *Canvas) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("inkling-canvas\x00")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", c.Label())
	vgn.AddAttrInterface("class", c.Class)
	vgn.AddAttrInterface("data-inkling", c.Hook)
	vgn.AddAttrInterface("role", c.role())
	vgn.AddAttrInterface("tabindex", c.tabIndex())
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.attach(value) })
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger
