package embedding

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// blobs returns examples that are scattered around five centres, and which centre each has.
func blobs(count, width int) (examples []float32, labels []uint16) {
	random := rand.New(rand.NewPCG(1, 2))
	centres := make([]float64, 5*width)
	for i := range centres {
		centres[i] = 2 * random.NormFloat64()
	}
	for i := range count {
		labels = append(labels, uint16(i%5))
		for j, centre := range centres[i%5*width:][:width] {
			examples = append(examples, float32(centre+random.NormFloat64()*4/float64(1+j)))
		}
	}
	return examples, labels
}

func distance(numbers []float32, width, i, j int) (sum float64) {
	for k := range width {
		sum += math.Pow(float64(numbers[i*width+k]-numbers[j*width+k]), 2)
	}
	return math.Sqrt(sum)
}

// ranked returns the other examples, nearest first.
func ranked(numbers []float32, width, i int) (others []int) {
	distances := make([]float64, len(numbers)/width)
	for j := range distances {
		if distances[j] = distance(numbers, width, i, j); j != i {
			others = append(others, j)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return int(math.Copysign(1, distances[a]-distances[b])) })
	return others
}

func TestTheLayoutKeepsNeighbours(t *testing.T) {
	const count, width = 500, 50
	examples, labels := blobs(count, width)
	m := New(examples, width, Layout{})
	kept := 0
	for i := range count {
		inPlane := ranked(m.Points, 2, i)
		if slices.Contains(inPlane[:20], ranked(examples, width, i)[0]) {
			kept++
		}
		if distance(m.Points, 2, i, m.Nearest[i]) > 1.001*distance(m.Points, 2, i, inPlane[0]) {
			t.Fatalf("the nearest to point %d is %d, not %d", i, inPlane[0], m.Nearest[i])
		}
	}
	if kept < count*8/10 || m.Purity(labels) < 0.98 {
		t.Errorf("%d of %d stay near their nearest neighbour, and the purity is %v", kept, count, m.Purity(labels))
	}
	if again := New(examples, width, Layout{}); !slices.Equal(again.Numbers(), m.Numbers()) {
		t.Error("the same examples gave another map")
	}
}

func TestNeighboursAreThoseOfASearchThroughAll(t *testing.T) {
	examples, _ := blobs(101, 7)
	for i, list := range nearestNeighbours(finite(examples), 7, 5) {
		for n, want := range ranked(examples, 7, i)[:5] {
			if list[n].index != want {
				t.Fatalf("neighbour %d of %d is %d, want %d", n, i, list[n].index, want)
			}
		}
	}
}

func TestASketchKeepsDistances(t *testing.T) {
	const count, size = 20, 4000
	examples, _ := blobs(count, size)
	sketches := NewSketch(size).Append(nil, examples)
	for i := 1; i < count; i++ {
		if ratio := distance(sketches, SketchWidth(size), 0, i) / distance(examples, size, 0, i); math.Abs(ratio-1) > 0.2 {
			t.Errorf("the distance to example %d has changed by a factor of %v", i, ratio)
		}
	}
}

func TestASmallChangeMovesPointsLittle(t *testing.T) {
	const count, width = 500, 50
	examples, _ := blobs(count, width)
	before := New(examples, width, Layout{})
	random := rand.New(rand.NewPCG(3, 4))
	for i := range examples { // A change of sign turns the principal components over, and moves no neighbour.
		examples[i] = -examples[i] + 0.05*float32(random.NormFloat64())
	}
	both := slices.Concat(before.Points, New(examples, width, before.Layout).Points)
	var moved, apart float64
	for i := range count {
		moved, apart = moved+distance(both, 2, i, count+i), apart+distance(both, 2, i, (i+1)%count)
	}
	if moved > 0.1*apart {
		t.Errorf("points moved by %v, where clusters are %v apart", moved/count, apart/count)
	}
}

func TestTwoNumbersArePlottedAsTheyAre(t *testing.T) {
	examples, _ := blobs(50, 2)
	m := FromNumbers(New(examples, 2, Layout{}).Numbers())
	if x, y, _ := m.Place([]float32{7, -3}); !m.Exact() || !slices.Equal(m.Points, examples) || x != 7 || y != -3 {
		t.Errorf("7, −3 is at %v, %v among %v", x, y, m.Points)
	}
}

func TestAnExampleLandsOnItsOwnPoint(t *testing.T) {
	const count, width = 200, 40
	examples, _ := blobs(count, width)
	m := FromNumbers(New(examples, width, Layout{}).Numbers())
	for i := range count {
		x, y, likest := m.Place(examples[i*width:][:width])
		if ownX, ownY := m.At(i); likest != i || math.Hypot(float64(x-ownX), float64(y-ownY)) > 1e-3 {
			t.Fatalf("example %d lands at %v, %v by %d, and its point is %v, %v", i, x, y, likest, ownX, ownY)
		}
	}
}

func TestAwkwardExamplesGetFinitePoints(t *testing.T) {
	for _, count := range []int{1, 2, 3, 40} {
		for _, width := range []int{1, 2, 3, 33} {
			for _, scale := range []float32{0, 1e-30, 1, 1e25, infinity} {
				examples, labels := blobs(count, width)
				for i := range examples {
					examples[i] *= scale
				}
				m := New(examples, width, New(examples, width, Layout{}).Layout)
				x, y, _ := m.Place(examples[:width])
				all := append([]float32{x, y, m.Strain, float32(m.Purity(labels))}, m.Points...)
				if len(m.Points) != 2*count || !slices.Equal(all, finite(all)) {
					t.Errorf("%d examples of %d numbers, times %v, give %v", count, width, scale, all)
				}
			}
		}
	}
}
