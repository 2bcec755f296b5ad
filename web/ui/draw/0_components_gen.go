// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package draw

import "github.com/inkling-nn/inkling/web/ui/internal/markup"
import "fmt"
import "reflect"
import "github.com/vugu/vjson"
import "github.com/vugu/vugu"
import js "github.com/vugu/vugu/js"
import "log"

import "github.com/inkling-nn/inkling/web/sketch"

import "github.com/inkling-nn/inkling/web/ui/widget"

import "github.com/inkling-nn/inkling/web/pad/size"

func (c *Answer) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00role\x00status")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00class\x00heading")
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("The network reads"))
		vgn = markup.Element("div\x00\x00data-inkling\x00answer\x00role\x00group")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", c.keysHint())
		vgn.AddAttrInterface("class", c.textClass())
		vgn.AddAttrInterface("tabindex", c.tabIndex())
		markup.On(vgn, "click", func(event vugu.DOMEvent) { c.press(event) })
		markup.On(vgn, "keydown", func(event vugu.DOMEvent) { c.pressKey(event) })
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("p\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, p := range c.pieces() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					p := p
					_ = p
					vgn = markup.Element("span\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", p.class)
					vgn.AddAttrInterface("data-mark", p.mark)
					vgn.SetInnerHTML(p.text)
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00under-answer")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00\x00class\x00sums\x00data-inkling\x00sums")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, s := range c.sums {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					s := s
					_ = s
					vgn = markup.Element("p\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", sumClass(s))
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(sumLabel(s) + " ")
						vgn = markup.Element("strong\x00\x00data-inkling\x00sum")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(sumValue(s))
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(" " + sumNote(s))
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("p\x00\x00data-inkling\x00remark")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("class", c.remarkClass())
			vgn.SetInnerHTML(c.sketch.Remark())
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

func (c *Corrector) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00corrector")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00signs")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.sketch.CanBeSign())
		{
			vgparent := vgn
			_ = vgparent
			for i, sign := range signs() {
				var vgiterkey interface{} = i
				_ = vgiterkey
				i := i
				_ = i
				sign := sign
				_ = sign
				vgn = markup.Element("button\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", signLabel(sign))
				vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.sketch.IsSign(sign)))
				vgn.AddAttrInterface("data-inkling", signHook(i))
				vgn.AddAttrInterface("title", signLabel(sign))
				vgn.SetInnerHTML(signFace(sign))
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.makeSign(event, sign) })
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00joins")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.canJoinEither())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00join-left")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.sketch.CanJoin(sketch.Left))
			vgn.AddAttrInterface("title", tr("This mark and the one to its left are one character"))
			vgn.SetInnerHTML(tr("Join to the left"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.join(event, sketch.Left) })
			vgn = markup.Element("button\x00\x00data-inkling\x00join-right")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.sketch.CanJoin(sketch.Right))
			vgn.AddAttrInterface("title", tr("This mark and the one to its right are one character"))
			vgn.SetInnerHTML(tr("Join to the right"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.join(event, sketch.Right) })
		}
		vgn = markup.Element("p\x00\x00class\x00quiet teach-hint")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00\x00role\x00status\x00data-inkling\x00choice")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.sketch.Choice())
			vgn = markup.Element("span\x00\x00data-inkling\x00advice")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.sketch.Advice())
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

