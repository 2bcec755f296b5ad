// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package train

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/widget"
import "github.com/inkling-nn/inkling/web/words"

import "github.com/inkling-nn/inkling/nn/preset"
import "github.com/inkling-nn/inkling/web/ui/images"

import "github.com/inkling-nn/inkling/web/protocol"

import "github.com/inkling-nn/inkling/web/sweep"

func (c *Fields) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00fields")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", len(c.List) == 0)
	{
		vgparent := vgn
		_ = vgparent
		for vgiterkeyt, f := range c.List {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			f := f
			_ = f
			vgn = markup.Element("label\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("class", fieldClass(f))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr(f.Label))
				if isNumber(f) {
					vgn = markup.Element("input\x00\x00inputmode\x00decimal\x00maxlength\x0030")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-invalid", fmt.Sprint(c.isWrong(f)))
					vgn.AddAttrInterface("data-inkling", f.Option)
					{
						b, err := vjson.Marshal(c.text(f))
						if err != nil {
							panic(err)
						}
						vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
					}
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.Settings.Set(f.Option, widget.ValueOf(event)) })
				}
				if isNames(f) {
					vgn = markup.Element("input\x00\x00autocapitalize\x00none")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-invalid", fmt.Sprint(c.isWrong(f)))
					vgn.AddAttrInterface("data-inkling", f.Option)
					vgn.AddAttrInterface("maxlength", maxLength(f))
					vgn.AddAttrInterface("placeholder", tr("in order, with commas between"))
					{
						b, err := vjson.Marshal(c.text(f))
						if err != nil {
							panic(err)
						}
						vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
					}
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.Settings.Set(f.Option, widget.ValueOf(event)) })
				}
				if isChoice(f) {
					vgn = markup.Element("select\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-invalid", fmt.Sprint(c.isWrong(f)))
					vgn.AddAttrInterface("data-inkling", f.Option)
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.Settings.Set(f.Option, widget.ValueOf(event)) })
					{
						vgparent := vgn
						_ = vgparent
						if c.isWrong(f) {
							vgn = markup.Element("option\x00")
							vgparent.AppendChild(vgn)
							{
								b, err := vjson.Marshal(true)
								if err != nil {
									panic(err)
								}
								vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
							}
							vgn.SetInnerHTML(c.text(f))
						}
						for vgiterkeyt, choice := range optionOf(f).Choices {
							var vgiterkey interface{} = vgiterkeyt
							_ = vgiterkey
							choice := choice
							_ = choice
							vgn = markup.Element("option\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("value", choice)
							{
								b, err := vjson.Marshal(c.isChosen(f, choice))
								if err != nil {
									panic(err)
								}
								vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
							}
							vgn.SetInnerHTML(choiceLabel(choice))
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
				}
				vgn = markup.Element("span\x00\x00class\x00complaint\x00role\x00alert")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("data-inkling", f.Option+"-problem")
				vgn.AddAttrInterface("hidden", !c.isWrong(f))
				vgn.SetInnerHTML(words.Error(c.problem(f)))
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

func (c *Launcher) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card stack launcher")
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
			vgn.AddAttrInterface("hidden", !c.View.allows("preset"))
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Recipe"))
				vgn = markup.Element("select\x00\x00data-inkling\x00preset")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-invalid", fmt.Sprint(c.presetProblem() != nil))
				markup.On(vgn, "input", func(event vugu.DOMEvent) { c.settings().ChoosePreset(widget.ValueOf(event)) })
				{
					vgparent := vgn
					_ = vgparent
					if c.presetProblem() != nil {
						vgn = markup.Element("option\x00")
						vgparent.AppendChild(vgn)
						{
							b, err := vjson.Marshal(true)
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(c.presetName())
					}
					for vgiterkeyt, p := range preset.All {
						var vgiterkey interface{} = vgiterkeyt
						_ = vgiterkey
						p := p
						_ = p
						vgn = markup.Element("option\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("value", p.Name)
						{
							b, err := vjson.Marshal(p.Name == c.presetName())
							if err != nil {
								panic(err)
							}
							vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
						}
						vgn.SetInnerHTML(p.Name)
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("p\x00\x00class\x00recipe\x00lang\x00en")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.View.allows("preset"))
			vgn.SetInnerHTML(c.layers())
			vgn = markup.Element("button\x00\x00class\x00primary\x00data-inkling\x00train")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.canTrain())
			vgn.SetInnerHTML(tr("Train"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.train() })
			vgn = markup.Element("button\x00\x00data-inkling\x00stop")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.board().CanStop())
			vgn.SetInnerHTML(tr("Stop"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.board().Stop() })
			vgn = markup.Element("button\x00\x00data-inkling\x00reset")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.showsReset())
			vgn.SetInnerHTML(tr("Reset"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.settings().Reset(c.View.attributes) })
		}
		vgn = markup.Element("p\x00\x00class\x00complaint\x00role\x00alert")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.presetProblem() == nil)
		vgn.SetInnerHTML(words.Error(c.presetProblem()))
		vgn = markup.Element("p\x00\x00class\x00notice error\x00role\x00alert")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.settings().AddressErr == nil)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00data-inkling\x00address-problem")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(words.Error(c.settings().AddressErr))
			vgn = markup.Element("button\x00\x00data-inkling\x00ignore-address")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Go on without it"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.settings().Acknowledge() })
		}
		vgn = markup.Element("p\x00\x00class\x00sentences")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.View.allows("preset"))
			vgn.SetInnerHTML(c.about())
			vgn = markup.Element("span\x00\x00data-inkling\x00outlook")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("class", c.outlookClass())
			vgn.SetInnerHTML(c.outlook())
		}
		vgn = markup.Element("ul\x00\x00class\x00notes quiet\x00data-inkling\x00notes")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.settings().Notes() == nil)
		{
			vgparent := vgn
			_ = vgparent
			for vgiterkeyt, note := range c.settings().Notes() {
				var vgiterkey interface{} = vgiterkeyt
				_ = vgiterkey
				note := note
				_ = note
				vgn = markup.Element("li\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(note)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		{
			vgcompKey := vugu.MakeCompKey(0x2BBA7557F110146C^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.settings().StartErr()
			vgcomp.Retry = c.settings().RetryStart
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("p\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.canFold())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00class\x00fold\x00data-inkling\x00unfold")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-expanded", fmt.Sprint(c.View.unfolded))
			vgn.SetInnerHTML(tr("Change the network and its training"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.View.unfolded = !c.View.unfolded })
		}
		{
			vgcompKey := vugu.MakeCompKey(0x795A1F679B047036^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*SweepFields)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(SweepFields)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.View = c.View
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00settings")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsForm())
		{
			vgparent := vgn
			_ = vgparent
			if c.showsForm() && c.View.offers("layers") {
				{
					vgcompKey := vugu.MakeCompKey(0xD15B22BAFB4FA100^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Layers)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(Layers)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Settings = c.settings()
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			if c.showsForm() {
				{
					vgcompKey := vugu.MakeCompKey(0x8A0CCFA430254793^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Fields)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(Fields)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.List = c.View.fields()
					vgcomp.Settings = c.settings()
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("label\x00\x00class\x00field")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsStart())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Start from"))
			vgn = markup.Element("select\x00\x00data-inkling\x00origin")
			vgparent.AppendChild(vgn)
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.chooseStart(widget.ValueOf(event)) })
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, choice := range c.startChoices() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					choice := choice
					_ = choice
					vgn = markup.Element("option\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("disabled", choice.closed)
					vgn.AddAttrInterface("value", choice.value)
					{
						b, err := vjson.Marshal(choice.chosen)
						if err != nil {
							panic(err)
						}
						vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
					}
					vgn.SetInnerHTML(choice.label)
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		if c.showsImages() {
			{
				vgcompKey := vugu.MakeCompKey(0xE79C463C9A568C1^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*images.Chooser)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(images.Chooser)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Images = c.View.Images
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

func (c *Layers) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00stack")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00heading\x00data-inkling\x00parameters")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.heading())
		vgn = markup.Element("ol\x00\x00class\x00layers")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for i, row := range c.Settings.Form.Rows() {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				row := row
				_ = row
				vgn = markup.Element("li\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("select\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Layer %d", i+1))
					vgn.AddAttrInterface("data-inkling", fmt.Sprint("kind-", i))
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setKind(i, widget.ValueOf(event)) })
					{
						vgparent := vgn
						_ = vgparent
						for vgiterkeyt, d := range c.kinds() {
							var vgiterkey interface{} = vgiterkeyt
							_ = vgiterkey
							d := d
							_ = d
							vgn = markup.Element("option\x00")
							vgparent.AppendChild(vgn)
							{
								b, err := vjson.Marshal(string(d.Kind) == row.Kind)
								if err != nil {
									panic(err)
								}
								vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
							}
							vgn.SetInnerHTML(string(d.Kind))
						}
						if !isKnown(row) {
							vgn = markup.Element("option\x00")
							vgparent.AppendChild(vgn)
							{
								b, err := vjson.Marshal(true)
								if err != nil {
									panic(err)
								}
								vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
							}
							vgn.SetInnerHTML(row.Kind)
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("input\x00\x00maxlength\x0040")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-invalid", fmt.Sprint(c.isFirstWrong(i)))
					vgn.AddAttrInterface("aria-label", tr("Size of layer %d", i+1))
					vgn.AddAttrInterface("class", sizeClass(row))
					vgn.AddAttrInterface("data-inkling", fmt.Sprint("size-", i))
					{
						b, err := vjson.Marshal(row.Size)
						if err != nil {
							panic(err)
						}
						vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
					}
					markup.On(vgn, "input", func(event vugu.DOMEvent) { c.setSize(i, row, widget.ValueOf(event)) })
					vgn = markup.Element("span\x00\x00class\x00quiet")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.shape(i))
					vgn = markup.Element("button\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Insert before layer %d", i+1))
					vgn.AddAttrInterface("data-inkling", fmt.Sprint("insert-", i))
					vgn.AddAttrInterface("title", tr("Insert a layer before"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.insert(i) })
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "+"}
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("button\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Remove layer %d", i+1))
					vgn.AddAttrInterface("data-inkling", fmt.Sprint("remove-", i))
					vgn.AddAttrInterface("disabled", !c.canRemove())
					vgn.AddAttrInterface("title", tr("Remove"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.remove(i) })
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
		vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00layers-hint")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.hints() == "")
		vgn.SetInnerHTML(c.hints())
		vgn = markup.Element("p\x00\x00class\x00complaint\x00role\x00alert\x00data-inkling\x00layers-problem")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.problem() == nil)
		vgn.SetInnerHTML(words.Error(c.problem()))
		vgn = markup.Element("p\x00")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00add-layer")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Add a hidden layer"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Settings.AddHiddenLayer() })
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

func (c *List) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("ul\x00\x00class\x00runs\x00data-inkling\x00runs")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", c.Board.Chosen() == nil)
	{
		vgparent := vgn
		_ = vgparent
		for vgiterkeyt, line := range c.lines() {
			var vgiterkey interface{} = vgiterkeyt
			_ = vgiterkey
			line := line
			_ = line
			vgn = markup.Element("li\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("class", line.class)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("button\x00\x00class\x00legend")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-pressed", fmt.Sprint(line.chosen))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { line.choose() })
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("i\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", line.colour)
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("strong\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("hidden", line.name == "")
						vgn.SetInnerHTML(line.name)
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(line.label)
					}
					if line.atRisk {
						vgn = markup.Element("small\x00\x00class\x00badge")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(tr("Not saved"))
					}
					vgn = markup.Element("b\x00")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(line.accuracy)
				}
				vgn = markup.Element("button\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", line.removal)
				vgn.AddAttrInterface("title", tr("Remove"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { line.remove() })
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

func (c *Results) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card stack results")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		{
			vgcompKey := vugu.MakeCompKey(0xC6FDA14E0CF229D2^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.run.err
			vgcomp.Retry = c.retry
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("p\x00\x00class\x00notice\x00role\x00status\x00data-inkling\x00warning")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.run.warning == "")
		vgn.SetInnerHTML(c.run.warning)
		vgn = markup.Element("dl\x00\x00class\x00figures")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.run.early != "")
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Test accuracy"))
				vgn = markup.Element("dd\x00\x00data-inkling\x00accuracy")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.run.accuracy)
			}
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.run.early == "")
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.run.earlyBasis)
				vgn = markup.Element("dd\x00\x00data-inkling\x00early-accuracy")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.run.early)
			}
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.run.published == "")
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("In Nielsen’s book"))
				vgn = markup.Element("dd\x00\x00data-inkling\x00published")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.run.published)
			}
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Images a second"))
				vgn = markup.Element("dd\x00\x00data-inkling\x00speed")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.run.speed)
			}
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("dt\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr("Time"))
				vgn = markup.Element("dd\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.run.time)
			}
		}
		vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00few-tests")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.run.caveat == "")
		vgn.SetInnerHTML(c.run.caveat)
		vgn = markup.Element("progress\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", tr("Progress"))
		vgn.AddAttrInterface("value", c.run.progress)
		vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00status")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.run.status)
		vgn = markup.Element("p\x00\x00class\x00unseen\x00role\x00status\x00data-inkling\x00outcome")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(c.run.outcome)
		vgn = markup.Element("div\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.run.sweep == nil)
		{
			vgparent := vgn
			_ = vgparent
			if c.run.sweep != nil {
				{
					vgcompKey := vugu.MakeCompKey(0x3CFC446533F7B5B2^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*SweepResults)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(SweepResults)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Board = c.board()
					vgcomp.Sweep = c.run.sweep
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsSteps())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00pause")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.run.going)
			vgn.SetInnerHTML(c.pauseLabel())
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.pauseOrResume() })
			vgn = markup.Element("button\x00\x00data-inkling\x00step")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.board().CanAdvance())
			vgn.SetInnerHTML(tr("One step"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.board().Advance(protocol.OneStep) })
			vgn = markup.Element("button\x00\x00data-inkling\x00epoch")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.board().CanAdvance())
			vgn.SetInnerHTML(tr("One epoch"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.board().Advance(protocol.OneEpoch) })
			vgn = markup.Element("button\x00\x00data-inkling\x00further")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.canTrainFurther())
			vgn.SetInnerHTML(tr("Train further"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.board().Further("") })
		}
		vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00further-obstacle")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.furtherObstacle() == "")
		vgn.SetInnerHTML(c.furtherObstacle())
		vgn = markup.Element("div\x00\x00class\x00charts")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			for i, chart := range c.board().Charts() {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				chart := chart
				_ = chart
				vgn = markup.Element("div\x00")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					{
						vgcompKey := vugu.MakeCompKey(0xFBC2B15A4F276C0E^vgin.CurrentPositionHash(), i)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Chart)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(widget.Chart)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Chart = chart
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00chart-key")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00quiet legend")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr(legend))
			vgn = markup.Element("button\x00\x00data-inkling\x00log-scale")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.board().LogScale))
			vgn.AddAttrInterface("hidden", !c.View.allows("scale"))
			vgn.SetInnerHTML(tr("Log scale"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.board().LogScale = !c.board().LogScale })
		}
		{
			vgcompKey := vugu.MakeCompKey(0xB1D4FD6A3FEF8F1^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*List)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(List)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Board = c.board()
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsTools())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00baselines")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.board().Baselines.Shown))
			vgn.AddAttrInterface("hidden", !c.View.allows("baselines"))
			vgn.SetInnerHTML(tr("Compare with simpler methods"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.toggleBaselines() })
			vgn = markup.Element("button\x00\x00data-inkling\x00csv")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.run.exists)
			vgn.AddAttrInterface("hidden", !c.View.allows("csv"))
			vgn.SetInnerHTML(tr("Download curves (CSV)"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.downloadCSV() })
		}
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.board().Baselines.Shown)
		vgn.SetInnerHTML(c.board().Baselines.Caption())
		{
			vgcompKey := vugu.MakeCompKey(0x7EE6FD211AB3483D^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.board().Baselines.Err()
			vgcomp.Retry = c.board().Baselines.Retry
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		{
			var vgcomp vugu.Builder = c.View.diagnostics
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

func (c *SweepFields) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00sweep-fields")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", !c.isShown())
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("label\x00\x00class\x00field")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.View.allows("sweep"))
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Try several values of (sweep)"))
			vgn = markup.Element("select\x00\x00data-inkling\x00sweep")
			vgparent.AppendChild(vgn)
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.settings().Vary(widget.ValueOf(event)) })
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, option := range c.choices() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					option := option
					_ = option
					vgn = markup.Element("option\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("value", option)
					{
						b, err := vjson.Marshal(option == c.form().Option)
						if err != nil {
							panic(err)
						}
						vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
					}
					vgn.SetInnerHTML(optionLabel(option))
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("label\x00\x00class\x00field values")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsValues())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.valuesLabel())
			vgn = markup.Element("input\x00\x00autocapitalize\x00none\x00spellcheck\x00false\x00data-inkling\x00sweep-values")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-invalid", fmt.Sprint(c.isWrong("sweep")))
			vgn.AddAttrInterface("maxlength", sweep.MaxText/3)
			{
				b, err := vjson.Marshal(c.form().Values)
				if err != nil {
					panic(err)
				}
				vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
			}
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.settings().SetValues(widget.ValueOf(event)) })
		}
		vgn = markup.Element("label\x00\x00class\x00field seeds")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsSeeds())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Seeds"))
			vgn = markup.Element("input\x00\x00inputmode\x00numeric\x00maxlength\x0030\x00placeholder\x001\x00data-inkling\x00seeds")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-invalid", fmt.Sprint(c.isWrong("seeds")))
			{
				b, err := vjson.Marshal(c.form().Seeds)
				if err != nil {
					panic(err)
				}
				vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
			}
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.settings().SetSeeds(widget.ValueOf(event)) })
		}
		vgn = markup.Element("p\x00\x00class\x00complaint\x00role\x00alert\x00data-inkling\x00sweep-problem")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.isWrong("sweep"))
		vgn.SetInnerHTML(words.Error(c.problem("sweep")))
		vgn = markup.Element("p\x00\x00class\x00complaint\x00role\x00alert\x00data-inkling\x00seeds-problem")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.isWrong("seeds"))
		vgn.SetInnerHTML(words.Error(c.problem("seeds")))
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger

