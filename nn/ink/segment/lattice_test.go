package segment

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// eachPath visits every path from a node to the end, as the indices of its arcs, with its likelihood.
func (t lattice) eachPath(node int, last role, path []int, score float64, visit func([]int, float64)) {
	if node == len(t.pieces) {
		visit(path, math.Exp(score-follows[last][edge]))
	}
	for i, a := range t.arcs {
		if a.From == node {
			now, weight := a.after(last)
			t.eachPath(a.To, now, append(path, i), score+weight, visit)
		}
	}
}

func TestDynamicProgrammingAgreesWithTryingEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		l := lattice{pieces: make([]*piece, 1+random.IntN(5))}
		for from := range l.pieces {
			for to := from + 1; to <= min(from+3, len(l.pieces)); to++ {
				for range 2 {
					kind := judge.Kind(random.IntN(int(judge.Fragment)))
					l.arcs = append(l.arcs, arc{Run: Run{From: from, To: to}, kind: kind, weight: -5 * random.Float64()})
				}
			}
		}
		through, total, highest, first := make([]float64, len(l.arcs)), 0.0, 0.0, 0
		l.eachPath(0, edge, nil, 0, func(path []int, likelihood float64) {
			for _, i := range path {
				through[i] += likelihood
			}
			if total += likelihood; likelihood > highest {
				highest, first = likelihood, path[0]
			}
		})
		for i, got := range l.posteriors() {
			if want := through[i] / total; math.Abs(got-want) > 1e-6 {
				t.Fatalf("arc %d has the posterior %g, want %g", i, got, want)
			}
		}
		if got := l.best()[0]; got != l.arcs[first] {
			t.Fatalf("the best path starts with %+v, want %+v", got, l.arcs[first])
		}
	}
}

func TestMovingACutIsNoDoubtButAnotherReadingIs(t *testing.T) {
	digit := func(from, to, class int, likelihood float64) arc {
		return arc{Run: Run{From: from, To: to}, weight: math.Log(likelihood), name: Name{Class: class}}
	}
	// The middle piece is a sliver, which may go with either digit.
	l := lattice{pieces: []*piece{{area: 10}, {area: 1}, {area: 10}}}
	l.arcs = []arc{digit(0, 1, 2, 1), digit(0, 2, 2, 1), digit(1, 3, 0, 1), digit(2, 3, 0, 1)}
	if got := l.confidences(l.best()); got[0] < 0.999 || got[1] < 0.999 {
		t.Errorf("with two ways to cut 20, the confidences are %v", got)
	}
	l.arcs[2] = digit(1, 3, 6, 0.25)
	if got := l.confidences(l.best()); got[0] < 0.999 || math.Abs(got[1]-0.8) > 1e-6 {
		t.Errorf("with 20 four times as likely as 26, the confidences are %v", got)
	}
}