func (c *Lessons) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00card stack teacher")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", !c.hasNews())
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("p\x00\x00role\x00status")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.isLearning())
		vgn.SetInnerHTML(tr("Learning from your drawing…"))
		{
			vgcompKey := vugu.MakeCompKey(0x6B365AA869C990D^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.sketch.LessonErr()
			vgcomp.Retry = c.sketch.RetryLesson
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00\x00class\x00lessons")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.hasLearned())
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00\x00class\x00stack")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("p\x00\x00class\x00heading\x00role\x00status\x00data-inkling\x00taught")
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.heading())
				vgn = markup.Element("div\x00\x00class\x00row")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("ul\x00\x00class\x00thumbnails")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Your lessons"))
					{
						vgparent := vgn
						_ = vgparent
						for i, lesson := range c.lessons() {
							var vgiterkey interface{} = i
							_ = vgiterkey
							i := i
							_ = i
							lesson := lesson
							_ = lesson
							vgn = markup.Element("li\x00")
							vgparent.AppendChild(vgn)
							{
								vgparent := vgn
								_ = vgparent
								{
									vgcompKey := vugu.MakeCompKey(0x17C46F55D2C4BC1C^vgin.CurrentPositionHash(), i)
									// ask BuildEnv for prior instance of this specific component
									vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
									if vgcomp == nil {
										// create new one if needed
										vgcomp = new(widget.Pixels)
										vgin.BuildEnv.WireComponent(vgcomp)
									}
									vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
									vgcomp.Bitmap = c.thumbnail(i)
									vgn = markup.Component(vgout, vgcomp)
									vgparent.AppendChild(vgn)
								}
								vgn = markup.Element("span\x00")
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("title", c.name(lesson))
								vgn.SetInnerHTML(c.name(lesson))
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("button\x00\x00data-inkling\x00unteach")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("disabled", !c.library.CanUndoLesson())
					vgn.SetInnerHTML(tr("Undo the last lesson"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.library.UndoLesson() })
				}
			}
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				if c.isScored() {
					{
						vgcompKey := vugu.MakeCompKey(0xC5B2C783C6F4A59E^vgin.CurrentPositionHash(), vgiterkey)
						// ask BuildEnv for prior instance of this specific component
						vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Comparison)
						if vgcomp == nil {
							// create new one if needed
							vgcomp = new(widget.Comparison)
							vgin.BuildEnv.WireComponent(vgcomp)
						}
						vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
						vgcomp.Caption = c.caption()
						vgcomp.Rows = c.rows
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
				vgn = markup.Element("p\x00\x00class\x00quiet\x00data-inkling\x00lesson-unscored")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", c.isScored())
				vgn.SetInnerHTML(tr("No test images of its classes are open, so its accuracy is not known."))
				{
					vgcompKey := vugu.MakeCompKey(0xB82B47EBD943BB24^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(widget.Problem)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Err = c.scoreErr
					vgcomp.Retry = c.library.RetryScores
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

func (c *Preview) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00preview")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00card")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("inkling-diagram\x00")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.shown)
			vgn = markup.Element("p\x00\x00class\x00hint")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.isWaiting())
			vgn.SetInnerHTML(c.hint())
			{
				vgcompKey := vugu.MakeCompKey(0x31C24AE17965A7C8^vgin.CurrentPositionHash(), vgiterkey)
				// ask BuildEnv for prior instance of this specific component
				vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
				if vgcomp == nil {
					// create new one if needed
					vgcomp = new(widget.Problem)
					vgin.BuildEnv.WireComponent(vgcomp)
				}
				vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
				vgcomp.Err = c.err
				vgcomp.Retry = c.retry
				vgn = markup.Component(vgout, vgcomp)
				vgparent.AppendChild(vgn)
			}
		}
		vgn = markup.Element("div\x00\x00class\x00row")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("button\x00\x00data-inkling\x00play-forward")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.canPlay())
			vgn.SetInnerHTML(tr("Play forward"))
			markup.On(vgn, "click", func(event vugu.DOMEvent) { c.play() })
			vgn = markup.Element("a\x00\x00href\x00#inside")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Look inside"))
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

