package inside

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Evidence shows which pixels speak for and against each digit.
type Evidence struct {
	loop  tasks.Loop
	works tasks.Latest
	maps  []evidenceMap
}

type evidenceMap struct {
	digit       int
	probability float32
	mosaic      *widget.Mosaic
}

func (c *Evidence) show(s *subject) {
	c.works.Do(c.loop, func() { c.maps = mapEvidence(s) })
}

func (c *Evidence) state() any { return &struct{}{} }

// mapEvidence lets the page breathe between digits, each of which is a backward pass.
func mapEvidence(s *subject) (maps []evidenceMap) {
	probabilities := digit.Probabilities(s.trace.Outputs)
	for d := range digit.Count {
		widget.Breathe()
		values := inspect.Evidence(s.network, s.trace, s.frame[:], d)
		mosaic := widget.NewMosaic(inspect.Picture{Shape: digit.Shape, Values: values}, 1, 0.7*widget.Largest(values))
		maps = append(maps, evidenceMap{d, probabilities[d], mosaic})
	}
	return maps
}

func (c *Evidence) legend() string {
	return tr("Blue ink speaks for that digit, and orange against it. " +
		"The faint colour around the strokes shows where more ink would count.")
}

func (m evidenceMap) label() string   { return tr("The evidence for %s", words.ADigit(m.digit)) }
func (m evidenceMap) percent() string { return words.WholePercent(m.probability) }
