package segment

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// Name is what the user's network makes of some ink.
type Name struct {
	Class      int
	Confidence float64
	ID         int // for the caller's own use
}

// Namer has that network name each mark.
type Namer func(marks []Mark) []Name

// Character is part of a line's reading.
type Character struct {
	geometry.Box
	Kind judge.Kind // Digit for whatever the network named, a sign, or Foreign for ink that is left unread
	Name Name       // of a digit

	// Confidence is the probability that this ink is one whole character, of this kind.
	Confidence float64
}

const (
	settled    = 0.97  // a piece that is this surely part of a character is not cut
	negligible = 0.002 // an arc that is less likely than this is dropped, and its run is not named

	// The judge may be wrong, so no reading of a run is taken to be less likely than this.
	leastLikely = 1e-5

	// What looks foreign may be a digit in a strange hand. So most of that probability
	// counts for a digit, and the user's network can tip the balance.
	foreignAsDigit, foreignAsUnread = 0.5, 0.01

	// Stray ink is left out silently only if it is this surely stray, and no larger than this.
	surelyStray, largestStray = 0.6, 0.6
)

// ReadDigits reads a line of digits and signs. The judge says which runs are characters,
// and the namer which digits they are. A run that the namer doubts becomes less likely.
func (l *Line) ReadDigits(name Namer) []Character {
	verdicts := map[[2]*piece]*judge.Verdict{}
	t := l.judged(verdicts)
	doubtful := t.doubtfulPieces()
	if l.Cut(func(piece int) bool { return doubtful[piece] }); len(l.pieces) > len(t.pieces) {
		t = l.judged(verdicts)
	}
	t.prune()
	l.name(t.arcs, name)
	for i := range t.arcs {
		if a := &t.arcs[i]; a.kind == judge.Digit {
			a.weight -= a.namingCost()
		}
	}

	var characters []Character
	path := t.best()
	for i, confidence := range t.confidences(path) {
		a := path[i]
		c := Character{a.Box, a.kind, a.name, min(confidence, math.Sqrt(a.wholeness()))}
		if a.kind == judge.Stray {
			first, last := l.pieces[a.From], l.pieces[a.To-1]
			// A stroke of its own among the characters was drawn on purpose, as the dots of a colon are.
			deliberate := len(first.Strokes) > 0 && !first.cutLeft && !last.cutRight && i > 0 && i < len(path)-1
			small := a.Box.Height() <= largestStray*l.DigitHeight || a.plausible > settled
			if confidence >= surelyStray && small && !deliberate {
				continue
			}
			c.Kind = judge.Foreign
		}
		characters = append(characters, c)
	}
	return characters
}

// judged returns the lattice of the line's runs, by the judge alone. It
// keeps the verdicts by each run's first and last piece, and asks only for those that it lacks.
func (l *Line) judged(verdicts map[[2]*piece]*judge.Verdict) lattice {
	key := func(r Run) [2]*piece { return [2]*piece{l.pieces[r.From], l.pieces[r.To-1]} }
	runs := l.Runs()
	fresh := slices.DeleteFunc(slices.Clone(runs), func(r Run) bool { return verdicts[key(r)] != nil })
	for batch := range slices.Chunk(fresh, 256) {
		windows := make([]byte, len(batch)*judge.WindowSize)
		for i, r := range batch {
			l.Window(r, windows[i*judge.WindowSize:])
		}
		for i, verdict := range judge.Judge(windows) {
			verdicts[key(batch[i])] = &verdict
		}
	}

	t := lattice{pieces: l.pieces}
	for _, r := range runs {
		if p := l.pieces[r.From]; p.corrected {
			t.arcs = append(t.arcs, arc{Run: r, kind: p.kind, plausible: 1})
			continue
		}
		verdict := verdicts[key(r)]
		for kind := range judge.Fragment {
			likelihood := verdict.Of(kind)
			switch kind {
			case judge.Digit:
				likelihood += foreignAsDigit*verdict.Of(judge.Foreign) + leastLikely
			case judge.Foreign:
				likelihood *= foreignAsUnread
			}
			if likelihood >= leastLikely {
				weight := math.Log(likelihood) - l.cutCost(r, kind) - l.signCost(r, kind)
				t.arcs = append(t.arcs, arc{Run: r, kind: kind, weight: weight, verdict: verdict, plausible: verdict.Of(kind)})
			}
		}
	}
	return t
}

// wholeness is the judge's probability that a run is one digit or sign, whichever that may be.
func (a *arc) wholeness() float64 {
	if a.verdict == nil {
		return 1
	}
	return max(1-a.verdict.Of(judge.Fragment)-a.verdict.Of(judge.Foreign), 0)
}

// doubtfulPieces reports, for each piece, whether the likeliest reading of it is in doubt.
func (t lattice) doubtfulPieces() []bool {
	doubtful := make([]bool, len(t.pieces))
	for _, a := range t.best() {
		for piece := a.From; piece < a.To; piece++ {
			doubtful[piece] = a.plausible < settled
		}
	}
	return doubtful
}

// prune drops the arcs that are hardly likely, but never those of the best path.
func (t *lattice) prune() {
	onPath := make([]arc, len(t.pieces))
	for _, a := range t.best() {
		onPath[a.From] = a
	}
	var kept []arc
	for i, probability := range t.posteriors() {
		if a := t.arcs[i]; probability >= negligible || a == onPath[a.From] {
			kept = append(kept, a)
		}
	}
	t.arcs = kept
}

// name fills in the names of the arcs that are digits.
func (l *Line) name(arcs []arc, name Namer) {
	var digits []*arc
	var marks []Mark
	for i := range arcs {
		if a := &arcs[i]; a.kind == judge.Digit {
			digits, marks = append(digits, a), append(marks, Join(l.marks(a.Run)...))
		}
	}
	for i, found := range name(marks) {
		digits[i].name = found
	}
}