func (c *Reader) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("section\x00\x00class\x00reader stack")
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", c.label())
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00\x00class\x00reader-parts")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("div\x00")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = markup.Element("div\x00\x00class\x00sheet")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("inkling-pad\x00\x00role\x00img\x00tabindex\x00-1")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Drawing pad"))
					vgn.AddAttrInterface("data-brush", size.Brush)
					vgn.AddAttrInterface("data-covered", c.sketch.Covered())
					vgn.AddAttrInterface("data-finest-brush", size.FinestBrush)
					vgn.AddAttrInterface("data-height", size.Height)
					vgn.AddAttrInterface("data-inkling", "pad")
					vgn.AddAttrInterface("data-width", size.Width)
					vgn = markup.Element("p\x00\x00class\x00over-pad hint\x00aria-hidden\x00true")
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.prompt())
					vgn = markup.Element("div\x00\x00class\x00over-pad photo")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.sketch.Covered())
					{
						vgparent := vgn
						_ = vgparent
						if c.hasPhoto() {
							vgn = markup.Element("img\x00")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("alt", tr("Your picture"))
							vgn.AddAttrInterface("src", c.sketch.Photo().URL)
						}
						if c.hasImage() {
							{
								vgcompKey := vugu.MakeCompKey(0xD95E633FFAAD4906^vgin.CurrentPositionHash(), vgiterkey)
								// ask BuildEnv for prior instance of this specific component
								vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
								if vgcomp == nil {
									// create new one if needed
									vgcomp = new(widget.Pixels)
									vgin.BuildEnv.WireComponent(vgcomp)
								}
								vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
								vgcomp.Bitmap = c.image.of(c.sketch.Image())
								vgcomp.Label = tr("A test image")
								vgn = markup.Component(vgout, vgcomp)
								vgparent.AppendChild(vgn)
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
					vgn = markup.Element("svg\x00svg\x00class\x00boxes\x00aria-hidden\x00true")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("viewBox", padViewBox())
					{
						vgparent := vgn
						_ = vgparent
						for vgiterkeyt, o := range c.sketch.Outlines() {
							var vgiterkey interface{} = vgiterkeyt
							_ = vgiterkey
							o := o
							_ = o
							vgn = markup.Element("g\x00svg")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("class", outlineClass(o))
							{
								vgparent := vgn
								_ = vgparent
								vgn = markup.Element("rect\x00svg")
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("height", o.Height)
								vgn.AddAttrInterface("rx", cornerRadius(o))
								vgn.AddAttrInterface("width", o.Width)
								vgn.AddAttrInterface("x", o.X)
								vgn.AddAttrInterface("y", o.Y)
								vgn = markup.Element("text\x00svg")
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("x", labelX(o))
								vgn.AddAttrInterface("y", labelY(o))
								vgn.SetInnerHTML(o.Label)
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
				}
				vgn = markup.Element("div\x00\x00class\x00row")
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = markup.Element("button\x00\x00data-inkling\x00clear")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("disabled", c.sketch.Blank())
					vgn.SetInnerHTML(tr("Clear"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.sketch.Clear() })
					vgn = markup.Element("button\x00\x00data-inkling\x00undo\x00aria-keyshortcuts\x00Control+Z Meta+Z")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("disabled", !c.sketch.CanUndo())
					vgn.SetInnerHTML(tr("Undo"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.sketch.Undo() })
					vgn = markup.Element("button\x00\x00data-inkling\x00sample")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.offersSample())
					vgn.SetInnerHTML(tr("Sample"))
					markup.On(vgn, "click", func(event vugu.DOMEvent) { c.WriteSample() })
					vgn = markup.Element("label\x00\x00class\x00button")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.takesPictures())
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("span\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(tr("Picture…"))
						vgn = markup.Element("input\x00\x00class\x00unseen\x00data-inkling\x00picture\x00type\x00file\x00accept\x00image/*")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(vugu.HTML(""))
					}
					vgn = markup.Element("span\x00\x00class\x00quiet wide-only")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.takesPictures())
					vgn.SetInnerHTML(tr("or drop or paste one"))
				}
			}
			if !c.bare {
				{
					var vgcomp vugu.Builder = c.verdict
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
			if !c.bare {
				{
					var vgcomp vugu.Builder = c.lessons
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
			if c.hasDiagram() {
				{
					var vgcomp vugu.Builder = c.preview
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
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

func (c *Verdict) Build(vgin *vugu.BuildIn) (vgout *vugu.BuildOut) {

	vgout = &vugu.BuildOut{}

	var vgiterkey interface{}
	_ = vgiterkey
	var vgn *vugu.VGNode
	vgn = markup.Element("div\x00\x00class\x00verdict card")
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = markup.Element("div\x00")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("class", c.topClass())
		{
			vgparent := vgn
			_ = vgparent
			{
				var vgcomp vugu.Builder = c.answer
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
			}
			vgn = markup.Element("figure\x00\x00class\x00seen quiet")
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				{
					vgcompKey := vugu.MakeCompKey(0xBDC641D6FCB5EE4^vgin.CurrentPositionHash(), vgiterkey)
					// ask BuildEnv for prior instance of this specific component
					vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Pixels)
					if vgcomp == nil {
						// create new one if needed
						vgcomp = new(widget.Pixels)
						vgin.BuildEnv.WireComponent(vgcomp)
					}
					vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
					vgcomp.Bitmap = c.picture()
					vgn = markup.Component(vgout, vgcomp)
					vgparent.AppendChild(vgn)
				}
				vgn = markup.Element("figcaption\x00")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", c.hasSeveralMarks())
				vgn.SetInnerHTML(tr("What it sees"))
				vgn = markup.Element("button\x00\x00data-inkling\x00next-digit")
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", !c.hasSeveralMarks())
				vgn.SetInnerHTML(c.nextLabel())
				markup.On(vgn, "click", func(event vugu.DOMEvent) { c.sketch.Step(1) })
			}
		}
		{
			vgcompKey := vugu.MakeCompKey(0x94469A6C4831D29C^vgin.CurrentPositionHash(), vgiterkey)
			// ask BuildEnv for prior instance of this specific component
			vgcomp, _ := vgin.BuildEnv.CachedComponent(vgcompKey).(*widget.Problem)
			if vgcomp == nil {
				// create new one if needed
				vgcomp = new(widget.Problem)
				vgin.BuildEnv.WireComponent(vgcomp)
			}
			vgin.BuildEnv.UseComponent(vgcompKey, vgcomp) // ensure we can use this in the cache next time around
			vgcomp.Err = c.sketch.Err()
			vgcomp.Retry = c.sketch.Read
			vgn = markup.Component(vgout, vgcomp)
			vgparent.AppendChild(vgn)
		}
		vgn = markup.Element("div\x00")
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("ol\x00\x00data-inkling\x00bars")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", c.barsLabel())
			vgn.AddAttrInterface("class", c.barsClass())
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, bar := range c.bars() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					bar := bar
					_ = bar
					vgn = markup.Element("li\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.barClass(bar))
					{
						vgparent := vgn
						_ = vgparent
						vgn = markup.Element("small\x00")
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(barLabel(bar.Probability))
						vgn = markup.Element("svg\x00svg\x00viewBox\x000 0 100 100\x00preserveAspectRatio\x00none\x00aria-hidden\x00true")
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = markup.Element("rect\x00svg\x00height\x00100")
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("width", c.barWidth(bar))
							vgn.AddAttrInterface("y", c.barTop(bar))
						}
						vgn = markup.Element("button\x00")
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-busy", fmt.Sprint(c.isTeaching(bar)))
						vgn.AddAttrInterface("aria-label", teachLabel(bar))
						vgn.AddAttrInterface("data-inkling", teachHook(bar))
						vgn.AddAttrInterface("disabled", !c.canPress(bar))
						vgn.AddAttrInterface("title", teachLabel(bar))
						vgn.SetInnerHTML(bar.Name)
						markup.On(vgn, "click", func(event vugu.DOMEvent) { c.teach(event, bar) })
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = markup.Element("input\x00\x00class\x00find\x00type\x00search\x00data-inkling\x00find-class\x00maxlength\x00100")
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("aria-label", c.findLabel())
			vgn.AddAttrInterface("hidden", !c.hasMany())
			vgn.AddAttrInterface("placeholder", c.findLabel())
			{
				b, err := vjson.Marshal(c.sought)
				if err != nil {
					panic(err)
				}
				vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "value", JSONVal: vjson.RawMessage(b)})
			}
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.sought = widget.ValueOf(event) })
			if c.allows("teach") {
				{
					var vgcomp vugu.Builder = c.corrector
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgn = markup.Component(vgout, vgcomp)
						vgparent.AppendChild(vgn)
					}
				}
			}
		}
		vgn = markup.Element("label\x00\x00class\x00field")
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.allows("model"))
		{
			vgparent := vgn
			_ = vgparent
			vgn = markup.Element("span\x00")
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Network"))
			vgn = markup.Element("select\x00\x00data-inkling\x00model")
			vgparent.AppendChild(vgn)
			markup.On(vgn, "input", func(event vugu.DOMEvent) { c.chooseNetwork(event) })
			{
				vgparent := vgn
				_ = vgparent
				for i, network := range c.offer() {
					var vgiterkey interface{} = i
					_ = vgiterkey
					i := i
					_ = i
					network := network
					_ = network
					vgn = markup.Element("option\x00")
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("value", i)
					{
						b, err := vjson.Marshal(c.isCurrent(network))
						if err != nil {
							panic(err)
						}
						vgn.Prop = append(vgn.Prop, vugu.VGProperty{Key: "selected", JSONVal: vjson.RawMessage(b)})
					}
					vgn.SetInnerHTML(network.Label())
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
