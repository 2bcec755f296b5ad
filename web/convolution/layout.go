package convolution

import "github.com/inkling-nn/inkling/web/scene"

// Lengths in the layout.
const (
	margin     = 3   // around everything, for outlines
	titleRoom  = 26  // above a map
	tieRoom    = 24  // between a map and the working under it
	signRoom   = 22  // between two grids, for × or =
	labelRoom  = 34  // under a grid
	sumRoom    = 30  // under that, for the sum
	narrow     = 600 // a frame that is narrower has two rows of maps
	leastSide  = 120 // of a map in a wide frame
	roomyMap   = 150 // from this side on, titles give the maps' sizes too
	poolShrink = 0.7 // a pooled map's side, as a share of the others'
)

// layout is where things go. The maps are in a row, with the working of each step beneath.
type layout struct {
	maps    [lastMap + 1]scene.Box
	grids   [3]scene.Box           // the patch, the filter and their products
	working [lastMap + 1]scene.Box // of the activation and the pool, by the map that each makes
	height  float64                // the least that it needs
}

func arrange(frame scene.Frame, p *Pipeline) layout {
	if frame.Width < narrow {
		return inTwoRows(frame.Width - 2*margin)
	}
	shares, total := [lastMap + 1]float64{1, 1, 1, poolShrink}, 3+poolShrink
	if isPool(p.step(1).Layer) {
		shares[2], total = poolShrink, 2+2*poolShrink
	}
	const words = titleRoom + tieRoom + labelRoom + sumRoom + margin
	const edge = 8 // for a label that is wider than its map
	width := frame.Width - 2*edge
	gap := width / 24
	bridge := gap // between the first two maps
	if p.step(0).Window > 3 {
		bridge = 4 * gap // which widens the grids under them, for their many numbers
	}
	width -= bridge + 2*gap

	height := func(side float64) float64 { return words + side + gridSide(side, bridge) }
	tallest := (frame.Height - height(0)) / (height(1) - height(0)) // the side at which it fills the frame
	side := min(width/total, max(tallest, leastSide))
	x, top := edge+(width-total*side)/2, titleRoom+max(frame.Height-height(side), 0)/2

	l := layout{height: height(min(side, leastSide))}
	l.placeFilter(x, top, side, bridge)
	x += 2*side + bridge + gap
	for m := featureMap + 1; m <= lastMap; m++ {
		own := shares[m] * side
		l.maps[m] = scene.Box{X: x, Y: top + (side-own)/2, Width: own, Height: own}
		l.working[m] = scene.Square(scene.Point{X: x + own/2, Y: l.grids[0].Centre().Y}, min(own, l.grids[0].Width))
		x += own + gap
	}
	return l
}

func inTwoRows(width float64) (l layout) {
	const gap = 26
	side := (width - gap) / 2
	l.placeFilter(margin, titleRoom, side, gap)
	top, small := l.grids[0].Bottom()+labelRoom+sumRoom+tieRoom/2+titleRoom, min(side, 140)
	for m := featureMap + 1; m <= lastMap; m++ {
		x := l.maps[m-2].Centre().X
		l.maps[m] = scene.Square(scene.Point{X: x, Y: top + small/2}, small)
		l.working[m] = scene.Square(scene.Point{X: x, Y: top + small + tieRoom/2 + small/3}, 2*small/3)
	}
	l.height = l.working[lastMap].Bottom() + labelRoom
	return l
}

// placeFilter places the input and the feature map, and the three grids under them.
func (l *layout) placeFilter(x, top, side, gap float64) {
	for m := range 2 {
		l.maps[m] = scene.Box{X: x + float64(m)*(side+gap), Y: top, Width: side, Height: side}
	}
	grid := gridSide(side, gap)
	for i := range l.grids {
		l.grids[i] = scene.Box{X: x + float64(i)*(grid+signRoom), Y: top + side + tieRoom, Width: grid, Height: grid}
	}
}

// gridSide returns the size of three grids that are together as wide as two maps.
func gridSide(side, gap float64) float64 { return (2*side + gap - 2*signRoom) / 3 }

// unpadded returns the part of a map's box that has its own cells. Around the input's is the filter's padding.
func (p *Pipeline) unpadded(m int, box scene.Box) scene.Box {
	before, after := p.step(m).Padding()
	return part(box, before+p.side(m)+after, window{before, before, p.side(m)})
}

// part returns a square of the cells of a box that has so many to a side.
func part(box scene.Box, side int, w window) scene.Box {
	cells := box.Cell(side, side, w.left, w.top)
	cells.Width, cells.Height = cells.Width*float64(w.side), cells.Height*float64(w.side)
	return cells
}
