// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package plane

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Buttons) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00role\x00group")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", c.Name)
	vgn.AddAttrInterface("class", "buttons "+c.Class)
	vgn.AddAttrInterface("hidden", len(c.List) == 0)
	{
		vgparent := vgn
		_ = vgparent
		for vgiterkeyt, b := range c.List {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			b := b
			_ = b
			vgn = markup.Element("button\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", b.name)
			vgn.AddAttrInterface("aria-pressed", b.pressed)
			vgn.AddAttrInterface("data-inkling", b.hook)
			vgn.AddAttrInterface("disabled", b.disabled)
			vgn.SetInnerHTML(b.text)
			markup.On(vgn, "click", func(event vugu.DOMEvent) { b.press() })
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

func (c *Figure) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00plane\x00data-inkling\x00plane")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00plane-top")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			{
				vgcompKey := vugu.MakeCompKey(0xD69AF62F29676F42^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Buttons)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(Buttons)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.List = c.transport()
				vgcomp.Name = tr("Training")
				vgcomp.Class = "transport"
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
			{
				vgcompKey := vugu.MakeCompKey(0x643A4E7135A8DB97^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Buttons)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(Buttons)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.List = c.sets()
				vgcomp.Name = tr("Points")
				vgcomp.Class = "joined"
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00plane-stage")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00\x00class\x00plane-wiring")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("div\x00\x00class\x00depth")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					{
						vgcompKey := vugu.MakeCompKey(0xF892801379FFDCBD^vgin.CurrentPositionHash(), vgiterkey)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Buttons)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(Buttons)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.List = c.layerStepper()
						vgcomp.Name = tr("Layers")
						vgcomp.Class = "joined stepper"
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("span\x00\x00data-inkling\x00depth")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.layersText())
				}
				{
					var vgcomp vugu.Builder = c.network
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
				vgn = markup.Element("div\x00\x00class\x00widths")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					for layer := range c.player.Layers {
						var vgiterkey interface{} = layer
						_ = vgiterkey
						layer := layer
						_ = layer
						vgn = markup.Element("div\x00")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							{
								vgcompKey := vugu.MakeCompKey(0x4AC8BF5D0F71607B^vgin.CurrentPositionHash(), vgiterkey)
								// ask BuildEnv for prior instance of this specific component
								vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Buttons)
								if vgcomp == nil {
									// create new one if needed
									vgcomp = new(Buttons)
									vgin.BuildEnv.WireComponent(vgcomp)
								}
								vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
								vgcomp.List = c.neuronStepper(layer)
								vgcomp.Name = tr("Neurons")
								vgcomp.Class = "joined stepper"
								vgn = markup.Component(vgout, vgcomp)
								vgparent.AppendChild(vgn)
							}
						}
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
			{
				var vgcomp vugu.Builder = c.picture
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			{
				vgcompKey := vugu.MakeCompKey(0xE17EF81B5A438DC^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Buttons)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(Buttons)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.List = c.tools()
				vgcomp.Name = tr("By hand")
				vgcomp.Class = "joined placing"
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
			{
				var vgcomp vugu.Builder = c.progress
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
		}
		vgn = markup.Element("div\x00\x00class\x00plane-foot")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00upshot\x00role\x00status\x00data-inkling\x00note")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.player.Note())
			vgn = markup.Element("button\x00\x00data-inkling\x00more")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-expanded", fmt.Sprint(c.unfolded))
			vgn.AddAttrInterface("hidden", c.attributes.Limited())
			vgn.SetInnerHTML(tr("Settings"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.unfolded = !c.unfolded })
		}
		vgn = markup.Element("p\x00\x00class\x00unseen\x00aria-live\x00polite\x00data-inkling\x00shown")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.player.Title())
		vgn = markup.Element("div\x00\x00class\x00plane-settings")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.folded() || !c.hasSettings())
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, m := range c.menus() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				m := m
				_ = m
				vgn = markup.Element("label\x00\x00class\x00field")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr(m.label))
					vgn = markup.Element("select\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("data-inkling", m.name)
					vgn.AddAttrInterface("disabled", !c.player.Matters(m.name))
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.choose(m.name, widget.ValueOf(event)) })
					{
						vgparent := vgn
						_ = vgparent
						for vgiterkeyt, value := range c.player.Menu(m.name) {
							var vgiterkey interface{} = vgiterkeyt
							_ = vgiterkey
							value := value
							_ = value
							vgn = markup.Element("option\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("value", value)
							{
								b, err := vjson.Marshal(value == c.player.Text(m.name))
								if err != nil {
									panic(err)
								}
								vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
							}
							vgn.SetInnerHTML(value)
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
				}
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00new-points")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("seed"))
			vgn.SetInnerHTML(tr("New points"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.newPoints() })
			vgn = markup.Element("div\x00\x00class\x00field inputs")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("features"))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Inputs"))
				{
					vgcompKey := vugu.MakeCompKey(0xD187A7E5061B79A4^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Buttons)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(Buttons)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.List = c.features()
					vgcomp.Name = tr("Inputs")
					vgcomp.Class = "joined"
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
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
