// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package saved

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

import "github.com/inkling-nn/inkling/web/ui/images"

func (c *Details) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card stack")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00launch")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("label\x00\x00class\x00field")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Name"))
				vgn = markup.Element("input\x00\x00data-inkling\x00name\x00maxlength\x0080")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("disabled", c.network.Shipped)
				{
					b, err := vjson.Marshal(c.name())
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.rename(widget.ValueOf(event)) })
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00delete")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.Library.CanDelete(c.network))
			vgn.SetInnerHTML(tr("Delete"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Library.Delete(c.network) })
		}
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.network.Busy())
		vgn.SetInnerHTML(tr("It is still being trained."))
		vgn = markup.Element("p\x00\x00class\x00classes\x00data-inkling\x00network-classes")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.classes() == "")
		vgn.SetInnerHTML(c.classes())
		vgn = markup.Element("dl\x00\x00class\x00figures")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.mnist.suited)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("On MNIST’s test images"))
				vgn = markup.Element("dd\x00\x00data-inkling\x00score")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(scoreText(c.mnist))
			}
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.own.suited)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00\x00data-inkling\x00own-images")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.ownHeading())
				vgn = markup.Element("dd\x00\x00data-inkling\x00own-score")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(scoreText(c.own))
			}
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Parameters"))
				vgn = markup.Element("dd\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.parameters())
			}
		}
		vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00unscored")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.unscored() == "")
		vgn.SetInnerHTML(c.unscored())
		{
			vgcompKey := vugu.MakeCompKey(0x994E080971806A67^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.scoreErr()
			vgcomp.Retry = c.Library.RetryScores
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00row\x00role\x00group")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Download"))
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00class\x00quiet")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Download"))
			for vgiterkeyt, f := range formats {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				f := f
				_ = f
				vgn = markup.Element("button\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("data-inkling", "save-"+f.name)
				vgn.AddAttrInterface("disabled", !c.network.Loaded())
				vgn.SetInnerHTML(tr(f.label))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.download(f) })
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00save-history")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.hasRun())
			vgn.SetInnerHTML(tr("Curves (CSV)"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.downloadCurves() })
		}
		{
			vgcompKey := vugu.MakeCompKey(0xDE238FE6EF195329^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.err
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("p\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.hasRun())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("a\x00\x00href\x00#train\x00data-inkling\x00chart")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Show its run in Train"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.ShowRun(c.network) })
		}
		vgn = markup.Element("p\x00")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00class\x00fold\x00data-inkling\x00unfold-pytorch")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-expanded", fmt.Sprint(c.python))
			vgn.SetInnerHTML(tr("Load it in PyTorch"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.python = !c.python })
		}
		vgn = markup.Element("code\x00\x00class\x00code\x00lang\x00en\x00data-inkling\x00pytorch")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.python)
		vgn.SetInnerHTML(c.pyTorch())
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger

func (c *Drawings) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card stack")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00heading")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Drawings that you have taught"))
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.any())
		vgn.SetInnerHTML(tr("None yet. Draw a digit, and press the number under its bar."))
		vgn = markup.Element("ul\x00\x00class\x00thumbnails drawings\x00data-inkling\x00drawings")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.any())
		{
			vgparent := vgn
			_ = vgparent
			for i, d := range c.latest() {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				d := d
				_ = d
				vgn = markup.Element("li\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					{
						vgcompKey := vugu.MakeCompKey(0x5DCD92B27EC0AA6D^vgin.CurrentPositionHash(), i)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(widget.Pixels)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Bitmap = c.picture(d)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("title", d.Class())
					vgn.SetInnerHTML(d.Class())
					vgn = markup.Element("button\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", deleteLabel(d))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Library.DeleteDrawing(d) })
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "×"}
						vgparent.AppendChild(vgn)
					}
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("p\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.any())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00save-drawings")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Download as a stroke file"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.download() })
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

func (c *Importer) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card stack importer")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.reveal(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00heading")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Open a network"))
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("label\x00\x00class\x00button")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Files…"))
				vgn = markup.Element("input\x00\x00class\x00unseen\x00data-inkling\x00open-model\x00type\x00file\x00multiple\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(vugu.HTML(""))
			}
			vgn = markup.Element("label\x00\x00class\x00button")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Folder…"))
				vgn = markup.Element("input\x00\x00class\x00unseen\x00data-inkling\x00open-model-folder\x00type\x00file\x00webkitdirectory\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(vugu.HTML(""))
			}
			{
				vgcompKey := vugu.MakeCompKey(0xC73EDA5FB9F48CDD^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Address)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(widget.Address)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Hook = "model"
				vgcomp.Label = tr("or the URL of a model")
				vgcomp.Open = c.importer.OpenURL
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr(kinds))
		vgn = markup.Element("div\x00\x00class\x00stack attempt")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.attempt.File == "")
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00heading file-name\x00data-inkling\x00opened-file")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.attempt.File)
			{
				vgcompKey := vugu.MakeCompKey(0x7D047A665B900304^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(widget.Problem)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Err = c.attempt.Err
				vgcomp.Retry = c.importer.Apply
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("p\x00\x00class\x00upshot\x00role\x00status\x00data-inkling\x00imported")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.status() == "")
			vgn.SetInnerHTML(c.outcome())
			vgn = markup.Element("progress\x00\x00data-inkling\x00opening")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("Progress"))
			vgn.AddAttrInterface("hidden", !c.attempt.Busy())
			vgn.AddAttrInterface("value", c.progress())
			vgn = markup.Element("dl\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.isOpen())
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Layers"))
				vgn = markup.Element("dd\x00\x00lang\x00en\x00data-inkling\x00opened-layers")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.layers())
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Inputs"))
				vgn = markup.Element("dd\x00\x00data-inkling\x00opened-inputs")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.inputs())
			}
			vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00worked-out")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.workedOut() == "")
			vgn.SetInnerHTML(c.workedOut())
		}
		vgn = markup.Element("form\x00\x00class\x00stack")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.takesHints())
		markup.On(vgn, "submit", func(event vugu.DOMEvent) { c.submit(event) })
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("label\x00\x00class\x00field")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.attempt.Bare)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Layers"))
				vgn = markup.Element("input\x00\x00data-inkling\x00hint-layers\x00maxlength\x002000\x00placeholder\x00conv 8x5, relu, pool 2, dense 10")
				vgparent.AppendChild(vgn)
				{
					b, err := vjson.Marshal(c.attempt.Hints["layers"])
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setHint("layers", event) })
			}
			vgn = markup.Element("label\x00\x00class\x00field")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Names for its outputs (classes)"))
				vgn = markup.Element("input\x00\x00data-inkling\x00hint-classes\x00maxlength\x004000\x00autocapitalize\x00none")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("placeholder", tr("in order, with commas between"))
				{
					b, err := vjson.Marshal(c.attempt.Hints["classes"])
					if err != nil {
						panic(err)
					}
					vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
				}
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setHint("classes", event) })
			}
			vgn = markup.Element("div\x00\x00class\x00fields")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, h := range numberHints {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					h := h
					_ = h
					vgn = markup.Element("label\x00\x00class\x00field")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(tr(h.label))
						vgn = markup.Element("input\x00\x00inputmode\x00decimal\x00maxlength\x0030")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("data-inkling", "hint-"+h.name)
						{
							b, err := vjson.Marshal(c.attempt.Hints[h.name])
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
						}
						markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setHint(h.name, event) })
					}
				}
				vgn = markup.Element("label\x00\x00class\x00field")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr("Invert pixels"))
					vgn = markup.Element("select\x00")
					vgparent.AppendChild(vgn)
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setHint("invert", event) })
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("option\x00\x00value\x00false")
						vgparent.AppendChild(vgn)
						{
							b, err := vjson.Marshal(!c.inverts())
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(tr("no"))
						vgn = markup.Element("option\x00\x00value\x00true")
						vgparent.AppendChild(vgn)
						{
							b, err := vjson.Marshal(c.inverts())
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(tr("yes"))
					}
				}
			}
			vgn = markup.Element("p\x00\x00class\x00quiet")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Each input is (pixel / 255 − mean) / deviation."))
			vgn = markup.Element("div\x00\x00class\x00row")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("button\x00\x00class\x00primary\x00data-inkling\x00apply")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("disabled", c.attempt.Busy())
				vgn.SetInnerHTML(tr("Apply"))
				vgn = markup.Element("button\x00\x00type\x00button\x00data-inkling\x00usual")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("disabled", c.attempt.Busy())
				vgn.SetInnerHTML(tr("Try 0.1307 and 0.3081"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.applyUsual() })
				vgn = markup.Element("button\x00\x00type\x00button\x00data-inkling\x00reset-hints")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("disabled", c.attempt.Busy())
				vgn.SetInnerHTML(tr("Reset"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.importer.Reset() })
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

func (c *Shelf) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card stack")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00heading")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Networks"))
		vgn = markup.Element("ul\x00\x00class\x00shelf\x00data-inkling\x00shelf")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, n := range c.Library.Networks() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				n := n
				_ = n
				vgn = markup.Element("li\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("button\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-pressed", fmt.Sprint(n == c.Library.Current()))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Library.Choose(n) })
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(n.Label())
						vgn = markup.Element("small\x00\x00lang\x00en")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(n.Layers)
						vgn = markup.Element("small\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(accuracy(n))
						vgn = markup.Element("small\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("hidden", n.AtRisk())
						vgn.SetInnerHTML(c.date(n))
						if n.AtRisk() {
							vgn = markup.Element("small\x00\x00class\x00badge\x00data-inkling\x00unsaved")
							vgparent.AppendChild(vgn)
							vgn.SetInnerHTML(tr("Not saved"))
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

func (c *Toast) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00role\x00status")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		if c.shows() {
			vgn = markup.Element("div\x00\x00class\x00toast opening\x00data-inkling\x00dropped")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("div\x00\x00class\x00stack")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("p\x00\x00class\x00heading")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.attempt.File)
					{
						vgcompKey := vugu.MakeCompKey(0xF55879A9B7C545AF^vgin.CurrentPositionHash(), vgiterkey)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(widget.Problem)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Err = c.attempt.Err
						vgcomp.Retry = c.importer.Apply
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("p\x00\x00data-inkling\x00dropped-status")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", c.status() == "")
					vgn.SetInnerHTML(c.status())
					vgn = markup.Element("progress\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Progress"))
					vgn.AddAttrInterface("hidden", !c.attempt.Busy())
					vgn.AddAttrInterface("value", c.progress())
					vgn = markup.Element("p\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.hasDetails())
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("a\x00\x00href\x00#saved\x00data-inkling\x00dropped-details")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(c.invitation())
					}
				}
				vgn = markup.Element("button\x00\x00class\x00dismiss\x00data-inkling\x00dismiss-dropped")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Dismiss"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.dismiss() })
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "×"}
					vgparent.AppendChild(vgn)
				}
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

func (c *View) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("section\x00\x00class\x00stack")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Saved"))
	{
		vgparent := vgn
		_ = vgparent
		{
			vgcompKey := vugu.MakeCompKey(0x56872B1D194E7434^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Shelf)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(Shelf)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Library = c.Library
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		{
			var vgcomp vugu.Builder = c.details
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		{
			var vgcomp vugu.Builder = c.importer
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00card")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			{
				vgcompKey := vugu.MakeCompKey(0x46002026ADDC7F60^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*images.Chooser)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(images.Chooser)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Images = c.Images
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		{
			vgcompKey := vugu.MakeCompKey(0x7871DC6EC5C497D1^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Drawings)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(Drawings)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Library = c.Library
			vgn = markup.Component(vgout, vgcomp)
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
