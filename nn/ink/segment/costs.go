package segment

import (
	"math"

	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// An arc's weight is the logarithm of the judge's probability, less the costs in this file, which
// are for what the judge cannot see. They were chosen on made-up lines of held-out writers.

// The cost of each end of a character that was cut from other ink. The judge sees only that ink
// touches, and not that it is one stroke. Digits are seldom joined so, and signs hardly ever.
const (
	digitCutFromStroke = 0.7
	signCutFromStroke  = 5
	signCutFromPicture = 1.5
)

const (
	oddStrokeCost    = 2 // for each stroke that a sign has too many or too few
	uprightSlashCost = 4
)

// usualStrokes is how many strokes each sign is written with.
var usualStrokes = [judge.Kinds]int{
	judge.Point: 1, judge.Comma: 1, judge.Minus: 1, judge.Slash: 1,
	judge.Plus: 2, judge.Times: 2, judge.Equals: 2, judge.Divide: 3,
}

func (l *Line) cutCost(r Run, kind judge.Kind) (cost float64) {
	byPen, sign := len(l.pieces[r.From].Strokes) > 0, kind.Sign() != ""
	for _, isCut := range []bool{l.pieces[r.From].cutLeft, l.pieces[r.To-1].cutRight} {
		switch {
		case isCut && byPen && sign:
			cost += signCutFromStroke
		case isCut && byPen:
			cost += digitCutFromStroke
		case isCut && sign:
			cost += signCutFromPicture
		}
	}
	return cost
}

// signCost is for a sign's number of strokes, and for its lean before the line's slant was taken out.
func (l *Line) signCost(r Run, kind judge.Kind) float64 {
	if kind == judge.Slash && r.Box.Width() < 0.13*r.Box.Height() {
		return uprightSlashCost
	}
	if usualStrokes[kind] == 0 || len(l.pieces[r.From].Strokes) == 0 {
		return 0
	}
	strokes := 1
	for _, p := range l.pieces[r.From+1 : r.To] {
		if !p.cutLeft {
			strokes++
		}
	}
	return oddStrokeCost * math.Abs(float64(strokes-usualStrokes[kind]))
}

// namingCost is for a digit that the user's network doubts, or that the judge takes for another.
// Each factor has a floor, so that neither network can rule a run out alone.
func (a *arc) namingCost() float64 {
	agreement := 1.0
	if a.verdict != nil {
		agreement = float64(a.verdict[a.name.Class]) / (a.plausible + leastLikely)
	}
	return -math.Log((0.03 + a.name.Confidence*a.name.Confidence) * (0.1 + agreement))
}
