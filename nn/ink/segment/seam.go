package segment

import (
	"math"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/nn/ink/raster"
)

// Digits that touch are divided along a seam: a path from top to bottom that may bend, and crosses as
// little ink as it can. Whether a seam really lies between two digits is left to the networks.

const (
	seamGrid = 2 * judge.DigitHeight // the height of a digit on the bitmap in which seams are found

	// In units of the height of the writing:
	narrowest = 0.4  // a narrower mark is not cut,
	flattest  = 0.25 // nor a flatter one,
	leastInk  = 0.3  // and each side gets this length of line at least

	// The costs of a seam's pixels, where one of solid ink costs 1.
	loopCost = 0.45 // inside a loop, so that 00 is cut where the zeros touch
	bendCost = 0.05 // for each step sideways

	mostCrossings = 5 // lines that a seam may cut through, besides one loop
)

// Cut divides the pieces that are chosen, by their index, wherever they may be digits that touch.
func (l *Line) Cut(chosen func(piece int) bool) {
	var pieces []*piece
	for i, p := range l.pieces {
		parts := []Mark{p.Mark}
		if chosen(i) && !p.corrected && p.area < 0.6*float64(len(p.bitmap.Values)) { // or it is a blot
			parts = l.cut(p.Mark)
		}
		if len(parts) == 1 {
			pieces = append(pieces, p)
			continue
		}
		for k, fragment := range l.newPieces(parts) {
			fragment.cutLeft, fragment.cutRight = k > 0, k < len(parts)-1
			pieces = append(pieces, fragment)
		}
	}
	l.pieces = pieces
	l.sortPieces()
}

// cut divides a mark at its best seam, and then each side likewise.
func (l *Line) cut(m Mark) []Mark {
	if upright := m.boundsOn(l.grid(1)); upright.Width() < narrowest || upright.Height() < flattest {
		return []Mark{m}
	}
	bitmap, place, lineWidth := l.paint(m, seamGrid), l.grid(seamGrid), pen
	if len(m.Component.Pixels) > 0 {
		lineWidth = max(pen, m.Component.Thickness()*seamGrid/l.DigitHeight)
	}
	seam := bestSeam(bitmap, lineWidth)
	if seam == nil {
		return []Mark{m}
	}
	left, right := m.split(l.DigitHeight/seamGrid, func(p geometry.Point) bool {
		p = place(p)
		return p[0] < float64(bitmap.Left+seam[int(math.Round(p[1]))-bitmap.Top])
	})
	if left.isEmpty() || right.isEmpty() {
		return []Mark{m}
	}
	return append(l.cut(left), l.cut(right)...)
}

// bestSeam returns the seam's column in each row, or nil if there is none. It finds the cheapest seam
// through each pixel of the middle row, and prefers one that crosses little and divides the ink evenly.
func bestSeam(b raster.Bitmap, lineWidth float64) (best []int) {
	costs, middle := pixelCosts(b), b.Height/2
	steps := make([]int8, len(costs))
	fromTop, fromBottom := cheapestPaths(costs, steps, b.Width, 0, middle), cheapestPaths(costs, steps, b.Width, b.Height-1, middle+1)

	// inkBefore is the ink to the left of each pixel, in its row.
	inkBefore, total := make([]float32, len(costs)), b.Area()
	for y := range b.Height {
		for x, v := range b.Row(y)[:b.Width-1] {
			inkBefore[y*b.Width+x+1] = inkBefore[y*b.Width+x] + float32(v)/255
		}
	}

	seam, lowest := make([]int, b.Height), mostCrossings+loopCost*seamGrid/lineWidth
	for x := range b.Width {
		crossings := float64(fromTop[x]+fromBottom[x]) / lineWidth
		if crossings >= lowest {
			continue
		}
		seam[middle], seam[middle+1] = x, x
		for y := middle; y > 0; y-- {
			seam[y-1] = seam[y] + int(steps[y*b.Width+seam[y]])
		}
		for y := middle + 1; y < b.Height-1; y++ {
			seam[y+1] = seam[y] + int(steps[y*b.Width+seam[y]])
		}
		left := 0.0
		for y, column := range seam {
			left += float64(inkBefore[y*b.Width+column])
		}
		uneven := math.Abs(2*left-total) / total
		if score := crossings + 0.3*uneven; score < lowest && min(left, total-left) >= leastInk*seamGrid*lineWidth {
			best, lowest = append(best[:0], seam...), score
		}
	}
	return best
}

// pixelCosts returns what it costs a seam to pass through each pixel.
func pixelCosts(b raster.Bitmap) []float32 {
	costs := make([]float32, len(b.Values))
	for i, v := range b.Values {
		costs[i] = max(float32(v)/255, loopCost)
	}
	// A flood fill from the blank corner reaches the paper that no loop encloses.
	outside := make([]bool, len(costs))
	outside[0] = true
	for queue := []int{0}; len(queue) > 0; {
		i := queue[len(queue)-1]
		queue, costs[i] = queue[:len(queue)-1], float32(b.Values[i])/255
		for _, next := range [4]int{i - 1, i + 1, i - b.Width, i + b.Width} {
			if next >= 0 && next < len(costs) && !outside[next] && b.Values[next] < 100 {
				outside[next], queue = true, append(queue, next)
			}
		}
	}
	return costs
}

// cheapestPaths returns the cost of the cheapest path from anywhere in the first row to each pixel of the
// last, which may be above it. In steps it notes, for each pixel, where that path was in the row before.
func cheapestPaths(costs []float32, steps []int8, width, first, last int) []float32 {
	direction := 1
	if last < first {
		direction = -1
	}
	before, now := make([]float32, width), make([]float32, width)
	for y := first; y != last+direction; y += direction {
		row := costs[y*width:][:width]
		for x := range row {
			best, step := before[x], 0
			for _, side := range [2]int{-1, 1} {
				// A step sideways pays half for each pixel that it passes, or it could slip through a slanted line.
				toll := float32(0)
				for from := x + side; from >= 0 && from < width && (from-x)*side <= 2; from += side {
					toll += bendCost + row[from]/2
					if cost := before[from] + toll; cost < best {
						best, step = cost, from-x
					}
				}
			}
			now[x], steps[y*width+x] = best+row[x], int8(step)
		}
		before, now = now, before
	}
	return before
}
