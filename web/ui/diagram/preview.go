package diagram

import (
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/page"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// preview is the diagram on Draw, with one line of text. It runs beside the program that renders
// the page. Vugu allows only one to a document, so this makes its own elements.
type preview struct {
	*Diagram
	hub      protocol.Caller
	language page.Language

	picture, line js.Value
}

// Serve returns what answers [protocol.ShowDiagram].
func Serve(hub protocol.Caller) protocol.Server {
	p := &preview{hub: hub}
	p.Diagram = New(panel.Deps{Hub: hub, Loop: p})
	p.picture, p.line = p.canvas.NewHost(), widget.Global("document").Call("createElement", "p")
	p.line.Call("setAttribute", "data-inkling", "diagram-key")
	p.line.Set("ariaLive", "polite")
	return protocol.Server{protocol.ShowDiagram.Handle(p.show)}
}

func (p *preview) show(args protocol.DiagramArgs, r protocol.Request) (_ protocol.None, err error) {
	if p.language.Speak(p.hub, args.Language); p.language.Err != nil {
		return nil, p.language.Err
	}
	s := &panel.Subject{Model: new(models.Network), Weights: args.Model}
	if _, err := protocol.ReadAll(r.Body, s.Frame[:]); err != nil {
		return nil, err
	}
	if p.subject != nil && p.subject.Weights.ID == args.Model.ID {
		s.Network = p.subject.Network
	} else if s.Network, err = panel.Open(p.hub, args.Model.ID); err != nil {
		return nil, err
	}
	s.Trace = s.Network.Trace(s.Frame[:])
	if p.Show(s); args.Play {
		p.play(false)
	}
	p.Refresh()
	return nil, nil
}

// Go implements [tasks.Loop].
func (p *preview) Go(work func()) { go work() }

// Refresh implements [tasks.Loop]. The page makes the diagram's place anew each time that it comes back to Draw.
func (p *preview) Refresh() {
	place := widget.Global("document").Call("querySelector", "inkling-diagram")
	if place.Truthy() && !place.Call("contains", p.picture).Bool() {
		place.Call("replaceChildren", p.picture, p.line)
	}
	p.picture.Set("ariaLabel", p.label())
	if text := p.readout(); text != p.line.Get("textContent").String() {
		p.line.Set("textContent", text)
	}
}
