// Package curve is the figure in which one hidden layer learns a function that the reader draws.
package curve

import (
	"encoding/json"
	"strconv"

	"github.com/inkling-nn/inkling/web/curve"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Figure is the two pictures of a [curve.Fit], and its controls.
type Figure struct {
	loop          tasks.Loop
	attributes    figure.Attributes
	fit           *curve.Fit
	output, parts *canvas.Canvas
	unrendered    float64 // seconds of learning since the page's text was rendered
}

// renderEvery is the seconds between renders while it learns. The pictures are painted in every frame.
const renderEvery = 0.2

var shapeNames = map[string]words.Phrase{
	"wave": "Wave", "step": "Step", "bump": "Bump", "zigzag": "Zigzag", curve.Drawn: "Your own",
}

// New returns the figure, with its default settings.
func New(loop tasks.Loop) *Figure {
	c := &Figure{loop: loop}
	c.output = &canvas.Canvas{
		Hook: "curve", Class: "dragged", Draw: c.drawOutput, Point: c.pointAtOutput, Key: c.keyOnOutput,
		Label: func() string {
			return tr("The target and the network’s output. Left and right move the pen; up and down bend the target.")
		},
	}
	c.parts = &canvas.Canvas{
		Hook: "parts", Point: c.pointAtParts, Key: c.keyOnParts,
		Draw:  func(frame scene.Frame) *scene.Scene { return c.fit.DrawParts(frame) },
		Label: func() string { return tr("What each neuron adds. The arrow keys single one out.") },
	}
	c.reset()
	return c
}

// Controls implements [figureview.Body].
func (c *Figure) Controls() []string { return []string{"shape", "neurons", "activation"} }

// Configure implements [figureview.Body]. A setting stays as the user has left it until its attribute changes.
func (c *Figure) Configure(now, before figure.Attributes) error {
	c.attributes = now
	shape, authored, problem := curve.Read(now)
	design := c.fit.Design()
	if now["neurons"] != before["neurons"] {
		design.Neurons = authored.Neurons
	}
	if now["activation"] != before["activation"] {
		design.Activation = authored.Activation
	}
	if design.Seed = authored.Seed; design != c.fit.Design() {
		c.fit.Rebuild(design)
	}
	if now["shape"] != before["shape"] {
		c.fit.Pick(shape)
	}
	c.repaint()
	return problem
}

// State implements [figureview.Body].
func (c *Figure) State() any { return c.fit.State() }

// Restore implements [figureview.Body].
func (c *Figure) Restore(text []byte) error {
	var state curve.State
	err := json.Unmarshal(text, &state)
	c.fit.Restore(state)
	return err
}

// Start implements [figureview.Body]. Learning starts when the upper picture comes into view.
func (c *Figure) Start() {}

// Ready implements [figureview.Body].
func (c *Figure) Ready() bool { return true }

// Reword implements [figureview.Body].
func (c *Figure) Reword() { c.repaint() }

// Facts returns the detail of the figure's change event.
func (c *Figure) Facts() map[string]any {
	design := c.fit.Design()
	return map[string]any{
		"shape": c.fit.Shape(), "neurons": design.Neurons, "activation": design.Activation, "seed": design.Seed,
		"error": c.fit.RMSError(), "settled": c.fit.Settled(),
	}
}

func (c *Figure) repaint() {
	c.output.Invalidate()
	c.parts.Invalidate()
}

func (c *Figure) reset() {
	shape, design, _ := curve.Read(c.attributes) // a figure with a bad attribute is not shown
	c.fit = curve.New(shape, design)
	c.repaint()
}

func (c *Figure) pick(shape string) {
	if shape != curve.Drawn {
		c.fit.Pick(shape)
	}
	c.repaint()
}

func (c *Figure) setNeurons(text string) {
	design := c.fit.Design()
	design.Neurons, _ = strconv.Atoi(text) // it comes from a slider
	c.rebuild(design)
}

func (c *Figure) setActivation(name string) {
	design := c.fit.Design()
	design.Activation = name
	c.rebuild(design)
}

func (c *Figure) rebuild(design curve.Design) {
	c.fit.Rebuild(design)
	c.repaint()
}

func (c *Figure) toggle() {
	c.fit.Paused = c.fit.Learning()
	if c.fit.Settled() {
		c.fit.Rebuild(c.fit.Design())
	}
	c.repaint()
}

func (c *Figure) playLabel() string {
	switch {
	case c.fit.Settled():
		return tr("Replay")
	case c.fit.Paused:
		return tr("Play")
	}
	return tr("Pause")
}

// shapes returns the choices of target.
func (c *Figure) shapes() []string {
	if c.fit.Shape() == curve.Drawn {
		return append([]string{curve.Drawn}, curve.Shapes...)
	}
	return curve.Shapes
}

// liveness keeps a screen reader from reading out numbers that are still changing.
func (c *Figure) liveness() string {
	if c.fit.Learning() {
		return "off"
	}
	return "polite"
}

func (c *Figure) errorText() string { return words.Number("%.3f", c.fit.RMSError()) }
