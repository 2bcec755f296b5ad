// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package widget

import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/words"

func (c *Address) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "form", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row address"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
		EventType: "submit",
		Func:      func(event vugu.DOMEvent) { c.submit(event) },
		// TODO: implement capture, etc. mostly need to decide syntax
	})
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "inputmode", Val: "url"}, vugu.VGAttribute{Namespace: "", Key: "maxlength", Val: "2000"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", c.Label)
		vgn.AddAttrInterface("data-inkling", c.Hook+"-url")
		vgn.AddAttrInterface("placeholder", c.Label)
		{
			b, err := vjson.Marshal(c.typed)
			if err != nil {
				panic(err)
			}
			vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
		}
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "input",
			Func:      func(event vugu.DOMEvent) { c.typed = ValueOf(event) },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("data-inkling", c.Hook+"-fetch")
		vgn.AddAttrInterface("disabled", c.typed == "")
		vgn.SetInnerHTML(tr("Open"))
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger

func (c *Chart) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figure", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "chart"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figcaption", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.Title)
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "svg", Attr: []vugu.VGAttribute{{Namespace: "", Key: "role", Val: "img"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", c.description())
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, y := range c.Y.Ticks() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				y := y
				_ = y
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "g", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "line", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "grid"}, vugu.VGAttribute{Namespace: "", Key: "x2", Val: "100%"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("y1", c.Top(y))
					vgn.AddAttrInterface("y2", c.Top(y))
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute{{Namespace: "", Key: "x", Val: "-0.7em"}, vugu.VGAttribute{Namespace: "", Key: "dy", Val: "0.35em"}, vugu.VGAttribute{Namespace: "", Key: "text-anchor", Val: "end"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("y", c.Top(y))
					vgn.SetInnerHTML(c.Y.Label(y) + c.Unit)
				}
			}
			for vgiterkeyt, x := range c.X.Ticks() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				x := x
				_ = x
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute{{Namespace: "", Key: "y", Val: "100%"}, vugu.VGAttribute{Namespace: "", Key: "dy", Val: "1.6em"}, vugu.VGAttribute{Namespace: "", Key: "text-anchor", Val: "middle"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("x", c.Left(x))
				vgn.SetInnerHTML(c.X.Label(x))
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute{{Namespace: "", Key: "x", Val: "50%"}, vugu.VGAttribute{Namespace: "", Key: "y", Val: "100%"}, vugu.VGAttribute{Namespace: "", Key: "dy", Val: "3.2em"}, vugu.VGAttribute{Namespace: "", Key: "text-anchor", Val: "middle"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.XLabel)
			for vgiterkeyt, level := range c.Levels {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				level := level
				_ = level
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "line", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "rule"}, vugu.VGAttribute{Namespace: "", Key: "x2", Val: "100%"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("y1", c.Top(level.Y))
				vgn.AddAttrInterface("y2", c.Top(level.Y))
			}
			if c.showsReadout() {
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "line", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "cursor"}, vugu.VGAttribute{Namespace: "", Key: "y2", Val: "100%"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("x1", c.Left(c.readout.X))
				vgn.AddAttrInterface("x2", c.Left(c.readout.X))
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "svg", Attr: []vugu.VGAttribute{{Namespace: "", Key: "viewBox", Val: "0 0 1000 1000"}, vugu.VGAttribute{Namespace: "", Key: "preserveAspectRatio", Val: "none"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("overflow", c.overflow())
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, series := range c.Series {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					series := series
					_ = series
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "path", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", lineClass(series))
					vgn.AddAttrInterface("d", series.Path(c.X, c.Y))
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			for vgiterkeyt, span := range c.Spans {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				span := span
				_ = span
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "line", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("class", "span "+span.Class)
				vgn.AddAttrInterface("x1", c.Left(span.X))
				vgn.AddAttrInterface("x2", c.Left(span.X))
				vgn.AddAttrInterface("y1", c.Top(span.Low))
				vgn.AddAttrInterface("y2", c.Top(span.High))
			}
			for vgiterkeyt, dot := range c.dots() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				dot := dot
				_ = dot
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "circle", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("class", dot.Class)
				vgn.AddAttrInterface("cx", c.Left(dot.Point[0]))
				vgn.AddAttrInterface("cy", c.Top(dot.Point[1]))
				vgn.AddAttrInterface("r", dotRadius(dot.Class))
			}
			for vgiterkeyt, caption := range c.Captions() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				caption := caption
				_ = caption
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("class", "caption "+caption.Class)
				vgn.AddAttrInterface("dy", caption.Shift())
				vgn.AddAttrInterface("text-anchor", caption.Anchor)
				vgn.AddAttrInterface("x", caption.Left())
				vgn.AddAttrInterface("y", caption.Top())
				vgn.SetInnerHTML(caption.Text)
			}
		}
		if c.Readable() {
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "plot"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "slider"}, vugu.VGAttribute{Namespace: "", Key: "tabindex", Val: "0"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", c.Title)
			vgn.AddAttrInterface("aria-valuemax", c.X.Max)
			vgn.AddAttrInterface("aria-valuemin", c.X.Min)
			vgn.AddAttrInterface("aria-valuenow", c.readout.X)
			vgn.AddAttrInterface("aria-valuetext", c.Spoken(c.readout))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "pointerdown",
				Func:      func(event vugu.DOMEvent) { c.point(event) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "pointermove",
				Func:      func(event vugu.DOMEvent) { c.point(event) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "pointerleave",
				Func:      func(event vugu.DOMEvent) { c.leave(event) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "keydown",
				Func:      func(event vugu.DOMEvent) { c.press(event) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "focus",
				Func:      func(event vugu.DOMEvent) { c.focus() },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "blur",
				Func:      func(event vugu.DOMEvent) { c.reading = false },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			{
				vgparent := vgn
				_ = vgparent
				if c.showsReadout() {
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "table", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "readout"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.readoutClass())
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tbody", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tr", Attr: []vugu.VGAttribute(nil)}
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(c.readout.Heading)
								for vgiterkeyt, column := range c.Columns {
									var vgiterkey interface{} = vgiterkeyt
									_ = vgiterkey
									column := column
									_ = column
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(column)
								}
							}
							for vgiterkeyt, row := range c.readout.Rows {
								var vgiterkey interface{} = vgiterkeyt
								_ = vgiterkey
								row := row
								_ = row
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tr", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								{
									vgparent := vgn
									_ = vgparent
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									{
										vgparent := vgn
										_ = vgparent
										vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "i", Attr: []vugu.VGAttribute(nil)}
										vgparent.AppendChild(vgn)
										vgn.AddAttrInterface("class", row.Class)
										vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
										vgparent.AppendChild(vgn)
										vgn.SetInnerHTML(row.Name)
									}
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(row.Solid)
									vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(row.Dashed)
								}
							}
						}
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

func (c *Comparison) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "table", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "comparison"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "caption", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.Caption)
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
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Images"))
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Before"))
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("After"))
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tbody", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, row := range c.Rows {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				row := row
				_ = row
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "tr", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "th", Attr: []vugu.VGAttribute{{Namespace: "", Key: "scope", Val: "row"}}}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(row.Images)
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(row.Before)
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "td", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(row.After)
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

func (c *Pager) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Previous page"))
		vgn.AddAttrInterface("disabled", c.atStart())
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "click",
			Func:      func(event vugu.DOMEvent) { c.turn(-1) },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "‹"}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "next-page"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Next page"))
		vgn.AddAttrInterface("disabled", c.atEnd())
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "click",
			Func:      func(event vugu.DOMEvent) { c.turn(1) },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "›"}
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

func (c *Pixels) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "canvas", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "pixels"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "img"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-hidden", c.isDecoration())
	vgn.AddAttrInterface("aria-label", c.Label)
	vgn.AddAttrInterface("height", c.shown().height)
	vgn.AddAttrInterface("width", c.shown().width)
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.shown().paint(value) })
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger

func (c *Problem) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "notice error"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "alert"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "problem"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", c.Err == nil)
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(words.Error(c.Err))
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.canRetry())
		vgn.SetInnerHTML(tr("Retry"))
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "click",
			Func:      func(event vugu.DOMEvent) { c.Retry() },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger

func (c *Tiles) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("class", c.class())
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "canvas", Attr: []vugu.VGAttribute{{Namespace: "", Key: "role", Val: "img"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", c.Label)
		vgn.AddAttrInterface("data-disc-side", discSide)
		vgn.AddAttrInterface("height", c.Mosaic.height)
		vgn.AddAttrInterface("width", c.Mosaic.width)
		vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.Mosaic.paint(value) })
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "pointermove",
			Func:      func(event vugu.DOMEvent) { c.point(event) },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "pointerdown",
			Func:      func(event vugu.DOMEvent) { c.point(event) },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "svg", Attr: []vugu.VGAttribute{{Namespace: "", Key: "aria-hidden", Val: "true"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("viewBox", c.viewBox())
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "path", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("d", c.outline())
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