func (c *SweepResults) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00sweep\x00data-inkling\x00sweep-results")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00charts\x00data-inkling\x00sweep-chart")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			{
				vgcompKey := vugu.MakeCompKey(0x2AF138CC76FAA453^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Chart)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(widget.Chart)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Chart = c.chart()
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("table\x00\x00data-inkling\x00sweep-table")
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
					vgn = markup.Element("th\x00\x00scope\x00col")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.name())
					vgn = markup.Element("th\x00\x00scope\x00col")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(tr("Validation accuracy"))
					vgn = markup.Element("th\x00\x00scope\x00col")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.results.HasSeeds())
					vgn.SetInnerHTML(tr("Mean"))
				}
			}
			vgn = markup.Element("tbody\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for i, row := range c.results.Rows {
					var vgiterkey interface{} = i
					_ = vgiterkey
					i := i
					_ = i
					row := row
					_ = row
					vgn = markup.Element("tr\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.rowClass(i))
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("th\x00\x00scope\x00row\x00class\x00legend")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = markup.Element("i\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("class", c.colour(row))
							vgn = markup.Element("b\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("hidden", c.results.Key(i) == "")
							vgn.SetInnerHTML(c.results.Key(i) + " ")
							vgn = markup.Element("span\x00")
							vgparent.AppendChild(vgn)
							vgn.SetInnerHTML(row.Value)
							vgn = markup.Element("small\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("hidden", i != c.results.BestRow)
							vgn.SetInnerHTML(tr("best"))
						}
						vgn = markup.Element("td\x00")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							for vgiterkeyt, result := range row.Runs {
								var vgiterkey interface{} = vgiterkeyt
								_ = vgiterkey
								result := result
								_ = result
								vgn = markup.Element("button\x00")
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.isChosen(result)))
								vgn.AddAttrInterface("disabled", c.run(result) == nil)
								vgn.AddAttrInterface("title", c.runLabel(result))
								vgn.SetInnerHTML(result.Text())
								markup.On(vgn, "click", func(event vugu.DOMEvent) { c.choose(result) })
							}
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
							vgparent.AppendChild(vgn)
						}
						vgn = markup.Element("td\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("hidden", !c.results.HasSeeds())
						vgn.SetInnerHTML(c.mean(row))
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("p\x00\x00class\x00quiet")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.note() == "")
		vgn.SetInnerHTML(c.note())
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
	vgn = markup.Element("section\x00\x00class\x00stack workbench")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", tr("Train a network"))
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00notice\x00role\x00status")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.interruption() == "")
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00data-inkling\x00interrupted")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.interruption())
			vgn = markup.Element("button\x00\x00data-inkling\x00resume")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.canResume())
			vgn.SetInnerHTML(tr("Resume"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Board.ResumeInterrupted() })
			vgn = markup.Element("button\x00\x00data-inkling\x00give-up")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Leave it"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Board.AbandonInterrupted() })
		}
		{
			vgcompKey := vugu.MakeCompKey(0x64D6D6D093ED2DD3^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Launcher)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(Launcher)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.View = c
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		{
			vgcompKey := vugu.MakeCompKey(0xE91B60B24B6F41A^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Results)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(Results)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.View = c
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
