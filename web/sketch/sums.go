package sketch

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/sum"
)

// Sum is a line that ends in "=", worked out.
type Sum struct {
	sum.Result
	Err  error // why it has no result
	Line int   // from 1, or 0 if the reading has only this line
	Sure bool  // of the reading of the line
}

// Sums returns those that the answer asks for.
func (s *Sketch) Sums() (sums []Sum) {
	if !s.Classes().AreCharacters() {
		return nil
	}
	lines := strings.Split(s.Answer(), "\n")
	for i, line := range lines {
		asked, ok := sum.Asked(line)
		if !ok || strings.Trim(asked, "0123456789 "+ink.Signs) != "" { // a network's own characters may be any
			continue
		}
		var worked Sum
		worked.Result, worked.Err = sum.Evaluate(asked)
		worked.Sure = !slices.ContainsFunc(s.Marks(), func(m Mark) bool { return m.Kind == Unread || m.line == i && !m.Sure })
		if len(lines) > 1 {
			worked.Line = i + 1
		}
		sums = append(sums, worked)
	}
	return sums
}
