// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package features

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/panel"
import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Features) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card features\x00data-inkling\x00features")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			vgcompKey := vugu.MakeCompKey(0x483BA0AC34F3B33C^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.searcher.err
			vgcomp.Retry = c.searcher.retry
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		{
			vgcompKey := vugu.MakeCompKey(0xEE62939EE6942808^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*panel.Layers)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(panel.Layers)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Choose = c.chooseLayer
			vgcomp.Chosen = c.layerIndex()
			vgcomp.Names = c.names
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00features-pictures")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.searcher.hasImages)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00\x00class\x00features-units")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("div\x00\x00class\x00row")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("p\x00\x00class\x00upshot\x00data-inkling\x00unit-count")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.heading())
					vgn = markup.Element("span\x00\x00class\x00row")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", c.hasOnePage())
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("button\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-label", tr("Previous page"))
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.turn(false) })
						{
							vgparent := vgn
							_ = vgparent
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "‹"}
							vgparent.AppendChild(vgn)
						}
						vgn = markup.Element("button\x00\x00data-inkling\x00next-page")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-label", tr("Next page"))
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.turn(true) })
						{
							vgparent := vgn
							_ = vgparent
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "›"}
							vgparent.AppendChild(vgn)
						}
					}
					vgn = markup.Element("button\x00\x00data-inkling\x00means")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.choice.Means))
					vgn.SetInnerHTML(tr("Show means"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.toggleMeans() })
				}
				{
					var vgcomp vugu.Builder = &c.overview
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
			{
				var vgcomp vugu.Builder = &c.detail
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("p\x00\x00class\x00unseen\x00data-inkling\x00unit-text")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-live", c.liveness())
			vgn.SetInnerHTML(c.text())
		}
		vgn = markup.Element("p\x00\x00class\x00quiet\x00role\x00status\x00data-inkling\x00searched")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.status())
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger
