// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package inside

import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Backprop) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "backprop"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for i, stage := range learningStages() {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				stage := stage
				_ = stage
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.isAt(i)))
				vgn.AddAttrInterface("data-inkling", fmt.Sprint("stage-", i))
				vgn.SetInnerHTML(stage.numberedName(i))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.turnTo(i) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Teach it that this is"))
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "select", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "target"}}}
			vgparent.AppendChild(vgn)
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "input",
				Func:      func(event vugu.DOMEvent) { c.setTarget(widget.ValueOf(event)) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			{
				vgparent := vgn
				_ = vgparent
				for label, choice := range c.targets() {
					var vgiterkey interface{} = label
					_ = vgiterkey
					label := label
					_ = label
					choice := choice
					_ = choice
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "option", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("value", label)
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
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.hint())
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr(c.stage().idea))
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "formula"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.equation())
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "ol", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "anatomy"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "working"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, line := range c.lines {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				line := line
				_ = line
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "li", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(line.name)
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "b", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "numbers"}}}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(line.size)
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "numbers"}}}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(line.text)
						if line.mosaic != nil {
							{
								vgcompKey := vugu.MakeCompKey(0xA371F3DE1D78343E^vgin.CurrentPositionHash(), vgiterkey)
								// ask BuildEnv for prior instance of this specific component
								vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Tiles)
								if vgcomp == nil {
									// create new one if needed
									vgcomp = new(widget.Tiles)
									vgin.BuildEnv.WireComponent(vgcomp)
								}
								vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
								vgcomp.Label = line.name
								vgcomp.Mosaic = line.mosaic
								vgout.Components = append(vgout.Components, vgcomp)
								vgn = &vugu.VGNode{Component: vgcomp}
								vgparent.AppendChild(vgn)
							}
						}
					}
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

func (c *Evidence) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "evidence"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.legend())
		if c.maps != nil {
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "ul", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("class", c.class())
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, m := range c.maps {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					m := m
					_ = m
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "li", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						{
							vgcompKey := vugu.MakeCompKey(0x9513AF6DE0F9878^vgin.CurrentPositionHash(), vgiterkey)
							// ask BuildEnv for prior instance of this specific component
							vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Tiles)
							if vgcomp == nil {
								// create new one if needed
								vgcomp = new(widget.Tiles)
								vgin.BuildEnv.WireComponent(vgcomp)
							}
							vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
							vgcomp.Label = m.label()
							vgcomp.Mosaic = m.mosaic
							vgout.Components = append(vgout.Components, vgcomp)
							vgn = &vugu.VGNode{Component: vgcomp}
							vgparent.AppendChild(vgn)
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "b", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("title", m.name)
						vgn.SetInnerHTML(m.name)
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: " "}
						vgparent.AppendChild(vgn)
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(m.percent())
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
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

func (c *Framing) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "framing"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.legend())
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "framing"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			{
				vgcompKey := vugu.MakeCompKey(0x25BCE0B2D84BEBCD^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(widget.Pixels)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Bitmap = c.seen
				vgcomp.Label = tr("What the network sees")
				vgout.Components = append(vgout.Components, vgcomp)
				vgn = &vugu.VGNode{Component: vgcomp}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, step := range c.switches() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					step := step
					_ = step
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(*step.on))
						vgn.AddAttrInterface("data-inkling", step.hook)
						vgn.SetInnerHTML(tr(step.label))
						vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
							EventType: "click",
							Func:      func(event vugu.DOMEvent) { c.flip(step) },
							// TODO: implement capture, etc. mostly need to decide syntax
						})
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(tr(step.effect))
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "upshot"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "status"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "framed"}}}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.verdict())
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

