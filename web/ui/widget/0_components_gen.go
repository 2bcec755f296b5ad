// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package widget

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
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
	vgn = markup.Element("form\x00\x00class\x00row address")
	vgout.Out = append(vgout.Out, vgn) // root for output
	markup.On(vgn, "submit", func(event vugu.DOMEvent) { c.submit(event) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("input\x00\x00inputmode\x00url\x00maxlength\x002000")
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
		markup.On(vgn, "input", func(event vugu.DOMEvent) { c.typed = ValueOf(event) })
		vgn = markup.Element("button\x00")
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
	vgn = markup.Element("figure\x00\x00class\x00chart")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("figcaption\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.Title)
		vgn = markup.Element("svg\x00svg\x00role\x00img")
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
				vgn = markup.Element("g\x00svg")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("line\x00svg\x00class\x00grid\x00x2\x00100%")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("y1", c.Top(y))
					vgn.AddAttrInterface("y2", c.Top(y))
					vgn = markup.Element("text\x00svg\x00x\x00-0.7em\x00dy\x000.35em\x00text-anchor\x00end")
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
				vgn = markup.Element("text\x00svg\x00y\x00100%\x00dy\x001.6em\x00text-anchor\x00middle")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("x", c.Left(x))
				vgn.SetInnerHTML(c.X.Label(x))
			}
			vgn = markup.Element("text\x00svg\x00x\x0050%\x00y\x00100%\x00dy\x003.2em\x00text-anchor\x00middle")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.XLabel)
			for vgiterkeyt, level := range c.Levels {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				level := level
				_ = level
				vgn = markup.Element("line\x00svg\x00class\x00rule\x00x2\x00100%")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("y1", c.Top(level.Y))
				vgn.AddAttrInterface("y2", c.Top(level.Y))
			}
			if c.showsReadout() {
				vgn = markup.Element("line\x00svg\x00class\x00cursor\x00y2\x00100%")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("x1", c.Left(c.readout.X))
				vgn.AddAttrInterface("x2", c.Left(c.readout.X))
			}
			vgn = markup.Element("svg\x00svg\x00viewBox\x000 0 1000 1000\x00preserveAspectRatio\x00none")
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
					vgn = markup.Element("path\x00svg")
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
				vgn = markup.Element("line\x00svg")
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
				vgn = markup.Element("circle\x00svg")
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
				vgn = markup.Element("text\x00svg")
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
			vgn = markup.Element("div\x00\x00class\x00plot\x00role\x00slider\x00tabindex\x000")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", c.Title)
			vgn.AddAttrInterface("aria-valuemax", c.X.Max)
			vgn.AddAttrInterface("aria-valuemin", c.X.Min)
			vgn.AddAttrInterface("aria-valuenow", c.readout.X)
			vgn.AddAttrInterface("aria-valuetext", c.Spoken(c.readout))
			markup.On(vgn, "pointerdown", func(event vugu.DOMEvent) { c.point(event) })
			markup.On(vgn, "pointermove", func(event vugu.DOMEvent) { c.point(event) })
			markup.On(vgn, "pointerleave", func(event vugu.DOMEvent) { c.leave(event) })
			markup.On(vgn, "keydown", func(event vugu.DOMEvent) { c.press(event) })
			markup.On(vgn, "focus", func(event vugu.DOMEvent) { c.focus() })
			markup.On(vgn, "blur", func(event vugu.DOMEvent) { c.reading = false })
			{
				vgparent := vgn
				_ = vgparent
				if c.showsReadout() {
					vgn = markup.Element("table\x00\x00data-inkling\x00readout")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.readoutClass())
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("tbody\x00")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = markup.Element("tr\x00")
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = markup.Element("th\x00")
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(c.readout.Heading)
								for vgiterkeyt, column := range c.Columns {
									var vgiterkey interface{} = vgiterkeyt
									_ = vgiterkey
									column := column
									_ = column
									vgn = markup.Element("td\x00")
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(column)
								}
							}
							for vgiterkeyt, row := range c.readout.Rows {
								var vgiterkey interface{} = vgiterkeyt
								_ = vgiterkey
								row := row
								_ = row
								vgn = markup.Element("tr\x00")
								vgparent.AppendChild(vgn)
								{
									vgparent := vgn
									_ = vgparent
									vgn = markup.Element("th\x00")
									vgparent.AppendChild(vgn)
									{
										vgparent := vgn
										_ = vgparent
										vgn = markup.Element("i\x00")
										vgparent.AppendChild(vgn)
										vgn.AddAttrInterface("class", row.Class)
										vgn = markup.Element("span\x00")
										vgparent.AppendChild(vgn)
										vgn.SetInnerHTML(row.Name)
									}
									vgn = markup.Element("td\x00")
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(row.Solid)
									vgn = markup.Element("td\x00")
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
	vgn = markup.Element("table\x00\x00data-inkling\x00comparison")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("caption\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.Caption)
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
				vgn = markup.Element("th\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Images"))
				vgn = markup.Element("th\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Before"))
				vgn = markup.Element("th\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("After"))
			}
		}
		vgn = markup.Element("tbody\x00")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, row := range c.Rows {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				row := row
				_ = row
				vgn = markup.Element("tr\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("th\x00\x00scope\x00row")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(row.Images)
					vgn = markup.Element("td\x00")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(row.Before)
					vgn = markup.Element("td\x00")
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
	vgn = markup.Element("span\x00\x00class\x00row")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("button\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Previous page"))
		vgn.AddAttrInterface("disabled", c.atStart())
		markup.On(vgn, "click", func(event vugu.DOMEvent) { c.turn(-1) })
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "‹"}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("button\x00\x00data-inkling\x00next-page")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Next page"))
		vgn.AddAttrInterface("disabled", c.atEnd())
		markup.On(vgn, "click", func(event vugu.DOMEvent) { c.turn(1) })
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
	vgn = markup.Element("canvas\x00\x00class\x00pixels\x00role\x00img")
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
	vgn = markup.Element("p\x00\x00class\x00notice error\x00role\x00alert\x00data-inkling\x00problem")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", c.Err == nil)
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("span\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(words.Error(c.Err))
		vgn = markup.Element("button\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.canRetry())
		vgn.SetInnerHTML(tr("Retry"))
		markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Retry() })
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
	vgn = markup.Element("div\x00")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("class", c.class())
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("canvas\x00\x00role\x00img")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", c.Label)
		vgn.AddAttrInterface("data-disc-side", discSide)
		vgn.AddAttrInterface("height", c.Mosaic.height)
		vgn.AddAttrInterface("width", c.Mosaic.width)
		vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.Mosaic.paint(value) })
		markup.On(vgn, "pointermove", func(event vugu.DOMEvent) { c.point(event) })
		markup.On(vgn, "pointerdown", func(event vugu.DOMEvent) { c.point(event) })
		vgn = markup.Element("svg\x00svg\x00aria-hidden\x00true")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("viewBox", c.viewBox())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("path\x00svg")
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
