package lines

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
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
	line := s.line()
	if line == nil {
		return nil
	}
	// The reader judges a line whole, and again after it has cut the pieces that it doubts.
	wasCut := random.IntN(4) > 0
	if shares := s.shares(line); wasCut {
		line.Cut(func(piece int) bool { return shares[piece].isMixed() || random.IntN(5) == 0 })
	}
	shares := s.shares(line)
	whole, runs := sumOf(shares), line.Runs()
	_, least := s.bestRuns(runs, shares)
	for _, r := range runs {
		run := sumOf(shares[r.From:r.To])
		output, clear := s.answer(run, whole, least, wasCut)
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

// Digits cuts the sheet as the reader would, and adds the frames of its digits to a set. Those that
// had to be cut from a neighbour are the rare ones, so it leaves out most of the others.
func (s Sheet) Digits(set *dataset.Set, random *rand.Rand) {
	line := s.line()
	if line == nil {
		return
	}
	whole := s.shares(line)
	line.Cut(func(piece int) bool { return whole[piece].isMixed() })
	runs, flaws := s.bestRuns(line.Runs(), s.shares(line))
	marks := line.Marks()
	for i, g := range s.glyphs {
		if !isDigit(g.label) || flaws[i] > 2.5 || flaws[i] < 0.1 && random.IntN(3) > 0 {
			continue
		}
		m := segment.Join(marks[runs[i].From:runs[i].To]...)
		if s.Picture {
			set.Add(ink.FrameComponent(m.Component)[:], g.output())
		} else {
			set.Add(ink.FrameStrokes(m.Strokes, ink.PenWidth)[:], g.output())
		}
	}
}

// line returns all the sheet's ink as one line, or nil if it has faded away.
func (s Sheet) line() *segment.Line {
	marks := s.Marks()
	if len(marks) == 0 {
		return nil
	}
	line, _ := segment.NewLine(marks) // it is far from the limit
	return line
}

// bestRuns returns, for each glyph, the run that comes nearest to it, and that run's flaw.
func (s Sheet) bestRuns(runs []segment.Run, shares []share) (best []segment.Run, flaws []float64) {
	best, flaws = make([]segment.Run, len(s.glyphs)), slices.Repeat([]float64{math.Inf(1)}, len(s.glyphs))
	whole := sumOf(shares)
	for _, r := range runs {
		if glyph, flaw := s.flaw(sumOf(shares[r.From:r.To]), whole); flaw < flaws[glyph] {
			best[glyph], flaws[glyph] = r, flaw
		}
	}
	return best, flaws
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

// answer returns the right output for a run. It is not clear for one that is nearly a whole character,
// unless the line has been cut and no run comes nearer.
func (s Sheet) answer(run, whole share, leastFlaws []float64, wasCut bool) (output int, clear bool) {
	if run.loose > 3*(run.glyphs()+run.common) {
		return judge.Stray.Output(), true
	}
	glyph, flaw := s.flaw(run, whole)
	if flaw < 1 || wasCut && flaw < 2.5 && flaw == leastFlaws[glyph] {
		return s.glyphs[glyph].output(), true
	}
	return judge.Fragment.Output(), flaw > 2 && flaw > leastFlaws[glyph]+0.5 || flaw > 3
}

// flaw returns the glyph of which a run has most, and how far it is from being just that glyph. Under 1 is near enough.
func (s Sheet) flaw(run, whole share) (glyph int, flaw float64) {
	most := slices.Max(run.own)
	if most == 0 {
		return 0, math.Inf(1)
	}
	glyph, extra := slices.Index(run.own, most), 0.0
	for i, amount := range run.own {
		if i != glyph && amount > 0 {
			// To swallow a decimal point is as bad as to swallow part of a digit.
			extra += max(amount/most, 0.4*amount/whole.own[i])
		}
	}
	missing, clutter := 1-most/whole.own[glyph], run.loose/most
	if s.glyphs[glyph].label == '÷' { // whose dots are small, but matter
		missing *= 30
	}
	return glyph, max(missing/0.1, extra/0.12, clutter/0.35)
}
