package browser

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Hook returns JavaScript for the first element marked data-inkling="name" that is not hidden.
func Hook(name string) string {
	return fmt.Sprintf(`document.querySelector('[data-inkling="%s"]:not([hidden])')`, name)
}

// Patience is how long Await waits. It guards against a hang, and measures nothing.
const Patience = 90 * time.Second

// Await waits for a JavaScript expression to be true. Throwing counts as false.
func Await(ctx context.Context, condition string) error {
	for start := time.Now(); time.Since(start) < Patience && ctx.Err() == nil; time.Sleep(15 * time.Millisecond) {
		if ok, _ := Eval[bool](ctx, "(async () => !!("+condition+"))()"); ok {
			return nil
		}
	}
	return fmt.Errorf("never true: %s", condition)
}

// Box is an element's place in the window.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// At returns the point that is these shares of the way across and down the box.
func (b Box) At(p [2]float64) (x, y float64) { return b.X + p[0]*b.Width, b.Y + p[1]*b.Height }

// Reveal scrolls an element into view, and returns its place once that has been drawn.
func Reveal(ctx context.Context, element string) (Box, error) {
	return Eval[Box](ctx, `(async (e) => {
		e.scrollIntoView({ block: "nearest" });
		await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
		return e.getBoundingClientRect().toJSON();
	})(`+element+`)`)
}

// Phase is a part of a stroke.
type Phase int

// A stroke is a Down, any number of Moves, and an Up.
const (
	Down Phase = iota
	Move
	Up
)

// Pointer sends one real input event, as a device would.
type Pointer func(ctx context.Context, phase Phase, x, y float64) error

// Mouse and Pen press the left button.
var (
	Mouse = mouseLike("mouse")
	Pen   = mouseLike("pen")
)

func mouseLike(kind input.DispatchMouseEventPointerType) Pointer {
	return func(ctx context.Context, phase Phase, x, y float64) error {
		_, err := chromedp.Call(ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: [...]input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseMoved, chromedp.MouseReleased}[phase],
			X:    x, Y: y, Button: input.MouseButtonLeft, Buttons: [...]int64{1, 1, 0}[phase], ClickCount: 1, PointerType: kind,
		})
		return err
	}
}

// Finger is a [Pointer] on a touch screen.
func Finger(ctx context.Context, phase Phase, x, y float64) error {
	event := input.DispatchTouchEventParams{
		Type:        [...]input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"}[phase],
		TouchPoints: []*input.TouchPoint{{X: x, Y: y}},
	}
	if phase == Up {
		event.TouchPoints = []*input.TouchPoint{}
	}
	_, err := chromedp.Call(ctx, input.DispatchTouchEvent, event)
	return err
}

// Stroke draws through points that are given as shares of a box.
func (p Pointer) Stroke(ctx context.Context, box Box, points ...[2]float64) error {
	for i, point := range points {
		x, y := box.At(point)
		if err := p(ctx, Phase(min(i, 1)), x, y); err != nil {
			return err
		}
	}
	x, y := box.At(points[len(points)-1])
	return p(ctx, Up, x, y)
}
