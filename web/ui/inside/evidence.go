package inside

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Evidence shows which pixels speak for and against each class, or the likeliest of many.
type Evidence struct {
	loop    tasks.Loop
	subject *subject
	works   tasks.Latest
	maps    []evidenceMap
}

type evidenceMap struct {
	name        string
	probability float32
	mosaic      *widget.Mosaic
}

func (c *Evidence) show(s *subject) {
	c.subject = s
	c.works.Do(c.loop, func() { c.maps = mapEvidence(s) })
}

func (c *Evidence) state() any { return &struct{}{} }

// mapEvidence lets the page breathe between classes, each of which is a backward pass.
func mapEvidence(s *subject) (maps []evidenceMap) {
	for _, bar := range sketch.Bars(s.classes(), s.classes().Probabilities(s.trace.Outputs), "") {
		widget.Breathe()
		values := inspect.Evidence(s.network, s.trace, s.frame[:], bar.Label)
		mosaic := widget.NewMosaic(inspect.Picture{Shape: digit.Shape, Values: values}, 1, 0.7*widget.Largest(values))
		maps = append(maps, evidenceMap{bar.Name, bar.Probability, mosaic})
	}
	return maps
}

func (c *Evidence) legend() string {
	const faint = "The faint colour around the strokes shows where more ink would count."
	legend := c.subject.say("Blue ink speaks for that digit, and orange against it. "+faint,
		"Blue ink speaks for that class, and orange against it. "+faint)
	if classes := c.subject.classes(); sketch.Many(classes) {
		legend += " " + tr("These are the likeliest of %s classes.", words.Count(classes.Len()))
	}
	return legend
}

func (c *Evidence) class() string {
	if sketch.Narrow(c.subject.classes()) {
		return "evidence"
	}
	return "evidence named"
}

func (m evidenceMap) label() string   { return tr("The evidence for %s", words.AClass(m.name)) }
func (m evidenceMap) percent() string { return words.WholePercent(m.probability) }
