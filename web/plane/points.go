package plane

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/web/words"
)

// Reach is how far the plane goes from its centre, along each axis.
const Reach = 3

// Point is an example: a place, and its class, which is blue or else orange.
type Point struct {
	X, Y    float64
	Blue    bool
	HeldOut bool
}

// Set is a pattern of points, with the defaults that suit it.
type Set struct {
	Name  string
	Label words.Phrase

	count           int
	place           func(blue bool, random *rand.Rand) (x, y float64)
	layers, heldOut string
}

// Hand names the set whose points the user places.
const Hand = "hand"

// Sets lists the patterns. The first is the default.
var Sets = []Set{
	{Name: "xor", Label: "XOR", count: 200, place: xor, layers: "4", heldOut: "0.3"},
	{Name: "circle", Label: "Circle", count: 200, place: circle, layers: "4", heldOut: "0.3"},
	{Name: "spiral", Label: "Spiral", count: 500, place: spiral, layers: "8,8", heldOut: "0.3"},
	{Name: "clusters", Label: "Clusters", count: 120, place: cluster, layers: noLayers, heldOut: "0.3"},
	{Name: Hand, Label: "By hand", layers: "6", heldOut: "0"},
}

// xor is blue where x and y have different signs.
func xor(blue bool, random *rand.Rand) (x, y float64) {
	x, y = between(0.4, 2.7, random), between(0.4, 2.7, random)
	if blue {
		y = -y
	}
	if random.Float64() < 0.5 {
		return -x, -y
	}
	return x, y
}

// circle is a blue disc within an orange ring.
func circle(blue bool, random *rand.Rand) (x, y float64) {
	if blue {
		return inRing(0, 1.3, random)
	}
	return inRing(1.9, 2.7, random)
}

// spiral is two arms, half a turn apart.
func spiral(blue bool, random *rand.Rand) (x, y float64) {
	const turns = 1.5
	along := math.Pow(random.Float64(), 0.7) // the outer turns are longer, so they get more of the points
	radius, angle := 0.3+2.45*along+between(-0.06, 0.06, random), 2*math.Pi*turns*along
	if blue {
		angle += math.Pi
	}
	return radius * math.Cos(angle), radius * math.Sin(angle)
}

// cluster is two discs. The gap between them misses the centre, so a line through it needs a bias.
func cluster(blue bool, random *rand.Rand) (x, y float64) {
	x, y = inRing(0, 1.2, random)
	if blue {
		return x - 1.4, y + 1.2
	}
	return x + 0.9, y - 0.6
}

// inRing returns a place at some distance from the centre. Equal areas are equally likely.
func inRing(inner, outer float64, random *rand.Rand) (x, y float64) {
	radius, angle := math.Sqrt(between(inner*inner, outer*outer, random)), between(0, 2*math.Pi, random)
	return radius * math.Cos(angle), radius * math.Sin(angle)
}

func between(low, high float64, random *rand.Rand) float64 { return low + (high-low)*random.Float64() }

// points returns the examples that the settings describe.
func (s Settings) points() (points []Point) {
	seed := uint64(s.Seed)
	if s.Set.Name == Hand {
		for _, p := range s.Placed {
			// Its numbers follow from its place, so that adding or erasing a point leaves the others alone.
			random := rand.New(rand.NewPCG(seed, math.Float64bits(p.X+100*math.Pi*p.Y)))
			p.HeldOut = random.Float64() < s.HeldOut
			points = append(points, s.withNoise(p, random))
		}
		return points
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range s.Set.count {
		p := Point{Blue: i%2 == 0, HeldOut: i < int(math.Round(s.HeldOut*float64(s.Set.count)))}
		p.X, p.Y = s.Set.place(p.Blue, random)
		points = append(points, s.withNoise(p, random))
	}
	return points
}

func (s Settings) withNoise(p Point, random *rand.Rand) Point {
	p.X = onPlane(p.X + s.Noise*random.NormFloat64())
	p.Y = onPlane(p.Y + s.Noise*random.NormFloat64())
	return p
}

func onPlane(coordinate float64) float64 { return min(max(coordinate, -Reach), Reach) }
