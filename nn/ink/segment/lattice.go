package segment

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// lattice is every way to read a line. Its nodes are the places between pieces, and each path from the
// first node to the last is a reading. A path's likelihood is the product of its arcs' weights,
// and of how well each character follows the one before.
type lattice struct {
	pieces []*piece
	arcs   []arc // in order of From
}

// arc is one way to read a run.
type arc struct {
	Run
	kind   judge.Kind
	weight float64 // its logarithm

	name      Name           // of a digit
	verdict   *judge.Verdict // nil if the user has given the kind
	plausible float64        // the judge's probability that the run is this kind
}

// role is the part that a character plays in a sum. It is the state of a path.
type role int

const (
	edge role = iota // the start or the end of the line
	numeral
	separator // a point or a comma
	minus
	operator
	slash // which has the shape of a 1, so that its place says most
	equals
	roles
)

var roleOf = [judge.Kinds]role{
	judge.Digit: numeral, judge.Foreign: numeral, judge.Point: separator, judge.Comma: separator, judge.Minus: minus,
	judge.Plus: operator, judge.Times: operator, judge.Divide: operator, judge.Slash: slash, judge.Equals: equals,
}

// follows is a bigram model: the cost, as minus a logarithm, of one role after another.
// The judge knows how common each sign is, so this only makes the unusual dearer.
var follows = [roles][roles]float64{
	//         edge, numeral, separator, minus, operator, slash, equals
	edge:      {0, 0, 2, 0, 2, 6, 2},
	numeral:   {0, 0, 0, 0, 0, 0, 0},
	separator: {1, 0, 3, 1, 3, 4, 1},
	minus:     {1, 0, 2, 3, 4, 6, 4},
	operator:  {2, 0, 2, 1, 4, 6, 4},
	slash:     {4, 0, 3, 2, 5, 6, 5},
	equals:    {0, 0, 2, 0, 3, 6, 4},
}

// after returns the role that a path has after this arc, and the logarithm of the step's likelihood.
func (a *arc) after(before role) (role, float64) {
	if a.kind == judge.Stray {
		return before, a.weight
	}
	return roleOf[a.kind], a.weight - follows[before][roleOf[a.kind]]
}

// scores has a logarithm for each node and role.
type scores [][roles]float64

func (t lattice) newScores() scores {
	s := make(scores, len(t.pieces)+1)
	for i := range s {
		for r := range roles {
			s[i][r] = math.Inf(-1)
		}
	}
	return s
}

// best returns the likeliest path, by the Viterbi algorithm.
func (t lattice) best() (path []arc) {
	type step struct {
		arc    *arc
		before role
	}
	score, came := t.newScores(), make([][roles]step, len(t.pieces)+1)
	score[0][edge] = 0
	for i := range t.arcs {
		a := &t.arcs[i]
		for before, sofar := range score[a.From] {
			if now, weight := a.after(role(before)); sofar+weight > score[a.To][now] {
				score[a.To][now], came[a.To][now] = sofar+weight, step{a, role(before)}
			}
		}
	}
	node, last := len(t.pieces), edge
	for r := range roles {
		if score[node][r]-follows[r][edge] > score[node][last]-follows[last][edge] {
			last = r
		}
	}
	for node > 0 {
		s := came[node][last]
		path, node, last = append(path, *s.arc), s.arc.From, s.before
	}
	slices.Reverse(path)
	return path
}

// posteriors returns the probability that the right path has each arc, by the forward–backward algorithm.
func (t lattice) posteriors() []float64 {
	forward, backward := t.newScores(), t.newScores()
	forward[0][edge] = 0
	for i := range t.arcs {
		a := &t.arcs[i]
		for before, sofar := range forward[a.From] {
			now, weight := a.after(role(before))
			forward[a.To][now] = logSum(forward[a.To][now], sofar+weight)
		}
	}
	for r := range roles {
		backward[len(t.pieces)][r] = -follows[r][edge]
	}
	through := make([]float64, len(t.arcs))
	for i := len(t.arcs) - 1; i >= 0; i-- {
		a := &t.arcs[i]
		through[i] = math.Inf(-1)
		for before := range roles {
			now, weight := a.after(before)
			backward[a.From][before] = logSum(backward[a.From][before], weight+backward[a.To][now])
			through[i] = logSum(through[i], forward[a.From][before]+weight+backward[a.To][now])
		}
	}
	for i := range through {
		through[i] = math.Exp(through[i] - backward[0][edge])
	}
	return through
}

// logSum returns log(eᵃ + eᵇ).
func logSum(a, b float64) float64 {
	if a < b {
		a, b = b, a
	}
	if !(a-b < 20) {
		return a
	}
	return a + math.Log1p(math.Exp(b-a))
}

// confidences returns, for each arc of a path, the probability that the right path reads that ink alike.
// A rival that only moves a cut a little agrees with it. One that finds another character there does not.
func (t lattice) confidences(path []arc) []float64 {
	stepAt := make([]int, len(t.pieces))
	for i, a := range path {
		for piece := a.From; piece < a.To; piece++ {
			stepAt[piece] = i
		}
	}
	agree, disagree := make([]float64, len(path)), make([]float64, len(path))
	for i, probability := range t.posteriors() {
		rival := t.arcs[i]
		if rival.kind == judge.Stray {
			continue
		}
		step, shared := 0, 0.0 // that with which it shares most ink
		for s := stepAt[rival.From]; s <= stepAt[rival.To-1]; s++ {
			if area := t.area(max(rival.From, path[s].From), min(rival.To, path[s].To)); area > shared {
				step, shared = s, area
			}
		}
		a := path[step]
		if rival.kind == a.kind && rival.name.Class == a.name.Class && 2*shared > t.area(a.From, a.To) {
			agree[step] += probability
		} else {
			disagree[step] += probability
		}
	}
	for i, a := range path {
		if a.kind == judge.Stray || agree[i] > 1-disagree[i] {
			agree[i] = 1 - disagree[i]
		}
	}
	return agree
}

func (t lattice) area(from, to int) (area float64) {
	for _, p := range t.pieces[from:to] {
		area += p.area
	}
	return area
}
