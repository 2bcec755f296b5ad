// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package lesson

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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack equations"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		for vgiterkeyt, equation := range c.Equations {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			equation := equation
			_ = equation
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "equation"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, matrix := range equation {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					matrix := matrix
					_ = matrix
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(matrix.Sign)
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figure", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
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
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(entryText(entry))
								}
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
								vgparent.AppendChild(vgn)
							}
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figcaption", Attr: []vugu.VGAttribute(nil)}
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "i", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(matrix.Name)
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: " "}
								vgparent.AppendChild(vgn)
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "data"}}}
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		if !c.hasMenu() {
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row digits"}}}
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
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-pressed", fmt.Sprint(choice.chosen))
					vgn.AddAttrInterface("data-inkling", fmt.Sprint("digit-", choice.label))
					vgn.SetInnerHTML(choice.name)
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "click",
						Func:      func(event vugu.DOMEvent) { c.choose(choice.label) },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		if c.hasMenu() {
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "field"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attributes.Allows("digit"))
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Class"))
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "select", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "class"}}}
				vgparent.AppendChild(vgn)
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "input",
					Func:      func(event vugu.DOMEvent) { c.chooseFromMenu(widget.ValueOf(event)) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
				{
					vgparent := vgn
					_ = vgparent
					for vgiterkeyt, choice := range c.choices() {
						var vgiterkey interface{} = vgiterkeyt
						_ = vgiterkey
						choice := choice
						_ = choice
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "option", Attr: []vugu.VGAttribute(nil)}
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
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "gallery"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "ul", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "thumbnails"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, image := range c.album.OnPage() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					image := image
					_ = image
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "li", Attr: []vugu.VGAttribute(nil)}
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
							vgout.Components = append(vgout.Components, vgcomp)
							vgn = &vugu.VGNode{Component: vgcomp}
							vgparent.AppendChild(vgn)
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("title", c.caption(image))
						vgn.SetInnerHTML(c.caption(image))
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figure", Attr: []vugu.VGAttribute(nil)}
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
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figcaption", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Their average"))
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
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
				vgout.Components = append(vgout.Components, vgcomp)
				vgn = &vugu.VGNode{Component: vgcomp}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "status"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "listed"}}}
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack toy"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "toy"}}}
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "scene"}}}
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
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
			}
			for vgiterkeyt, chart := range c.scene.Charts {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				chart := chart
				_ = chart
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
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
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
						vgparent.AppendChild(vgn)
					}
				}
			}
			if c.scene.Table != nil {
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "table", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "table"}}}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "thead", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tr", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							for vgiterkeyt, heading := range c.scene.Table[0] {
								var vgiterkey interface{} = vgiterkeyt
								_ = vgiterkey
								heading := heading
								_ = heading
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute{{Namespace: "", Key: "scope", Val: "col"}}}
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(heading)
							}
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
							vgparent.AppendChild(vgn)
						}
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tbody", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						for vgiterkeyt, row := range c.scene.Table[1:] {
							var vgiterkey interface{} = vgiterkeyt
							_ = vgiterkey
							row := row
							_ = row
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tr", Attr: []vugu.VGAttribute(nil)}
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								for vgiterkeyt, cell := range row {
									var vgiterkey interface{} = vgiterkeyt
									_ = vgiterkey
									cell := cell
									_ = cell
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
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
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "closing"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "upshot legend"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "status"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "note"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.scene.Note)
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "reset"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Reset"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.reset() },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "knobs"}}}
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
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", !c.attributes.Allows(knob.Name))
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr(knob.Label))
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "b", Attr: []vugu.VGAttribute{{Namespace: "", Key: "aria-hidden", Val: "true"}}}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(knobText(knob))
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "type", Val: "range"}}}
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
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "input",
						Func:      func(event vugu.DOMEvent) { c.turn(i, widget.ValueOf(event)) },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "pointerdown",
						Func:      func(event vugu.DOMEvent) { c.pointing = true },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "keydown",
						Func:      func(event vugu.DOMEvent) { c.pointing = false },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "pointerup",
						Func:      func(event vugu.DOMEvent) { c.release(i, widget.ValueOf(event)) },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "primary"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "play"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.Ready())
			vgn.AddAttrInterface("hidden", c.button() == "")
			vgn.SetInnerHTML(c.button())
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.play(prefersStillness()) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "svg", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "wiring"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "img"}}}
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
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "g", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "line", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("class", wireClass(wire))
				vgn.AddAttrInterface("stroke-width", wire.Width)
				vgn.AddAttrInterface("x1", wire.From.X)
				vgn.AddAttrInterface("x2", wire.To.X)
				vgn.AddAttrInterface("y1", wire.From.Y)
				vgn.AddAttrInterface("y2", wire.To.Y)
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute{{Namespace: "", Key: "dy", Val: "-14"}}}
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
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "g", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("transform", fmt.Sprintf("translate(%d %d)", node.X, node.Y))
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "circle", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("r", node.Radius)
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "circle", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "glow"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("opacity", node.Glow)
				vgn.AddAttrInterface("r", node.Radius)
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute{{Namespace: "", Key: "dy", Val: "4"}}}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(node.Text)
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "under-node"}}}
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
