// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package ui

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/ui/page"
import "github.com/inkling-nn/inkling/web/ui/toolbar"
import "github.com/inkling-nn/inkling/web/ui/widget"

func (c *App) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00id\x00app")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("header\x00")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("a\x00\x00class\x00brand\x00href\x00#draw")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(vugu.HTML("Inkling"))
			vgn = markup.Element("nav\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", tr("Views"))
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, t := range tabs {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					t := t
					_ = t
					vgn = markup.Element("a\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-current", c.currentness(t))
					vgn.AddAttrInterface("href", "#"+t.name)
					vgn.SetInnerHTML(tr(t.label))
				}
				vgn = markup.Element("a\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("href", tutorial())
				vgn.SetInnerHTML(tr("Tutorial"))
			}
			vgn = markup.Element("div\x00\x00class\x00row tools")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				{
					vgcompKey := vugu.MakeCompKey(0xEA71A03D20ADCB45^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*toolbar.Toolbar)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(toolbar.Toolbar)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Hub = c.hub
					vgcomp.Page = c.page
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
				vgn = markup.Element("button\x00\x00data-inkling\x00embed")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-expanded", fmt.Sprint(c.embedding))
				vgn.SetInnerHTML(tr("Embed"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.toggleEmbed() })
				vgn = markup.Element("button\x00\x00data-inkling\x00language")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("lang", page.Tag(otherLanguage().code))
				vgn.SetInnerHTML(otherLanguage().name)
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.switchLanguage() })
			}
		}
		{
			vgcompKey := vugu.MakeCompKey(0x40EC0DD47F6BCFF5^vgin.CurrentPositionHash(), vgiterkey)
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
		{
			vgcompKey := vugu.MakeCompKey(0x9F43510419DA87E4^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Notices)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(Notices)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Library = c.library
			vgcomp.View = c.tab.name
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.showsEmbed())
		{
			vgparent := vgn
			_ = vgparent
			if c.showsEmbed() {
				{
					var vgcomp vugu.Builder = c.lab.Embed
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
		vgn = markup.Element("main\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("class", c.tab.name)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00\x00class\x00intro")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("h1\x00")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr(c.tab.title))
				vgn = markup.Element("p\x00\x00class\x00lede")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(tr(c.tab.lede))
			}
			{
				var vgcomp vugu.Builder = c.reader
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("p\x00\x00class\x00quiet\x00role\x00status")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.isLoadingView())
			vgn.SetInnerHTML(tr("Loading this view…"))
			if c.view() != nil {
				{
					var vgcomp vugu.Builder = c.view()
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
		}
		{
			vgcompKey := vugu.MakeCompKey(0x74E98290128F0AF7^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*Credits)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(Credits)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		if c.lab.Opening != nil {
			{
				var vgcomp vugu.Builder = c.lab.Opening
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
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

func (c *Credits) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("footer\x00\x00class\x00quiet")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("span\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Made in Go, after Michael Nielsen’s"))
		vgn = markup.Element("span\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(vugu.HTML(" "))
		vgn = markup.Element("a\x00\x00lang\x00en\x00href\x00http://neuralnetworksanddeeplearning.com/")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(vugu.HTML("Neural Networks and Deep Learning"))
		vgn = markup.Element("span\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr(dataCredits))
		vgn = markup.Element("span\x00")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(vugu.HTML(" "))
		vgn = markup.Element("a\x00\x00href\x00NOTICES.txt")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("Licences"))
	}
	return vgout
}

// 'fix' unused imports
var _ fmt.Stringer
var _ reflect.Type
var _ vjson.RawMessage
var _ js.Value
var _ log.Logger

func (c *Notices) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00notices")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00notice\x00role\x00status")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", c.unkept() == "")
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00data-inkling\x00unkept")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.unkept())
			vgn = markup.Element("button\x00\x00data-inkling\x00save-again")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Retry"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Library.Recheck() })
		}
		vgn = markup.Element("p\x00\x00class\x00notice")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.pointsToInterruptedRun())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("a\x00\x00href\x00#train")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("A run was interrupted. Resume it in Train."))
		}
		vgn = markup.Element("div\x00\x00role\x00status")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00\x00class\x00toast")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", c.deletion() == "")
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("span\x00\x00data-inkling\x00deleted")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.deletion())
				vgn = markup.Element("button\x00\x00data-inkling\x00undelete")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", !c.canUndo())
				vgn.SetInnerHTML(tr("Undo"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Library.UndoDelete() })
				vgn = markup.Element("button\x00\x00class\x00dismiss")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", tr("Dismiss"))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.Library.DismissDeletion() })
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(1), Data: "×"}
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
