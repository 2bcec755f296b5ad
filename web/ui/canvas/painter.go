package canvas

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// painter puts scenes on a canvas. A call to the browser is slow, so it makes one path of all
// neighbouring shapes that have the same style, and sends all images as one.
type painter struct {
	*theme
	canvas, context js.Value
	atlas           atlas

	path  []byte // what is still to be painted, in style
	style scene.Style
}

func newPainter(canvas js.Value) *painter {
	return &painter{theme: newTheme(canvas), canvas: canvas, context: canvas.Call("getContext", "2d"), atlas: newAtlas()}
}

// paint replaces the picture. scale is the canvas's pixels to one of the scene's.
func (p *painter) paint(s *scene.Scene, frame scene.Frame, scale float64) {
	resize(p.canvas, int(math.Round(frame.Width*scale)), int(math.Round(frame.Height*scale)))
	p.context.Call("setTransform", scale, 0, 0, scale, 0, 0)
	p.context.Call("clearRect", 0, 0, frame.Width+1, frame.Height+1)
	p.context.Set("lineCap", "round")
	p.context.Set("lineJoin", "round")
	p.context.Set("textBaseline", "middle")
	places := p.atlas.fill(scene.All[scene.Image](s), p.theme)
	for _, shape := range s.Shapes {
		switch shape := shape.(type) {
		case scene.Outlined:
			if shape.Look() != p.style {
				p.flush()
			}
			p.path, p.style = shape.AppendOutline(p.path), shape.Look()
		case scene.Text:
			p.flush()
			p.text(shape)
		case scene.Image:
			p.flush()
			p.image(shape, places[0], scale)
			places = places[1:]
		}
	}
	p.flush()
}

// resize leaves a canvas alone if it has the size, since setting one makes it anew.
func resize(canvas js.Value, width, height int) {
	if canvas.Get("width").Int() != width || canvas.Get("height").Int() != height {
		canvas.Set("width", width)
		canvas.Set("height", height)
	}
}

func (p *painter) flush() {
	if len(p.path) == 0 {
		return
	}
	path := widget.Global("Path2D").New(string(p.path))
	p.path = p.path[:0]
	if p.use("fillStyle", p.style.Fill) {
		p.context.Call("fill", path)
	}
	if !p.use("strokeStyle", p.style.Stroke) {
		return
	}
	p.context.Set("lineWidth", cmp.Or(p.style.Thickness, 1))
	if p.style.Dashed {
		p.context.Call("setLineDash", widget.Global("Array").Call("of", 4, 5))
		defer p.context.Call("setLineDash", widget.Global("Array").New())
	}
	p.context.Call("stroke", path)
}

// use sets a colour, and reports whether it can be seen.
func (p *painter) use(property string, colour scene.Colour) bool {
	if colour.Alpha == 0 {
		return false
	}
	p.context.Set(property, p.resolve(colour).css)
	p.context.Set("globalAlpha", colour.Alpha)
	return true
}

func (p *painter) text(t scene.Text) {
	font := pixels(cmp.Or(t.Size, 13)) + " " + p.family(t.Serif)
	if t.Bold {
		font = "600 " + font
	}
	p.context.Set("font", font)
	p.context.Set("textAlign", [...]string{"left", "center", "right"}[t.Align])
	if p.use("fillStyle", cmp.Or(t.Colour, scene.Ink)) {
		p.context.Call("fillText", p.fit(t.Words, t.MaxWidth), t.At.X, t.At.Y)
	}
}

// fit cuts words short until they are no wider than a limit, if there is one.
func (p *painter) fit(words string, limit float64) string {
	for letters := []rune(words); limit > 0 && len(letters) > 1; letters = letters[:len(letters)-1] {
		if p.context.Call("measureText", words).Get("width").Float() <= limit {
			break
		}
		words = strings.TrimSpace(string(letters[:len(letters)-1])) + "…"
	}
	return words
}

func (p *painter) image(m scene.Image, from place, scale float64) {
	p.context.Set("globalAlpha", 1)
	p.context.Set("imageSmoothingEnabled", m.Smooth || m.Width*scale < 2*float64(m.Columns))
	p.context.Call("drawImage", p.atlas.canvas, from.x, from.y, m.Columns, from.rows, m.X, m.Y, m.Width, m.Height)
}

func pixels(length float64) string { return strconv.FormatFloat(length, 'f', 1, 64) + "px" }
