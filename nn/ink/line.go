package ink

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// A line of writing is a row of pieces: strokes, or a picture's connected components.
// A digit is one piece or several neighbours, and no rule about gaps can say
// which: the two strokes of a 4 may lie further apart than the digits of 11. So
// the network reads every plausible run of pieces, each way to cut the line gets
// a cost, and dynamic programming finds the cheapest.

// MaxPieces is the most separate marks that a line may have.
const MaxPieces = 500

// maxRun is the most pieces in one digit.
const maxRun = 6

// piece is some ink that is never divided.
type piece struct {
	Box

	// bond is the cost of ending a digit just before this piece, for reasons that
	// the boxes do not show, such as ink that crosses.
	bond float64
}

// line is pieces from left to right, with a way to frame those in [from, to).
type line struct {
	pieces []piece
	frame  func(from, to int) *Frame
}

// run is a candidate for one digit.
type run struct {
	from, to int
	box      Box
	cost     float64
}

func (l line) read(network *nn.Network) (Reading, error) {
	if len(l.pieces) > MaxPieces {
		return Reading{}, fault.New("too-many-marks", "there are more than %d separate marks", MaxPieces)
	}
	height := l.height()
	candidates := l.characterRuns
	if class.Of(network) == class.Digits {
		candidates = l.runs
	}
	runs := candidates(height)
	frames := make([]*Frame, len(runs))
	for i, r := range runs {
		frames[i] = l.frame(r.from, r.to)
	}
	digits := classify(network, frames)
	chosen := l.cheapest(runs, digits, straySize*height)
	if len(chosen) == 0 { // there is nothing but stray marks, so read those
		chosen = l.cheapest(runs, digits, 0)
	}
	return newReading(chosen), nil
}

// cheapest returns the best way to cut the line into runs, given what each looks
// like. It may leave out marks smaller than stray.
func (l line) cheapest(runs []run, digits []Digit, stray float64) []Digit {
	// best[i] is the cheapest way to read the first i pieces.
	type way struct {
		cost   float64
		digits []Digit
	}
	best := make([]way, len(l.pieces)+1)
	for i := range best[1:] {
		best[i+1].cost = math.Inf(1)
	}
	for i, r := range runs { // in order of r.from
		before, d := best[r.from], digits[i]
		d.Box = r.box.Place()
		if cost := before.cost + r.cost + doubtCost(d.confidence); cost < best[r.to].cost {
			best[r.to] = way{cost, append(slices.Clip(before.digits), d)}
		}
		if cost := before.cost + strayCost; r.box.Size() < stray && cost < best[r.to].cost {
			best[r.to] = way{cost, before.digits}
		}
	}
	return best[len(l.pieces)].digits
}

// Costs are roughly minus the logarithm of how likely something is. Lengths are
// in units of the writing's height.
const (
	straySize = 0.2 // a smaller mark may be a slip of the pen,
	strayCost = 0.5 // and be left out at this cost

	digitCost = 0.2 // for each digit, so that the simpler reading wins a tie
)

// doubtCost is nothing for a certain digit, and levels off for what is clearly none.
func doubtCost(confidence float64) float64 {
	return -math.Log(max(confidence*confidence, 0.02))
}

// height returns how tall the digits are: the height of the tallest piece, or
// more if pieces are stacked, as in an 8 made of two rings.
func (l line) height() float64 {
	height := 0.0
	stack := geometry.NoBox
	for _, p := range l.pieces {
		if stack.Overlap(p.Box) < 0.5 {
			stack = geometry.NoBox
		}
		stack = stack.Union(p.Box)
		height = max(height, stack.Height(), 0.3*p.Width())
	}
	return max(height, 1/geometry.MaxCoordinate)
}

// runs lists the candidates, each with what its geometry costs.
func (l line) runs(height float64) (runs []run) {
	for from := range l.pieces {
		box, gaps := geometry.NoBox, 0.0
		for to := from + 1; to <= min(from+maxRun, len(l.pieces)); to++ {
			p := l.pieces[to-1]
			if to > from+1 {
				gap := (p.Left - box.Right) / height
				if gap > 0.35 || box.Union(p.Box).Width() > 1.9*height {
					break
				}
				gaps += max(gap, 0)
			}
			box = box.Union(p.Box)
			short, wide := max(0, 0.7-box.Height()/height), max(0, box.Width()/height-1.1)
			runs = append(runs, run{from, to, box, digitCost + 10*short + 2*wide + 12*gaps + l.cutCost(from)})
		}
	}
	return runs
}

// cutCost is the cost of starting a digit at piece i. Ink that lies above or
// below other ink usually belongs with it.
func (l line) cutCost(i int) float64 {
	if i == 0 {
		return 0
	}
	most := 0.0
	for _, before := range l.pieces[max(0, i-maxRun):i] {
		for _, after := range l.pieces[i:min(i+maxRun, len(l.pieces))] {
			most = max(most, before.Overlap(after.Box))
		}
	}
	return l.pieces[i].bond + 2.5*most*most
}
