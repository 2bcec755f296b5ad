// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package figureview

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/toolbar"
import "github.com/inkling-nn/inkling/web/ui/widget"
import "github.com/inkling-nn/inkling/web/words"

func (c *Figure) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("main\x00\x00id\x00app")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("class", c.class())
	{
		vgparent := vgn
		_ = vgparent
		{
			vgcompKey := vugu.MakeCompKey(0xD7AB0361E56F8A60^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.problem()
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("p\x00\x00class\x00notice error\x00role\x00alert\x00data-inkling\x00bad-attribute")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.failure == nil)
		vgn.SetInnerHTML(words.Error(c.failure))
		vgn = markup.Element("p\x00\x00class\x00notice\x00role\x00status\x00data-inkling\x00waiting")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.waiting())
		vgn.SetInnerHTML(tr("This figure shows the network that you train in another. Press Train there first."))
		vgn = markup.Element("div\x00\x00class\x00pad-part")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsPad())
		{
			vgparent := vgn
			_ = vgparent
			if c.hasPad() {
				{
					var vgcomp vugu.Builder = c.reader
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		{
			vgcompKey := vugu.MakeCompKey(0x7003BEB0AC0EA4D0^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.hiddenPadErr()
			vgcomp.Retry = c.reader.Read
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsBody())
		{
			vgparent := vgn
			_ = vgparent
			if c.body != nil {
				{
					var vgcomp vugu.Builder = c.body
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		{
			vgcompKey := vugu.MakeCompKey(0xAC6A2328877B300F^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*toolbar.Toolbar)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(toolbar.Toolbar)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Hub = c.hub
			vgcomp.NoPresent = !c.offers("present")
			vgcomp.NoSave = !c.offers("save")
			vgcomp.Page = c.page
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
