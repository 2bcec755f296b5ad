package lines

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/nn/ink/segment"
)

// Example is a window for the judge, and the right output.
type Example struct {
	Window [judge.WindowSize]byte
	Output int
}

// Examples cuts the sheet as the reader would, and returns the runs whose right answer is clear.
func (s Sheet) Examples(random *rand.Rand) (examples []Example) {
	marks := s.Marks()
	if len(marks) == 0 {
		return nil
	}
	line, err := segment.NewLine(marks)
	if err != nil {
		return nil
	}
	// The reader judges a line whole, and again after it has cut the pieces that it doubts.
	if shares := s.shares(line); random.IntN(4) > 0 {
		line.Cut(func(piece int) bool { return shares[piece].isMixed() || random.IntN(5) == 0 })
	}
	shares := s.shares(line)
	whole := sumOf(shares)
	for _, r := range line.Runs() {
		run := sumOf(shares[r.From:r.To])
		output, clear := s.answer(run, whole)
		if output != judge.Stray.Output() && hasStrayBeside(shares[r.From:r.To]) {
			output, clear = judge.Fragment.Output(), true
		}
		// Runs of two characters or more are many, and mostly easy, so only some are kept.
		if clear && (run.glyphs() < 1.8*slices.Max(run.own) || random.IntN(5) < 2) {
			examples = append(examples, Example{Output: output})
			line.Window(r, examples[len(examples)-1].Window[:])
		}
	}
	return examples
}

// share is how much of some ink is whose, by length or by area.
type share struct {
	box    ink.Box
	own    []float64 // each glyph's alone
	common float64   // where glyphs cross
	loose  float64   // joints and strays
}

func (s share) isMixed() bool {
	most := slices.Max(s.own)
	return s.glyphs()-most+s.loose/2 > 0.12*most
}

func (s share) glyphs() (sum float64) {
	for _, amount := range s.own {
		sum += amount
	}
	return sum
}

// hasStrayBeside reports whether a run starts or ends with stray ink that stands clear of the rest. To teach the judge
// that this is no whole character keeps it from taking a decimal point for part of a digit.
func hasStrayBeside(run []share) bool {
	beside := func(end share, rest []share) bool {
		gap, _ := end.box.Gaps(sumOf(rest).box)
		return end.glyphs() == 0 && gap > 0
	}
	last := len(run) - 1
	return last > 0 && (beside(run[0], run[1:]) || beside(run[last], run[:last]))
}

func sumOf(shares []share) share {
	sum := share{box: shares[0].box, own: make([]float64, len(shares[0].own))}
	for _, s := range shares {
		for i, amount := range s.own {
			sum.own[i] += amount
		}
		sum.box, sum.common, sum.loose = sum.box.Union(s.box), sum.common+s.common, sum.loose+s.loose
	}
	return sum
}

// shares returns the share of each piece of a line.
func (s Sheet) shares(line *segment.Line) (shares []share) {
	for _, m := range line.Marks() {
		piece := share{box: m.Box, own: make([]float64, len(s.owners))}
		add := func(p ink.Point, amount float64) {
			var owners uint
			for i, owner := range s.owners {
				if owner.At(p) > 127 {
					owners |= 1 << i
				}
			}
			switch bits.OnesCount(owners) {
			case 0:
				piece.loose += amount
			case 1:
				piece.own[bits.TrailingZeros(owners)] += amount
			default:
				piece.common += amount
			}
		}
		for _, p := range m.Component.Pixels {
			add(ink.Point{float64(p.X), float64(p.Y)}, 1)
		}
		for _, stroke := range m.Strokes {
			add(stroke[0], 1)
			for i, p := range stroke[1:] {
				q := stroke[i]
				add(ink.Point{(p[0] + q[0]) / 2, (p[1] + q[1]) / 2}, math.Hypot(p[0]-q[0], p[1]-q[1]))
			}
		}
		shares = append(shares, piece)
	}
	return shares
}

// answer returns the right output for a run. It is not clear for one that is nearly a whole character.
func (s Sheet) answer(run, whole share) (output int, clear bool) {
	most := slices.Max(run.own)
	if run.loose > 3*(run.glyphs()+run.common) {
		return judge.Stray.Output(), true
	}
	if most == 0 {
		return 0, false
	}
	main, extra := slices.Index(run.own, most), 0.0
	for i, amount := range run.own {
		if i != main && amount > 0 {
			// To swallow a decimal point is as bad as to swallow part of a digit.
			extra += max(amount/most, 0.3*amount/whole.own[i])
		}
	}
	missing, cluttered := 1-most/whole.own[main], run.loose/most
	if s.glyphs[main].label == '÷' { // whose dots are small, but matter
		missing *= 30
	}
	switch {
	case missing < 0.1 && extra < 0.12 && cluttered < 0.35:
		return s.glyphs[main].output(), true
	case missing > 0.2 || extra > 0.24 || cluttered > 0.7:
		return judge.Fragment.Output(), true
	}
	return 0, false
}