func (c *Mistakes) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "mistakes"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			vgcompKey := vugu.MakeCompKey(0x701ECD3616461629^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.problem()
			vgcomp.Retry = c.retry
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "status"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.status())
		if c.matrix != nil {
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "mistakes"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				if c.hasMany() {
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "ol", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "confusions"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("The most frequent confusions"))
					{
						vgparent := vgn
						_ = vgparent
						for vgiterkeyt, cell := range c.matrix.commonest() {
							var vgiterkey interface{} = vgiterkeyt
							_ = vgiterkey
							cell := cell
							_ = cell
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "li", Attr: []vugu.VGAttribute(nil)}
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(cell.filter())))
								vgn.AddAttrInterface("data-inkling", cell.hook())
								vgn.AddAttrInterface("title", cell.description())
								vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
									EventType: "click",
									Func:      func(event vugu.DOMEvent) { c.list(cell.filter()) },
									// TODO: implement capture, etc. mostly need to decide syntax
								})
								{
									vgparent := vgn
									_ = vgparent
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(cell.labelName)
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "i", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(vugu.HTML("→"))
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(cell.readName)
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "b", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(cell.text())
								}
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
				}
				if !c.hasMany() {
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "table", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Confusion matrix"))
					vgn.AddAttrInterface("class", c.class("confusion"))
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
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(vugu.HTML(""))
								for vgiterkeyt, name := range c.matrix.names {
									var vgiterkey interface{} = vgiterkeyt
									_ = vgiterkey
									name := name
									_ = name
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute{{Namespace: "", Key: "scope", Val: "col"}}}
									vgparent.AppendChild(vgn)
									vgn.AddAttrInterface("title", name)
									{
										vgparent := vgn
										_ = vgparent
										vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
										vgparent.AppendChild(vgn)
										vgn.SetInnerHTML(name)
									}
								}
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tbody", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							for label, name := range c.matrix.names {
								var vgiterkey interface{} = label
								_ = vgiterkey
								label := label
								_ = label
								name := name
								_ = name
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tr", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								{
									vgparent := vgn
									_ = vgparent
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute{{Namespace: "", Key: "scope", Val: "row"}}}
									vgparent.AppendChild(vgn)
									vgn.AddAttrInterface("title", name)
									vgn.SetInnerHTML(name)
									for vgiterkeyt, cell := range c.matrix.row(label) {
										var vgiterkey interface{} = vgiterkeyt
										_ = vgiterkey
										cell := cell
										_ = cell
										vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
										vgparent.AppendChild(vgn)
										{
											vgparent := vgn
											_ = vgparent
											vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
											vgparent.AppendChild(vgn)
											vgn.AddAttrInterface("aria-label", cell.description())
											vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(cell.filter())))
											vgn.AddAttrInterface("class", cell.class())
											vgn.AddAttrInterface("data-inkling", cell.hook())
											vgn.AddAttrInterface("disabled", cell.empty())
											vgn.SetInnerHTML(cell.text())
											vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
												EventType: "click",
												Func:      func(event vugu.DOMEvent) { c.list(cell.filter()) },
												// TODO: implement capture, etc. mostly need to decide syntax
											})
										}
									}
								}
							}
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
							vgparent.AppendChild(vgn)
						}
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack"}}}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(onlyMistakes())))
						vgn.SetInnerHTML(tr("Mistakes"))
						vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
							EventType: "click",
							Func:      func(event vugu.DOMEvent) { c.list(onlyMistakes()) },
							// TODO: implement capture, etc. mostly need to decide syntax
						})
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "browse"}}}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(allImages())))
						vgn.SetInnerHTML(tr("All images"))
						vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
							EventType: "click",
							Func:      func(event vugu.DOMEvent) { c.list(allImages()) },
							// TODO: implement capture, etc. mostly need to decide syntax
						})
						{
							vgcompKey := vugu.MakeCompKey(0x257BB591570523D9^vgin.CurrentPositionHash(), vgiterkey)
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
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "heading"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "listed"}}}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.heading())
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "ul", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.class("thumbnails"))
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
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "image"}}}
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("disabled", !c.inApp)
								vgn.AddAttrInterface("title", tr("Test image %d", image))
								vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
									EventType: "click",
									Func:      func(event vugu.DOMEvent) { c.send(image) },
									// TODO: implement capture, etc. mostly need to decide syntax
								})
								{
									vgparent := vgn
									_ = vgparent
									{
										vgcompKey := vugu.MakeCompKey(0x13033CE42E3751DA^vgin.CurrentPositionHash(), vgiterkey)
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
									vgn.SetInnerHTML(c.matrix.caption(image))
								}
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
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

func (c *View) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "section", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack panels"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Inside the network"))
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "nav", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "tabs"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Panels"))
		vgn.AddAttrInterface("hidden", !c.hasTabs())
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "groups"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, tab := range c.groups() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					tab := tab
					_ = tab
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "a", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-current", c.ariaCurrent(tab, "true"))
					vgn.AddAttrInterface("href", "#inside?"+tab.name)
					vgn.SetInnerHTML(tr(tab.group))
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "members"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, tab := range c.tabs {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					tab := tab
					_ = tab
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "a", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-current", c.ariaCurrent(tab, "page"))
					vgn.AddAttrInterface("hidden", !c.inOpenGroup(tab))
					vgn.AddAttrInterface("href", "#inside?"+tab.name)
					vgn.SetInnerHTML(tr(tab.label))
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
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
			vgcomp.Err = c.err
			vgcomp.Retry = c.follow
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "panel"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			if c.hasSubject() {
				{
					var vgcomp vugu.Builder = c.panel()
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
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger

func (c *Weights) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack weights"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "weights"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.legend())
		{
			vgcompKey := vugu.MakeCompKey(0x47E8AE919112284^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Tiles)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Tiles)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Chosen = c.chosen()
			vgcomp.Label = tr("The weights of each neuron")
			vgcomp.Mosaic = c.mosaic
			vgcomp.Pick = c.pick
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		{
			var vgcomp vugu.Builder = c.neuron
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgout.Components = append(vgout.Components, vgcomp)
				vgn = &vugu.VGNode{Component: vgcomp}
				vgparent.AppendChild(vgn)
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
