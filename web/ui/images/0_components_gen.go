// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package images

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Chooser) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00stack chooser")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00heading")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Images"))
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00mnist")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.isMNIST()))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Images.OpenURL("") })
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "MNIST"}
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("label\x00\x00class\x00button")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Files…"))
				vgn = markup.Element("input\x00\x00class\x00unseen\x00data-inkling\x00open-data\x00type\x00file\x00multiple\x00")
				vgparent.AppendChild(vgn)
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.Images.OpenFiles("open-data", false) })
			}
			vgn = markup.Element("label\x00\x00class\x00button")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Folder…"))
				vgn = markup.Element("input\x00\x00class\x00unseen\x00data-inkling\x00open-folder\x00type\x00file\x00webkitdirectory\x00")
				vgparent.AppendChild(vgn)
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.Images.OpenFiles("open-folder", true) })
			}
			{
				vgcompKey := vugu.MakeCompKey(0x77C19755602BE3D^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Address)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(widget.Address)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Hook = "data"
				vgcomp.Label = tr("or the URL of images")
				vgcomp.Open = c.Images.OpenURL
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("p\x00\x00class\x00quiet sentences")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00role\x00status\x00data-inkling\x00data-status")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(status(c.Images))
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr(kinds))
		}
		vgn = markup.Element("p\x00\x00class\x00classes\x00data-inkling\x00data-classes")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.classes() == "")
		vgn.SetInnerHTML(c.classes())
		vgn = markup.Element("p\x00\x00class\x00notice\x00role\x00status\x00data-inkling\x00data-notes")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.notes() == "")
		vgn.SetInnerHTML(c.notes())
		{
			vgcompKey := vugu.MakeCompKey(0xF414FBC4A138187B^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.Images.Err
			vgcomp.Retry = c.Images.Retry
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

func (c *Supplier) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00quiet\x00role\x00status")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.Images.Busy)
		vgn.SetInnerHTML(status(c.Images))
		{
			vgcompKey := vugu.MakeCompKey(0x9D0BBE155B9F1797^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.Images.Err
			vgcomp.Retry = c.Images.Retry
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.Images.Missing())
		{
			vgparent := vgn
			_ = vgparent
			{
				var vgcomp vugu.Builder = c.Body
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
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
