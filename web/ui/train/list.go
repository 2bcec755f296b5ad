package train

import (
	"github.com/inkling-nn/inkling/web/runs"
)

// List is the runs and sweeps that are on the charts, to choose from or to take off.
type List struct{ Board *runs.Board }

// line is an entry in words.
type line struct {
	class, colour, name, label, accuracy, removal string
	chosen, atRisk                                bool
	choose, remove                                func()
}

func (c *List) lines() (lines []line) {
	for _, entry := range c.Board.Entries() {
		if entry.Sweep != nil {
			lines = append(lines, c.sweepLine(entry.Sweep))
		} else {
			lines = append(lines, c.runLine(entry.Run))
		}
	}
	return lines
}

func (c *List) runLine(r *runs.Run) line {
	l := line{
		colour: r.Class(), name: r.Name(), label: r.Label(), accuracy: r.Accuracy(),
		removal: tr("Remove run %d", r.Record().Number),
		chosen:  r == c.Board.Chosen() && c.Board.Followed() == nil, atRisk: r.Network.AtRisk(),
		choose: func() { c.Board.Choose(r) }, remove: func() { c.Board.Remove(r) },
	}
	if r.Record().Sweep != nil {
		l.class = "of-sweep"
	}
	return l
}

func (c *List) sweepLine(s *runs.Sweep) line {
	followed := c.Board.Followed()
	return line{
		colour: "several", label: tr("Sweep: %s", s.Label()), removal: tr("Remove the sweep %s", s.Label()),
		chosen: followed != nil && followed.Key == s.Key, atRisk: s.AtRisk(),
		choose: func() { c.Board.ChooseSweep(s) }, remove: func() { c.Board.RemoveSweep(s) },
	}
}
