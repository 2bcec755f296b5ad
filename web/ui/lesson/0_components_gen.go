// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package lesson

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Equations) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00stack equations")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		for vgiterkeyt, equation := range c.Equations {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			equation := equation
			_ = equation
			vgn = markup.Element("div\x00\x00class\x00equation")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, matrix := range equation {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					matrix := matrix
					_ = matrix
					vgn = markup.Element("div\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(matrix.Sign)
						vgn = markup.Element("figure\x00")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = markup.Element("div\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("class", matrixClass(matrix))
							{
								vgparent := vgn
								_ = vgparent
								for vgiterkeyt, entry := range matrix.Values {
									var vgiterkey interface{} = vgiterkeyt
									_ = vgiterkey
									entry := entry
									_ = entry
									vgn = markup.Element("span\x00")
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(entryText(entry))
								}
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
								vgparent.AppendChild(vgn)
							}
							vgn = markup.Element("figcaption\x00")
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = markup.Element("i\x00")
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(matrix.Name)
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: " "}
								vgparent.AppendChild(vgn)
								vgn = markup.Element("span\x00\x00class\x00quiet")
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(shapeText(matrix))
							}
						}
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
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

func (c *Gallery) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00stack\x00data-inkling\x00data")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			vgcompKey := vugu.MakeCompKey(0x8606AD1C4CC44563^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.err
			vgcomp.Retry = c.Start
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		{
			vgcompKey := vugu.MakeCompKey(0x635B84CAC9BCECD6^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.unknown
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		if !c.hasMenu() {
			vgn = markup.Element("div\x00\x00class\x00row digits")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("digit"))
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, choice := range c.choices() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					choice := choice
					_ = choice
					vgn = markup.Element("button\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-pressed", fmt.Sprint(choice.chosen))
					vgn.AddAttrInterface("data-inkling", fmt.Sprint("digit-", choice.label))
					vgn.SetInnerHTML(choice.name)
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.choose(choice.label) })
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		if c.hasMenu() {
			vgn = markup.Element("label\x00\x00class\x00field")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("digit"))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Class"))
				vgn = markup.Element("select\x00\x00data-inkling\x00class")
				vgparent.AppendChild(vgn)
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.chooseFromMenu(widget.ValueOf(event)) })
				{
					vgparent := vgn
					_ = vgparent
					for vgiterkeyt, choice := range c.choices() {
						var vgiterkey interface{} = vgiterkeyt
						_ = vgiterkey
						choice := choice
						_ = choice
						vgn = markup.Element("option\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("value", choice.label)
						{
							b, err := vjson.Marshal(choice.chosen)
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(choice.name)
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
		}
		vgn = markup.Element("div\x00\x00class\x00gallery")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("ul\x00\x00class\x00thumbnails")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, image := range c.album.OnPage() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					image := image
					_ = image
					vgn = markup.Element("li\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						{
							vgcompKey := vugu.MakeCompKey(0x4A5F29FB647832A1^vgin.CurrentPositionHash(), vgiterkey)
							// ask BuildEnv for prior instance of this specific component
							vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
							if vgcomp == nil {
								// create new one if needed
								vgcomp = new(widget.Pixels)
								vgin.BuildEnv.WireComponent(vgcomp)
							}
							vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
							vgcomp.Bitmap = c.album.Picture(image)
							vgn = markup.Component(vgout, vgcomp)
							vgparent.AppendChild(vgn)
						}
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("title", c.caption(image))
						vgn.SetInnerHTML(c.caption(image))
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("figure\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				{
					vgcompKey := vugu.MakeCompKey(0x276313BE1CF4D665^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(widget.Pixels)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Bitmap = c.average
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
				vgn = markup.Element("figcaption\x00\x00class\x00quiet")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Their average"))
			}
		}
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			{
				vgcompKey := vugu.MakeCompKey(0x51E98F18B367FE0E^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pager)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(widget.Pager)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Album = &c.album
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("p\x00\x00class\x00quiet\x00role\x00status\x00data-inkling\x00listed")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.status())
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

func (c *ToyView) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00stack toy\x00data-inkling\x00toy")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			vgcompKey := vugu.MakeCompKey(0xEBE880040FF2FE5A^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.err
			vgcomp.Retry = c.Start
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00scene")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			if c.scene.Wiring != nil {
				{
					vgcompKey := vugu.MakeCompKey(0xAE34484444539F66^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Wiring)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(Wiring)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Wiring = c.scene.Wiring
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			for vgiterkeyt, chart := range c.scene.Charts {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				chart := chart
				_ = chart
				vgn = markup.Element("div\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					{
						vgcompKey := vugu.MakeCompKey(0x3D46BA830F8A6F95^vgin.CurrentPositionHash(), vgiterkey)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Chart)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(widget.Chart)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Chart = &chart
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
			if c.scene.Table != nil {
				vgn = markup.Element("table\x00\x00data-inkling\x00table")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("thead\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("tr\x00")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							for vgiterkeyt, heading := range c.scene.Table[0] {
								var vgiterkey interface{} = vgiterkeyt
								_ = vgiterkey
								heading := heading
								_ = heading
								vgn = markup.Element("th\x00\x00scope\x00col")
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(heading)
							}
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
							vgparent.AppendChild(vgn)
						}
					}
					vgn = markup.Element("tbody\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						for vgiterkeyt, row := range c.scene.Table[1:] {
							var vgiterkey interface{} = vgiterkeyt
							_ = vgiterkey
							row := row
							_ = row
							vgn = markup.Element("tr\x00")
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								for vgiterkeyt, cell := range row {
									var vgiterkey interface{} = vgiterkeyt
									_ = vgiterkey
									cell := cell
									_ = cell
									vgn = markup.Element("td\x00")
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(cell)
								}
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
								vgparent.AppendChild(vgn)
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
				}
			}
			if c.scene.Equations != nil {
				{
					vgcompKey := vugu.MakeCompKey(0x8423834E278F0E19^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Equations)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(Equations)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Equations = c.scene.Equations
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00closing")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00upshot legend\x00role\x00status\x00data-inkling\x00note")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.scene.Note)
			vgn = markup.Element("button\x00\x00data-inkling\x00reset")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Reset"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.reset() })
		}
		vgn = markup.Element("div\x00\x00class\x00knobs")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for i, knob := range c.shownKnobs {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				knob := knob
				_ = knob
				vgn = markup.Element("label\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", !c.attributes.Allows(knob.Name))
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr(knob.Label))
					vgn = markup.Element("b\x00\x00aria-hidden\x00true")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(knobText(knob))
					vgn = markup.Element("input\x00\x00type\x00range")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("data-inkling", knob.Name)
					vgn.AddAttrInterface("max", fmt.Sprint(knob.Max))
					vgn.AddAttrInterface("min", fmt.Sprint(knob.Min))
					vgn.AddAttrInterface("step", fmt.Sprint(knob.Step))
					{
						b, err := vjson.Marshal(fmt.Sprint(knob.Value))
						if err != nil {
							panic(err)
						}
						vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
					}
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.turn(i, widget.ValueOf(event)) })
					markup.On(vgn, "pointerdown", func(event vugu.DOMEvent) { c.pointing = true })
					markup.On(vgn, "keydown", func(event vugu.DOMEvent) { c.pointing = false })
					markup.On(vgn, "pointerup", func(event vugu.DOMEvent) { c.release(i, widget.ValueOf(event)) })
				}
			}
			vgn = markup.Element("button\x00\x00class\x00primary\x00data-inkling\x00play")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.Ready())
			vgn.AddAttrInterface("hidden", c.button() == "")
			vgn.SetInnerHTML(c.button())
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.play(prefersStillness()) })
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

