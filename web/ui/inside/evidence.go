package inside

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Evidence shows which pixels speak for and against each class, or the likeliest of many.
type Evidence struct {
	loop    tasks.Loop
	subject *panel.Subject
	works   tasks.Latest
	maps    []evidenceMap
}

type evidenceMap struct {
	name        string
	probability float32
	mosaic      *widget.Mosaic
}

// Show implements [panel.Panel].
func (c *Evidence) Show(s *panel.Subject) {
	c.subject = s
	c.works.Do(c.loop, func() { c.maps = mapEvidence(s) })
}

// State implements [panel.Panel].
func (c *Evidence) State() any { return &struct{}{} }

// mapEvidence lets the page breathe between classes, each of which is a backward pass.
func mapEvidence(s *panel.Subject) (maps []evidenceMap) {
	for _, bar := range sketch.Bars(s.Classes(), s.Classes().Probabilities(s.Trace.Outputs), "") {
		widget.Breathe()
		values := inspect.Evidence(s.Network, s.Trace, s.Frame[:], bar.Label)
		mosaic := widget.NewMosaic(inspect.Picture{Shape: digit.Shape, Values: values}, 1, 0.7*widget.Largest(values))
		maps = append(maps, evidenceMap{bar.Name, bar.Probability, mosaic})
	}
	return maps
}

func (c *Evidence) legend() string {
	const faint = "The faint colour around the strokes shows where more ink would count."
	legend := c.subject.Say("Blue ink speaks for that digit, and orange against it. "+faint,
		"Blue ink speaks for that class, and orange against it. "+faint)
	if classes := c.subject.Classes(); sketch.Many(classes) {
		legend += " " + tr("These are the likeliest of %s classes.", words.Count(classes.Len()))
	}
	return legend
}

func (c *Evidence) class() string {
	if sketch.Narrow(c.subject.Classes()) {
		return "evidence"
	}
	return "evidence named"
}

func (m evidenceMap) label() string   { return tr("The evidence for %s", words.AClass(m.name)) }
func (m evidenceMap) percent() string { return words.WholePercent(m.probability) }
