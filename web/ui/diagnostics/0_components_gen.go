// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package diagnostics

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Fold) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00diagnostics")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", !c.shown())
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.Offered)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00class\x00fold\x00data-inkling\x00diagnostics")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-expanded", fmt.Sprint(c.Open))
			vgn.SetInnerHTML(c.title())
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.toggle() })
		}
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.Open || c.run != nil)
		vgn.SetInnerHTML(tr("Press Train to see each layer’s gradient, weights and activations."))
		if c.run != nil {
			vgn = markup.Element("div\x00\x00class\x00parts")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("div\x00\x00data-inkling\x00gradient-chart")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					if c.showsChart() {
						{
							vgcompKey := vugu.MakeCompKey(0xD889C96AB217120B^vgin.CurrentPositionHash(), vgiterkey)
							// ask BuildEnv for prior instance of this specific component
							vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Chart)
							if vgcomp == nil {
								// create new one if needed
								vgcomp = new(widget.Chart)
								vgin.BuildEnv.WireComponent(vgcomp)
							}
							vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
							vgcomp.Chart = c.gradients
							vgn = markup.Component(vgout, vgcomp)
							vgparent.AppendChild(vgn)
						}
					}
					vgn = markup.Element("p\x00\x00class\x00legend\x00data-inkling\x00gradient-ratio")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("data-ratio", c.ratio())
					vgn.SetInnerHTML(c.comparison())
				}
				vgn = markup.Element("div\x00\x00data-inkling\x00layer-table")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					{
						vgcompKey := vugu.MakeCompKey(0xF80C6A8B3A0B11F8^vgin.CurrentPositionHash(), vgiterkey)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(widget.Problem)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Err = c.profiler.Err
						vgcomp.Retry = c.profiler.Retry
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
					{
						var vgcomp vugu.Builder = c.table
						if vgcomp != nil {
							vgin.BuildEnv.WireComponent(vgcomp)
							vgn = markup.Component(vgout, vgcomp)
							vgparent.AppendChild(vgn)
						}
					}
					vgn = markup.Element("p\x00\x00class\x00quiet legend")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.caption())
				}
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
