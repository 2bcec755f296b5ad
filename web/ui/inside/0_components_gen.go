// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package inside

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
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
	vgn = markup.Element("div\x00\x00class\x00card stack\x00data-inkling\x00backprop")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00row")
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
				vgn = markup.Element("button\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.isAt(i)))
				vgn.AddAttrInterface("data-inkling", fmt.Sprint("stage-", i))
				vgn.SetInnerHTML(stage.numberedName(i))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.turnTo(i) })
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("label\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Teach it that this is"))
			vgn = markup.Element("select\x00\x00data-inkling\x00target")
			vgparent.AppendChild(vgn)
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setTarget(widget.ValueOf(event)) })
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
					vgn = markup.Element("option\x00")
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
			vgn = markup.Element("span\x00\x00class\x00quiet")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.hint())
		}
		vgn = markup.Element("p\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr(c.stage().idea))
		vgn = markup.Element("p\x00\x00class\x00formula")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.equation())
		vgn = markup.Element("ol\x00\x00class\x00anatomy\x00data-inkling\x00working")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, line := range c.lines {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				line := line
				_ = line
				vgn = markup.Element("li\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("div\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("p\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(line.name)
						vgn = markup.Element("b\x00\x00class\x00numbers")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(line.size)
					}
					vgn = markup.Element("div\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("p\x00\x00class\x00numbers")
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
								vgn = markup.Component(vgout, vgcomp)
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
	vgn = markup.Element("div\x00\x00class\x00card stack\x00data-inkling\x00evidence")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.legend())
		if c.maps != nil {
			vgn = markup.Element("ul\x00")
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
					vgn = markup.Element("li\x00")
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
							vgn = markup.Component(vgout, vgcomp)
							vgparent.AppendChild(vgn)
						}
						vgn = markup.Element("b\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("title", m.name)
						vgn.SetInnerHTML(m.name)
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: " "}
						vgparent.AppendChild(vgn)
						vgn = markup.Element("span\x00\x00class\x00quiet")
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
	vgn = markup.Element("div\x00\x00class\x00card stack\x00data-inkling\x00framing")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.legend())
		vgn = markup.Element("div\x00\x00class\x00framing")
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
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("div\x00\x00class\x00stack")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, step := range c.switches() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					step := step
					_ = step
					vgn = markup.Element("p\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("button\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(*step.on))
						vgn.AddAttrInterface("data-inkling", step.hook)
						vgn.SetInnerHTML(tr(step.label))
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.flip(step) })
						vgn = markup.Element("span\x00\x00class\x00quiet")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(tr(step.effect))
					}
				}
				vgn = markup.Element("div\x00\x00class\x00upshot\x00role\x00status\x00data-inkling\x00framed")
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
	vgn = markup.Element("div\x00\x00class\x00card stack\x00data-inkling\x00mistakes")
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
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("p\x00\x00class\x00quiet\x00role\x00status")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.status())
		if c.matrix != nil {
			vgn = markup.Element("div\x00\x00class\x00mistakes")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				if c.hasMany() {
					vgn = markup.Element("ol\x00\x00class\x00confusions")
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
							vgn = markup.Element("li\x00")
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = markup.Element("button\x00")
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(cell.filter())))
								vgn.AddAttrInterface("data-inkling", cell.hook())
								vgn.AddAttrInterface("title", cell.description())
								markup.On(vgn, "click", func(event vugu.DOMEvent) { c.list(cell.filter()) })
								{
									vgparent := vgn
									_ = vgparent
									vgn = markup.Element("span\x00")
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(cell.labelName)
									vgn = markup.Element("i\x00")
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(vugu.HTML("→"))
									vgn = markup.Element("span\x00")
									vgparent.AppendChild(vgn)
									vgn.SetInnerHTML(cell.readName)
									vgn = markup.Element("b\x00")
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
					vgn = markup.Element("table\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Confusion matrix"))
					vgn.AddAttrInterface("class", c.class("confusion"))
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
								vgn = markup.Element("td\x00")
								vgparent.AppendChild(vgn)
								vgn.SetInnerHTML(vugu.HTML(""))
								for vgiterkeyt, name := range c.matrix.names {
									var vgiterkey interface{} = vgiterkeyt
									_ = vgiterkey
									name := name
									_ = name
									vgn = markup.Element("th\x00\x00scope\x00col")
									vgparent.AppendChild(vgn)
									vgn.AddAttrInterface("title", name)
									{
										vgparent := vgn
										_ = vgparent
										vgn = markup.Element("span\x00")
										vgparent.AppendChild(vgn)
										vgn.SetInnerHTML(name)
									}
								}
							}
						}
						vgn = markup.Element("tbody\x00")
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
								vgn = markup.Element("tr\x00")
								vgparent.AppendChild(vgn)
								{
									vgparent := vgn
									_ = vgparent
									vgn = markup.Element("th\x00\x00scope\x00row")
									vgparent.AppendChild(vgn)
									vgn.AddAttrInterface("title", name)
									vgn.SetInnerHTML(name)
									for vgiterkeyt, cell := range c.matrix.row(label) {
										var vgiterkey interface{} = vgiterkeyt
										_ = vgiterkey
										cell := cell
										_ = cell
										vgn = markup.Element("td\x00")
										vgparent.AppendChild(vgn)
										{
											vgparent := vgn
											_ = vgparent
											vgn = markup.Element("button\x00")
											vgparent.AppendChild(vgn)
											vgn.AddAttrInterface("aria-label", cell.description())
											vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(cell.filter())))
											vgn.AddAttrInterface("class", cell.class())
											vgn.AddAttrInterface("data-inkling", cell.hook())
											vgn.AddAttrInterface("disabled", cell.empty())
											vgn.SetInnerHTML(cell.text())
											markup.On(vgn, "click", func(event vugu.DOMEvent) { c.list(cell.filter()) })
										}
									}
								}
							}
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
							vgparent.AppendChild(vgn)
						}
					}
				}
				vgn = markup.Element("div\x00\x00class\x00stack")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("div\x00\x00class\x00row")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("button\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(onlyMistakes())))
						vgn.SetInnerHTML(tr("Mistakes"))
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.list(onlyMistakes()) })
						vgn = markup.Element("button\x00\x00data-inkling\x00browse")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.lists(allImages())))
						vgn.SetInnerHTML(tr("All images"))
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.list(allImages()) })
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
							vgn = markup.Component(vgout, vgcomp)
							vgparent.AppendChild(vgn)
						}
					}
					vgn = markup.Element("p\x00\x00class\x00heading\x00data-inkling\x00listed")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.heading())
					vgn = markup.Element("ul\x00")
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
							vgn = markup.Element("li\x00")
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = markup.Element("button\x00\x00data-inkling\x00image")
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("disabled", !c.inApp)
								vgn.AddAttrInterface("title", tr("Test image %d", image))
								markup.On(vgn, "click", func(event vugu.DOMEvent) { c.send(image) })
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
										vgn = markup.Component(vgout, vgcomp)
										vgparent.AppendChild(vgn)
									}
									vgn = markup.Element("span\x00")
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
	vgn = markup.Element("section\x00\x00class\x00stack panels")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Inside the network"))
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("nav\x00\x00class\x00tabs")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Panels"))
		vgn.AddAttrInterface("hidden", !c.hasTabs())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00\x00class\x00groups")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, tab := range c.groups() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					tab := tab
					_ = tab
					vgn = markup.Element("a\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-current", c.ariaCurrent(tab, "true"))
					vgn.AddAttrInterface("href", "#inside?"+tab.name)
					vgn.SetInnerHTML(tr(tab.group))
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("div\x00\x00class\x00members")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, tab := range c.tabs {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					tab := tab
					_ = tab
					vgn = markup.Element("a\x00")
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
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00panel")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			if c.hasSubject() {
				{
					var vgcomp vugu.Builder = c.panel()
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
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
	vgn = markup.Element("div\x00\x00class\x00card stack weights\x00data-inkling\x00weights")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00quiet")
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
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		{
			var vgcomp vugu.Builder = c.neuron
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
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
