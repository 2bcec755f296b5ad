package inside

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Backprop goes through one step of learning on the pad's digit.
type Backprop struct {
	loop    tasks.Loop
	subject *panel.Subject
	choice  backpropChoice

	works   tasks.Latest
	working *working // nil until the first step has been worked out
	lines   []workedLine
}

type backpropChoice struct {
	Label   int         `json:"label"` // what the drawing really is, or anyClass for what the network says
	Stage   int         `json:"stage"`
	Classes class.Names `json:"classes"` // in which the label is an index
	Drawing uint32      `json:"drawing"` // the fingerprint of the one for which the label was chosen
}

func newBackprop(loop tasks.Loop) *Backprop {
	return &Backprop{loop: loop, choice: backpropChoice{Label: anyClass}}
}

// Show implements [panel.Panel].
func (c *Backprop) Show(s *panel.Subject) {
	if c.subject = s; c.choice.Classes != s.Classes() || c.choice.Label >= s.Classes().Len() {
		c.choice.Label, c.choice.Classes = anyClass, s.Classes()
	}
	c.choice.Stage = min(max(c.choice.Stage, 0), len(learningStages())-1)
	c.works.Do(c.loop, func() {
		widget.Breathe()
		s := c.subject // the newest, as one may have come meanwhile
		c.working = &working{s, inspect.OneStep(s.Network, s.Frame[:], c.target())}
		c.turnTo(c.choice.Stage)
	})
}

// State implements [panel.Panel].
func (c *Backprop) State() any { return &c.choice }

func (c *Backprop) turnTo(stage int) {
	c.choice.Stage = stage
	if c.working != nil {
		c.lines = c.stage().lines(c.working)
	}
}

// target returns the label that the user has given to this drawing, or else the network's answer.
func (c *Backprop) target() int {
	if c.choice.Label < 0 || c.choice.Drawing != fingerprint(&c.subject.Frame) {
		return c.subject.Answer()
	}
	return c.choice.Label
}

func fingerprint(frame *ink.Frame) uint32 {
	hash := fnv.New64a()
	_, _ = hash.Write(frame[:]) // a hash cannot fail
	return uint32(hash.Sum64())
}

// targetChoice is a class that the drawing could be taught as.
type targetChoice struct {
	name   string
	chosen bool
}

func (c *Backprop) targets() (choices []targetChoice) {
	target := c.target()
	for label, name := range c.subject.Classes().List() {
		choices = append(choices, targetChoice{words.AClass(name), label == target})
	}
	return choices
}

func (c *Backprop) setTarget(text string) {
	if label, err := strconv.Atoi(text); err == nil && label < c.subject.Classes().Len() {
		c.choice.Label, c.choice.Drawing = label, fingerprint(&c.subject.Frame)
		c.Show(c.subject)
	}
}

func (c *Backprop) stage() learningStage { return learningStages()[c.choice.Stage] }
func (c *Backprop) isAt(stage int) bool  { return stage == c.choice.Stage }

func (c *Backprop) equation() string {
	if equation := c.stage().equation; equation != "" {
		return tr(equation)
	}
	return costEquation(c.subject.Loss())
}

func (c *Backprop) hint() string {
	if c.subject.Blank() {
		return c.subject.Say("Draw a digit first.", "Draw something first.")
	}
	return tr("A wrong answer gives it more to learn.")
}

func (s learningStage) numberedName(index int) string { return fmt.Sprint(index+1, ". ", tr(s.name)) }
