// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package mapview

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import (
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

func (c *View) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card map\x00data-inkling\x00map")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-busy", fmt.Sprint(c.busy()))
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00map-controls")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.scored)
		{
			vgparent := vgn
			_ = vgparent
			{
				vgcompKey := vugu.MakeCompKey(0x5E348ABF9EAE9090^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*panel.Layers)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(panel.Layers)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Choose = c.choose
				vgcomp.Chosen = c.choice.Stop
				vgcomp.Names = c.stopNames()
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00map-pictures")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.choice.Pictures))
			vgn.SetInnerHTML(tr("Show pictures"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.togglePictures() })
		}
		{
			vgcompKey := vugu.MakeCompKey(0xB0F40F87C711A5A3^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.problem()
			vgcomp.Retry = c.mapper.Retry
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.hasPlot())
		{
			vgparent := vgn
			_ = vgparent
			{
				var vgcomp vugu.Builder = c.canvas
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("p\x00\x00class\x00upshot\x00data-inkling\x00map-purity")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.upshot())
		vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00map-legend")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.hasPlot())
		vgn.SetInnerHTML(c.legend())
		vgn = markup.Element("p\x00\x00class\x00unseen\x00role\x00status\x00data-inkling\x00map-picked")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.spoken)
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger
