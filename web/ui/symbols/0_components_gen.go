// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package symbols

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *Gallery) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("section\x00")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Your drawings"))
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("ul\x00\x00class\x00symbol-cards\x00data-inkling\x00symbol-cards")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", len(c.set.Classes()) == 0)
		{
			vgparent := vgn
			_ = vgparent
			for i, class := range c.set.Classes() {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				class := class
				_ = class
				vgn = markup.Element("li\x00\x00class\x00card")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("form\x00\x00class\x00symbol-title")
					vgparent.AppendChild(vgn)
					markup.On(vgn, "submit", func(event vugu.DOMEvent) { c.rename(class, event) })
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("input\x00\x00maxlength\x00100\x00autocomplete\x00off\x00autocapitalize\x00off")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-label", tr("Rename “%s”", class.Name))
						vgn.AddAttrInterface("data-inkling", fmt.Sprint("rename-", i))
						vgn.AddAttrInterface("disabled", !c.allows("classes"))
						vgn.AddAttrInterface("title", tr("Rename “%s”", class.Name))
						{
							b, err := vjson.Marshal(c.draftOf(class).typed)
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
						}
						markup.On(vgn, "input", func(event vugu.DOMEvent) { c.typeName(class, event) })
						vgn = markup.Element("button\x00\x00class\x00primary")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("hidden", !c.isEdited(class))
						vgn.SetInnerHTML(tr("Rename"))
						vgn = markup.Element("span\x00\x00class\x00quiet")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("hidden", c.isEdited(class))
						vgn.SetInnerHTML(drawings(len(class.Examples)))
					}
					{
						vgcompKey := vugu.MakeCompKey(0x8606AD1C4CC44563^vgin.CurrentPositionHash(), i)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(widget.Problem)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Err = c.draftOf(class).err
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("p\x00\x00class\x00quiet")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", len(class.Examples) > 0)
					vgn.SetInnerHTML(tr("None yet. Draw one on the pad, and press its name."))
					vgn = markup.Element("ul\x00\x00class\x00examples")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", len(class.Examples) == 0)
					{
						vgparent := vgn
						_ = vgparent
						for place, example := range c.shown(class) {
							var vgiterkey interface{} = place
							_ = vgiterkey
							place := place
							_ = place
							example := example
							_ = example
							vgn = markup.Element("li\x00")
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								vgn = markup.Element("button\x00")
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("aria-label", c.deleteLabel(class, place))
								vgn.AddAttrInterface("title", c.deleteLabel(class, place))
								markup.On(vgn, "click", func(event vugu.DOMEvent) { c.deleteExample(example, event) })
								{
									vgparent := vgn
									_ = vgparent
									{
										vgcompKey := vugu.MakeCompKey(0x4A5F29FB647832A1^vgin.CurrentPositionHash(), [2]int{i, place})
										// ask BuildEnv for prior instance of this specific component
										vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
										if vgcomp == nil {
											// create new one if needed
											vgcomp = new(widget.Pixels)
											vgin.BuildEnv.WireComponent(vgcomp)
										}
										vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
										vgcomp.Bitmap = c.pictures.of(example)
										vgn = markup.Component(vgout, vgcomp)
										vgparent.AppendChild(vgn)
									}
								}
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
					{
						vgcompKey := vugu.MakeCompKey(0xC42D7F320237CE46^vgin.CurrentPositionHash(), i)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Report)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(Report)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Opening = c.opening(class.Name)
						vgcomp.Set = c.set
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("div\x00\x00class\x00row symbol-actions")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("label\x00\x00class\x00button")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("hidden", !c.allows("picture"))
						{
							vgparent := vgn
							_ = vgparent
							vgn = markup.Element("span\x00")
							vgparent.AppendChild(vgn)
							vgn.SetInnerHTML(tr("Add pictures…"))
							vgn = markup.Element("input\x00\x00class\x00unseen\x00type\x00file\x00accept\x00image/*\x00multiple\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("data-inkling", picturesHook(i))
							markup.On(vgn, "input", func(event vugu.DOMEvent) { c.set.AddPictures(picturesHook(i), class.Name) })
						}
						vgn = markup.Element("button\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-label", tr("Delete “%s”", class.Name))
						vgn.AddAttrInterface("data-inkling", fmt.Sprint("delete-symbol-", i))
						vgn.AddAttrInterface("hidden", !c.allows("classes"))
						vgn.SetInnerHTML(tr("Delete"))
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.deleteClass(class, event) })
						vgn = markup.Element("span\x00\x00class\x00row pages")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("hidden", c.lastPage(class) == 0)
						{
							vgparent := vgn
							_ = vgparent
							vgn = markup.Element("button\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("aria-label", tr("Previous page"))
							markup.On(vgn, "click", func(event vugu.DOMEvent) { c.turn(class, -1) })
							{
								vgparent := vgn
								_ = vgparent
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "‹"}
								vgparent.AppendChild(vgn)
							}
							vgn = markup.Element("span\x00\x00class\x00quiet")
							vgparent.AppendChild(vgn)
							vgn.SetInnerHTML(fmt.Sprint(c.page(class)+1, "/", c.lastPage(class)+1))
							vgn = markup.Element("button\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("aria-label", tr("Next page"))
							markup.On(vgn, "click", func(event vugu.DOMEvent) { c.turn(class, 1) })
							{
								vgparent := vgn
								_ = vgparent
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "›"}
								vgparent.AppendChild(vgn)
							}
						}
					}
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00pooling")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.allows("files"))
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("p\x00\x00class\x00heading")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Pool your drawings"))
				vgn = markup.Element("p\x00\x00class\x00quiet")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("A network that has seen many hands reads them all better."))
			}
			vgn = markup.Element("div\x00\x00class\x00row")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("button\x00\x00data-inkling\x00save-symbols")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("disabled", c.set.Len() == 0)
				vgn.SetInnerHTML(tr("Download"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.download() })
				vgn = markup.Element("label\x00\x00class\x00button")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr("Merge files…"))
					vgn = markup.Element("input\x00\x00class\x00unseen\x00type\x00file\x00multiple\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("data-inkling", mergeHook)
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.set.Merge(mergeHook) })
				}
			}
		}
		{
			vgcompKey := vugu.MakeCompKey(0x860C0010F2860A0^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Report)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(Report)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Opening = c.opening("")
			vgcomp.Set = c.set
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

func (c *Panel) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("section\x00\x00class\x00symbol-panel card")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Symbols"))
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00guide")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00\x00role\x00status")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("p\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("class", c.titleClass())
				vgn.AddAttrInterface("data-inkling", c.titleHook())
				vgn.SetInnerHTML(c.step().title)
				vgn = markup.Element("p\x00\x00class\x00quiet")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", c.added() != "")
				vgn.SetInnerHTML(c.step().detail)
				vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00symbol-added")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", c.added() == "")
				vgn.SetInnerHTML(c.added())
			}
			vgn = markup.Element("button\x00\x00data-inkling\x00take-back")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.added() == "")
			vgn.SetInnerHTML(tr("Take back"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.desk.Set.Undo() })
		}
		vgn = markup.Element("ul\x00\x00class\x00symbol-buttons\x00data-inkling\x00symbol-buttons")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", len(c.classes()) == 0)
		{
			vgparent := vgn
			_ = vgparent
			for i, class := range c.classes() {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				class := class
				_ = class
				vgn = markup.Element("li\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("class", c.buttonClass(class))
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("button\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("data-inkling", fmt.Sprint("symbol-", i))
					vgn.AddAttrInterface("title", tr("Add this drawing to “%s”", class.Name))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.desk.Press(class.Name) })
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("svg\x00svg\x00viewBox\x000 0 100 1\x00preserveAspectRatio\x00none\x00aria-hidden\x00true")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = markup.Element("rect\x00svg\x00height\x001")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("width", c.barWidth(class))
						}
						{
							vgcompKey := vugu.MakeCompKey(0x8AAC970AE67D031E^vgin.CurrentPositionHash(), i)
							// ask BuildEnv for prior instance of this specific component
							vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
							if vgcomp == nil {
								// create new one if needed
								vgcomp = new(widget.Pixels)
								vgin.BuildEnv.WireComponent(vgcomp)
							}
							vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
							vgcomp.Bitmap = c.pictures.newest(class)
							vgn = markup.Component(vgout, vgcomp)
							vgparent.AppendChild(vgn)
						}
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(class.Name)
						vgn = markup.Element("small\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(len(class.Examples))
					}
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		{
			vgcompKey := vugu.MakeCompKey(0x29FFBF223A6A7668^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.problem()
			vgcomp.Retry = c.sketch.Read
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("form\x00\x00class\x00row address")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.allows("classes"))
		markup.On(vgn, "submit", func(event vugu.DOMEvent) { c.addClass(event) })
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("input\x00\x00data-inkling\x00symbol-name\x00maxlength\x00100\x00autocomplete\x00off\x00autocapitalize\x00off\x00enterkeyhint\x00done")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("The name of a new symbol"))
			vgn.AddAttrInterface("placeholder", c.namePrompt())
			{
				b, err := vjson.Marshal(c.typed)
				if err != nil {
					panic(err)
				}
				vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
			}
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.typeName(event) })
			vgn = markup.Element("button\x00\x00data-inkling\x00add-symbol")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("class", c.nameClass())
			vgn.SetInnerHTML(tr("Add"))
		}
		{
			vgcompKey := vugu.MakeCompKey(0xA0160C91DB711B6^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.nameErr
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00training")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00train-symbols")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("class", c.trainClass())
			vgn.AddAttrInterface("disabled", !c.canPressTrain())
			vgn.SetInnerHTML(c.trainLabel())
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.pressTrain(event) })
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("p\x00\x00role\x00status")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("span\x00\x00data-inkling\x00symbols-status")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.status())
					vgn = markup.Element("span\x00\x00class\x00quiet\x00data-inkling\x00symbols-caveat")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.caveat())
				}
				vgn = markup.Element("progress\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Training…"))
				vgn.AddAttrInterface("hidden", !c.desk.Busy())
				vgn.AddAttrInterface("value", c.desk.Progress())
			}
		}
		{
			vgcompKey := vugu.MakeCompKey(0x787DE54FCABE855D^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.desk.Err
			vgcomp.Retry = c.desk.Train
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

func (c *Report) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00report\x00role\x00status")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00notice")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.Opening == nil)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00data-inkling\x00symbols-opened")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.summary())
			vgn = markup.Element("button\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.canUndo())
			vgn.SetInnerHTML(tr("Undo"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Set.Undo() })
		}
		vgn = markup.Element("ul\x00\x00class\x00notice error")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", len(c.problems()) == 0)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, problem := range c.problems() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				problem := problem
				_ = problem
				vgn = markup.Element("li\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(problem)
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

func (c *View) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00symbol-parts")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered() })
	{
		vgparent := vgn
		_ = vgparent
		{
			var vgcomp vugu.Builder = c.panel
			if vgcomp != nil {
				vgin.BuildEnv.WireComponent(vgcomp)
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00symbol-set")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00notice\x00role\x00status")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.unkept() == "")
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00\x00data-inkling\x00symbols-unkept")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.unkept())
				vgn = markup.Element("button\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Retry"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.desk.Set.Recheck() })
			}
			{
				var vgcomp vugu.Builder = c.gallery
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("div\x00\x00role\x00status")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("p\x00\x00class\x00toast")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", c.toast() == "")
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("span\x00\x00data-inkling\x00symbols-changed")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.toast())
					vgn = markup.Element("button\x00\x00data-inkling\x00undo-symbols")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr("Undo"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.desk.Set.Undo() })
					vgn = markup.Element("button\x00\x00class\x00dismiss")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Dismiss"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.desk.Set.Dismiss() })
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "×"}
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
