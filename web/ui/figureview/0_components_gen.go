// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package figureview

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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "main", Attr: []vugu.VGAttribute{{Namespace: "", Key: "id", Val: "app"}}}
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "notice error"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "alert"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "bad-attribute"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.failure == nil)
		vgn.SetInnerHTML(words.Error(c.failure))
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "notice"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "status"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "waiting"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.waiting())
		vgn.SetInnerHTML(tr("This figure shows the network that you train in another. Press Train there first."))
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "pad-part"}}}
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
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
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
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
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
