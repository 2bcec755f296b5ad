// Package uitest lets a view be tested without a browser. It stands in for the hub, the loop and the pad.
package uitest

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/staticrender"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Hub answers each request at once. A test makes a reply late by changing the page before it returns.
type Hub func(op string, args any, body []byte) (value any, reply []byte, err error)

// Call implements [protocol.Caller].
func (h Hub) Call(op string, args any, body []byte, _ func(string, protocol.Message)) (protocol.Message, error) {
	value, reply, err := h(op, args, body)
	if err != nil {
		return protocol.Message{}, err
	}
	text, err := json.Marshal(value)
	return protocol.Message{JSON: text, Body: bytes.NewReader(reply)}, err
}

// Loop keeps tasks until it is run.
type Loop struct {
	Tasks     []func()
	OnRefresh func() // may be nil
}

// Go adds a task.
func (l *Loop) Go(work func()) { l.Tasks = append(l.Tasks, work) }

// Refresh calls OnRefresh.
func (l *Loop) Refresh() {
	if l.OnRefresh != nil {
		l.OnRefresh()
	}
}

// Run runs the tasks in order, until there are none.
func (l *Loop) Run() {
	for len(l.Tasks) > 0 {
		work := l.Tasks[0]
		l.Tasks = l.Tasks[1:]
		work()
	}
}

// Pad holds one digit.
type Pad struct {
	frame     ink.Frame
	strokes   []ink.Stroke
	listeners []func()
}

// Frame returns the digit.
func (p *Pad) Frame() *ink.Frame { return &p.frame }

// Strokes returns its strokes, if it was drawn.
func (p *Pad) Strokes() []ink.Stroke { return p.strokes }

// OnRead has a function called for each new digit.
func (p *Pad) OnRead(listener func()) { p.listeners = append(p.listeners, listener) }

// ShowImage replaces the digit with one that is already framed.
func (p *Pad) ShowImage(frame *ink.Frame) { p.set(frame, nil) }

// Draw replaces the digit with a drawn one.
func (p *Pad) Draw(strokes ...ink.Stroke) { p.set(ink.FrameStrokes(strokes, ink.PenWidth), strokes) }

func (p *Pad) set(frame *ink.Frame, strokes []ink.Stroke) {
	p.frame, p.strokes = *frame, strokes
	for _, listener := range p.listeners {
		listener()
	}
}

// Must returns a value whose error would be the test's own fault.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Render returns a view's HTML once it has come to rest. A render may start tasks, which need another.
func Render(loop *Loop, view vugu.Builder) string {
	for {
		loop.Run()
		var html strings.Builder
		Must(0, staticrender.New(&html).Render(Must(vugu.NewBuildEnv()).RunBuild(view)))
		if len(loop.Tasks) == 0 {
			return html.String()
		}
	}
}

// Expect fails a test unless a view's HTML has each of some texts.
func Expect(t *testing.T, loop *Loop, view vugu.Builder, texts ...string) {
	t.Helper()
	html := Render(loop, view)
	for _, text := range texts {
		if !strings.Contains(html, text) {
			t.Errorf("%q is not in %.3000s", text, html)
		}
	}
}