func (c *Wiring) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("svg\x00svg\x00class\x00wiring\x00role\x00img")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("The neurons and their weights"))
	vgn.AddAttrInterface("viewBox", c.viewBox())
	{
		vgparent := vgn
		_ = vgparent
		for vgiterkeyt, wire := range c.Wires {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			wire := wire
			_ = wire
			vgn = markup.Element("g\x00svg")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("line\x00svg")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("class", wireClass(wire))
				vgn.AddAttrInterface("stroke-width", wire.Width)
				vgn.AddAttrInterface("x1", wire.From.X)
				vgn.AddAttrInterface("x2", wire.To.X)
				vgn.AddAttrInterface("y1", wire.From.Y)
				vgn.AddAttrInterface("y2", wire.To.Y)
				vgn = markup.Element("text\x00svg\x00dy\x00-14")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("x", (wire.From.X+wire.To.X)/2)
				vgn.AddAttrInterface("y", (wire.From.Y+wire.To.Y)/2)
				vgn.SetInnerHTML(wire.Text)
			}
		}
		for vgiterkeyt, node := range c.Nodes {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			node := node
			_ = node
			vgn = markup.Element("g\x00svg")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("transform", fmt.Sprintf("translate(%d %d)", node.X, node.Y))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("circle\x00svg")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("r", node.Radius)
				vgn = markup.Element("circle\x00svg\x00class\x00glow")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("opacity", node.Glow)
				vgn.AddAttrInterface("r", node.Radius)
				vgn = markup.Element("text\x00svg\x00dy\x004")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(node.Text)
				vgn = markup.Element("text\x00svg\x00class\x00under-node")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("dy", node.Radius+16)
				vgn.SetInnerHTML(node.Under)
			}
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
