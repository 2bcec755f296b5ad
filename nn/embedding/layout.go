package embedding

import "math"

// Layout is a point for each example.
type Layout struct {
	Points []float32 // x and y, for one after another
	Strain float32   // how far apart it leaves neighbours; 0 if it was not made by drawing them together
}

// At returns one point.
func (l Layout) At(i int) (x, y float32) { return l.Points[2*i], l.Points[2*i+1] }

const (
	neighbourCount = 10 // or fewer, among few examples
	epochs         = 80
	leastHeat      = 0.03 // the first step, where an earlier layout suits the neighbours already

	repelled  = 10  // so many points push each one, in each epoch
	repulsion = 4   // the strength of a push, beside that of a pull
	crowd     = 500 // among fewer points pushes are weaker, since more of them come from neighbours
	softening = 0.1 // keeps a push finite where two points meet

	gravityX, gravityY      = 0.003, 0.025
	firstWidth, firstHeight = 3.5, 2 // the standard deviations of x and y at the start
)

// layOut places examples so that neighbours lie together. An earlier layout is its start, and is disturbed only
// as much as it fails to suit the new neighbours. Without one, the start is the first two principal components.
func layOut(coordinates []float32, size int, earlier Layout) Layout {
	count := len(coordinates) / size
	l := Layout{Points: make([]float32, 2*count)}
	if count < 2 || allAlike(coordinates, size) {
		return l
	}
	neighbours := nearestNeighbours(coordinates, size, min(neighbourCount, 3+count/30, count-1))
	if len(earlier.Points) == len(l.Points) && earlier.Strain > 0 {
		copy(l.Points, earlier.Points)
		l.relax(neighbours, min(max(l.strain(neighbours)/earlier.Strain-1, leastHeat), 1))
		l.turnToward(earlier)
	} else {
		for i := range count {
			copy(l.Points[2*i:][:2], coordinates[i*size:][:size])
		}
		l.spread(0, firstWidth)
		l.spread(1, firstHeight)
		l.relax(neighbours, 1)
	}
	l.Strain = l.strain(neighbours)
	return l
}

func allAlike(coordinates []float32, size int) bool {
	for i, v := range coordinates[size:] {
		if v != coordinates[i] {
			return false
		}
	}
	return true
}

// relax is stochastic gradient descent on UMAP's loss. Two points at a distance d are similar by q = 1/(1 + d³).
// Each neighbour pulls by the gradient of log q, and points chosen at random push by that of log(1 − q).
// The step shrinks from heat to nothing.
func (l Layout) relax(neighbours []shortlist, heat float32) {
	random := uint32(1)
	for epoch := range epochs {
		left := 1 - float32(epoch)/epochs
		for i, list := range neighbours {
			l.pull(i, list, epoch%2, heat*left*left)
			random = l.push(i, random, heat*left*left)
		}
	}
	l.centre()
}

// pull draws a point together with every second one of its neighbours, from the first given.
func (l Layout) pull(i int, neighbours shortlist, first int, step float32) {
	x, y := l.At(i)
	for n := first; n < len(neighbours); n += 2 {
		other := (*[2]float32)(l.Points[2*neighbours[n].index:])
		dx, dy := other[0]-x, other[1]-y
		squared := dx*dx + dy*dy
		share := step * root(squared) / (1 + squared*root(squared))
		x, y = x+share*dx, y+share*dy
		other[0], other[1] = other[0]-share*dx, other[1]-share*dy
	}
	l.Points[2*i], l.Points[2*i+1] = x, y
}

// push moves a point away from others, which a linear congruential generator chooses, and returns the next state
// of that. Gravity keeps clusters from drifting apart for ever, and makes the map wider than it is tall.
func (l Layout) push(i int, random uint32, step float32) uint32 {
	x, y := l.At(i)
	sumX, sumY := gravityX*x, gravityY*y
	strength := repulsion * float32(min(len(l.Points)/2, crowd)) / crowd
	for range repelled {
		random = 1664525*random + 1013904223
		other := (*[2]float32)(l.Points[2*(uint64(random)*uint64(len(l.Points))>>33):])
		dx, dy := other[0]-x, other[1]-y
		squared := dx*dx + dy*dy
		share := strength / ((softening + squared) * (1 + squared*root(squared)))
		sumX, sumY = sumX+share*dx, sumY+share*dy
	}
	l.Points[2*i], l.Points[2*i+1] = x-step*sumX, y-step*sumY
	return random
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// strain returns the mean of log(1 + d²) over the distances between neighbours.
func (l Layout) strain(neighbours []shortlist) float32 {
	sum := 0.0
	for i, list := range neighbours {
		x, y := l.At(i)
		for _, n := range list {
			nx, ny := l.At(n.index)
			sum += math.Log(float64(1 + (nx-x)*(nx-x) + (ny-y)*(ny-y)))
		}
	}
	return float32(sum / float64(len(neighbours)*len(neighbours[0])))
}

// spread gives a standard deviation to x or y, whose mean is zero.
func (l Layout) spread(axis int, deviation float32) {
	var squares float32 = 1e-30
	for i := axis; i < len(l.Points); i += 2 {
		squares += l.Points[i] * l.Points[i]
	}
	for i := axis; i < len(l.Points); i += 2 {
		l.Points[i] *= deviation / root(2*squares/float32(len(l.Points)))
	}
}

// centre moves the mean of the points to zero.
func (l Layout) centre() {
	var sums [2]float32
	for i, v := range l.Points {
		sums[i%2] += v
	}
	for i := range l.Points {
		l.Points[i] -= 2 * sums[i%2] / float32(len(l.Points))
	}
}

// turnToward turns centred points by the angle that best matches another layout, which is Procrustes' problem.
func (l Layout) turnToward(other Layout) {
	var along, across float64
	for i := range len(l.Points) / 2 {
		x, y := l.At(i)
		toX, toY := other.At(i)
		along, across = along+float64(x*toX+y*toY), across+float64(x*toY-y*toX)
	}
	length := math.Hypot(along, across)
	if length == 0 {
		return
	}
	cos, sin := float32(along/length), float32(across/length)
	for i := range len(l.Points) / 2 {
		x, y := l.At(i)
		l.Points[2*i], l.Points[2*i+1] = cos*x-sin*y, sin*x+cos*y
	}
}
