// Code generated from the .vugu files by `make generate`. DO NOT EDIT.

package draw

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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "role", Val: "status"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "heading"}}}
		vgparent.AppendChild(vgn)
		vgn.SetInnerHTML(tr("The network reads"))
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "answer"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "group"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("aria-label", c.keysHint())
		vgn.AddAttrInterface("class", c.textClass())
		vgn.AddAttrInterface("tabindex", c.tabIndex())
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "click",
			Func:      func(event vugu.DOMEvent) { c.press(event) },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
		vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
			EventType: "keydown",
			Func:      func(event vugu.DOMEvent) { c.pressKey(event) },
			// TODO: implement capture, etc. mostly need to decide syntax
		})
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, p := range c.pieces() {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					p := p
					_ = p
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", p.class)
					vgn.AddAttrInterface("data-mark", p.mark)
					vgn.SetInnerHTML(p.text)
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "under-answer"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "sums"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "sums"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				for vgiterkeyt, s := range c.sums {
					var vgiterkey interface{} = vgiterkeyt
					_ = vgiterkey
					s := s
					_ = s
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", sumClass(s))
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(sumLabel(s) + " ")
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "strong", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "sum"}}}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(sumValue(s))
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(" " + sumNote(s))
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "remark"}}}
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "corrector"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "signs"}}}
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
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("aria-label", signLabel(sign))
				vgn.AddAttrInterface("aria-pressed", fmt.Sprint(c.sketch.IsSign(sign)))
				vgn.AddAttrInterface("data-inkling", signHook(i))
				vgn.AddAttrInterface("title", signLabel(sign))
				vgn.SetInnerHTML(signFace(sign))
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.makeSign(event, sign) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "joins"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.canJoinEither())
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "join-left"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.sketch.CanJoin(sketch.Left))
			vgn.AddAttrInterface("title", tr("This mark and the one to its left are one character"))
			vgn.SetInnerHTML(tr("Join to the left"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.join(event, sketch.Left) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "join-right"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.sketch.CanJoin(sketch.Right))
			vgn.AddAttrInterface("title", tr("This mark and the one to its right are one character"))
			vgn.SetInnerHTML(tr("Join to the right"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.join(event, sketch.Right) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet teach-hint"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "role", Val: "status"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "choice"}}}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(c.sketch.Choice())
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "advice"}}}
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card stack teacher"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("hidden", !c.hasNews())
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "role", Val: "status"}}}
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "lessons"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.hasLearned())
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "stack"}}}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "heading"}, vugu.VGAttribute{Namespace: "", Key: "role", Val: "status"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "taught"}}}
				vgparent.AppendChild(vgn)
				vgn.SetInnerHTML(c.heading())
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "ul", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "thumbnails"}}}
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
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "li", Attr: []vugu.VGAttribute(nil)}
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
									vgout.Components = append(vgout.Components, vgcomp)
									vgn = &vugu.VGNode{Component: vgcomp}
									vgparent.AppendChild(vgn)
								}
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("title", c.name(lesson))
								vgn.SetInnerHTML(c.name(lesson))
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "unteach"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("disabled", !c.library.CanUndoLesson())
					vgn.SetInnerHTML(tr("Undo the last lesson"))
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "click",
						Func:      func(event vugu.DOMEvent) { c.library.UndoLesson() },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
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
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
						vgparent.AppendChild(vgn)
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "lesson-unscored"}}}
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
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "preview"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "card"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "inkling-diagram", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("hidden", !c.shown)
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "hint"}}}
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
				vgout.Components = append(vgout.Components, vgcomp)
				vgn = &vugu.VGNode{Component: vgcomp}
				vgparent.AppendChild(vgn)
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "play-forward"}}}
			vgparent.AppendChild(vgn)
			vgn.AddAttrInterface("disabled", !c.canPlay())
			vgn.SetInnerHTML(tr("Play forward"))
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "click",
				Func:      func(event vugu.DOMEvent) { c.play() },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "a", Attr: []vugu.VGAttribute{{Namespace: "", Key: "href", Val: "#inside"}}}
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "section", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "reader stack"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	vgn.AddAttrInterface("aria-label", c.label())
	vgn.JSPopulateHandler = vugu.JSValueFunc(func(value js.Value) { c.rendered(value) })
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "reader-parts"}}}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			{
				vgparent := vgn
				_ = vgparent
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "sheet"}}}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "inkling-pad", Attr: []vugu.VGAttribute{{Namespace: "", Key: "role", Val: "img"}, vugu.VGAttribute{Namespace: "", Key: "tabindex", Val: "-1"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("aria-label", tr("Drawing pad"))
					vgn.AddAttrInterface("data-brush", size.Brush)
					vgn.AddAttrInterface("data-covered", c.sketch.Covered())
					vgn.AddAttrInterface("data-finest-brush", size.FinestBrush)
					vgn.AddAttrInterface("data-height", size.Height)
					vgn.AddAttrInterface("data-inkling", "pad")
					vgn.AddAttrInterface("data-width", size.Width)
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "p", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "over-pad hint"}, vugu.VGAttribute{Namespace: "", Key: "aria-hidden", Val: "true"}}}
					vgparent.AppendChild(vgn)
					vgn.SetInnerHTML(c.prompt())
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "over-pad photo"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.sketch.Covered())
					{
						vgparent := vgn
						_ = vgparent
						if c.hasPhoto() {
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "img", Attr: []vugu.VGAttribute(nil)}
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
								vgout.Components = append(vgout.Components, vgcomp)
								vgn = &vugu.VGNode{Component: vgcomp}
								vgparent.AppendChild(vgn)
							}
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
						vgparent.AppendChild(vgn)
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "svg", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "boxes"}, vugu.VGAttribute{Namespace: "", Key: "aria-hidden", Val: "true"}}}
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
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "g", Attr: []vugu.VGAttribute(nil)}
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("class", outlineClass(o))
							{
								vgparent := vgn
								_ = vgparent
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "rect", Attr: []vugu.VGAttribute(nil)}
								vgparent.AppendChild(vgn)
								vgn.AddAttrInterface("height", o.Height)
								vgn.AddAttrInterface("rx", cornerRadius(o))
								vgn.AddAttrInterface("width", o.Width)
								vgn.AddAttrInterface("x", o.X)
								vgn.AddAttrInterface("y", o.Y)
								vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "text", Attr: []vugu.VGAttribute(nil)}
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
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "row"}}}
				vgparent.AppendChild(vgn)
				{
					vgparent := vgn
					_ = vgparent
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "clear"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("disabled", c.sketch.Blank())
					vgn.SetInnerHTML(tr("Clear"))
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "click",
						Func:      func(event vugu.DOMEvent) { c.sketch.Clear() },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "undo"}, vugu.VGAttribute{Namespace: "", Key: "aria-keyshortcuts", Val: "Control+Z Meta+Z"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("disabled", !c.sketch.CanUndo())
					vgn.SetInnerHTML(tr("Undo"))
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "click",
						Func:      func(event vugu.DOMEvent) { c.sketch.Undo() },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "sample"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.offersSample())
					vgn.SetInnerHTML(tr("Sample"))
					vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
						EventType: "click",
						Func:      func(event vugu.DOMEvent) { c.WriteSample() },
						// TODO: implement capture, etc. mostly need to decide syntax
					})
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "button"}}}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("hidden", !c.takesPictures())
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(tr("Picture…"))
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "unseen"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "picture"}, vugu.VGAttribute{Namespace: "", Key: "type", Val: "file"}, vugu.VGAttribute{Namespace: "", Key: "accept", Val: "image/*"}}}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(vugu.HTML(""))
					}
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "quiet wide-only"}}}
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
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
						vgparent.AppendChild(vgn)
					}
				}
			}
			if !c.bare {
				{
					var vgcomp vugu.Builder = c.lessons
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
						vgparent.AppendChild(vgn)
					}
				}
			}
			if c.hasDiagram() {
				{
					var vgcomp vugu.Builder = c.preview
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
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
	vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "verdict card"}}}
	vgout.Out = append(vgout.Out, vgn) // root for output
	{
		vgparent := vgn
		_ = vgparent
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("class", c.topClass())
		{
			vgparent := vgn
			_ = vgparent
			{
				var vgcomp vugu.Builder = c.answer
				if vgcomp != nil {
					vgin.BuildEnv.WireComponent(vgcomp)
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figure", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "seen quiet"}}}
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
					vgout.Components = append(vgout.Components, vgcomp)
					vgn = &vugu.VGNode{Component: vgcomp}
					vgparent.AppendChild(vgn)
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "figcaption", Attr: []vugu.VGAttribute(nil)}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", c.hasSeveralMarks())
				vgn.SetInnerHTML(tr("What it sees"))
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "next-digit"}}}
				vgparent.AppendChild(vgn)
				vgn.AddAttrInterface("hidden", !c.hasSeveralMarks())
				vgn.SetInnerHTML(c.nextLabel())
				vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
					EventType: "click",
					Func:      func(event vugu.DOMEvent) { c.sketch.Step(1) },
					// TODO: implement capture, etc. mostly need to decide syntax
				})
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
			vgout.Components = append(vgout.Components, vgcomp)
			vgn = &vugu.VGNode{Component: vgcomp}
			vgparent.AppendChild(vgn)
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "div", Attr: []vugu.VGAttribute(nil)}
		vgparent.AppendChild(vgn)
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "ol", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "bars"}}}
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
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "li", Attr: []vugu.VGAttribute(nil)}
					vgparent.AppendChild(vgn)
					vgn.AddAttrInterface("class", c.barClass(bar))
					{
						vgparent := vgn
						_ = vgparent
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "small", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.SetInnerHTML(barLabel(bar.Probability))
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "svg", Attr: []vugu.VGAttribute{{Namespace: "", Key: "viewBox", Val: "0 0 100 100"}, vugu.VGAttribute{Namespace: "", Key: "preserveAspectRatio", Val: "none"}, vugu.VGAttribute{Namespace: "", Key: "aria-hidden", Val: "true"}}}
						vgparent.AppendChild(vgn)
						{
							vgparent := vgn
							_ = vgparent
							vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "svg", Data: "rect", Attr: []vugu.VGAttribute{{Namespace: "", Key: "height", Val: "100"}}}
							vgparent.AppendChild(vgn)
							vgn.AddAttrInterface("width", c.barWidth(bar))
							vgn.AddAttrInterface("y", c.barTop(bar))
						}
						vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "button", Attr: []vugu.VGAttribute(nil)}
						vgparent.AppendChild(vgn)
						vgn.AddAttrInterface("aria-busy", fmt.Sprint(c.isTeaching(bar)))
						vgn.AddAttrInterface("aria-label", teachLabel(bar))
						vgn.AddAttrInterface("data-inkling", teachHook(bar))
						vgn.AddAttrInterface("disabled", !c.canPress(bar))
						vgn.AddAttrInterface("title", teachLabel(bar))
						vgn.SetInnerHTML(bar.Name)
						vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
							EventType: "click",
							Func:      func(event vugu.DOMEvent) { c.teach(event, bar) },
							// TODO: implement capture, etc. mostly need to decide syntax
						})
					}
				}
				vgn = &vugu.VGNode{Type: vugu.VGNodeType(4), Data: ""}
				vgparent.AppendChild(vgn)
			}
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "input", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "find"}, vugu.VGAttribute{Namespace: "", Key: "type", Val: "search"}, vugu.VGAttribute{Namespace: "", Key: "data-inkling", Val: "find-class"}, vugu.VGAttribute{Namespace: "", Key: "maxlength", Val: "100"}}}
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
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "input",
				Func:      func(event vugu.DOMEvent) { c.sought = widget.ValueOf(event) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
			if c.allows("teach") {
				{
					var vgcomp vugu.Builder = c.corrector
					if vgcomp != nil {
						vgin.BuildEnv.WireComponent(vgcomp)
						vgout.Components = append(vgout.Components, vgcomp)
						vgn = &vugu.VGNode{Component: vgcomp}
						vgparent.AppendChild(vgn)
					}
				}
			}
		}
		vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "label", Attr: []vugu.VGAttribute{{Namespace: "", Key: "class", Val: "field"}}}
		vgparent.AppendChild(vgn)
		vgn.AddAttrInterface("hidden", !c.allows("model"))
		{
			vgparent := vgn
			_ = vgparent
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "span", Attr: []vugu.VGAttribute(nil)}
			vgparent.AppendChild(vgn)
			vgn.SetInnerHTML(tr("Network"))
			vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "select", Attr: []vugu.VGAttribute{{Namespace: "", Key: "data-inkling", Val: "model"}}}
			vgparent.AppendChild(vgn)
			vgn.DOMEventHandlerSpecList = append(vgn.DOMEventHandlerSpecList, vugu.DOMEventHandlerSpec{
				EventType: "input",
				Func:      func(event vugu.DOMEvent) { c.chooseNetwork(event) },
				// TODO: implement capture, etc. mostly need to decide syntax
			})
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
					vgn = &vugu.VGNode{Type: vugu.VGNodeType(3), Namespace: "", Data: "option", Attr: []vugu.VGAttribute(nil)}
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
