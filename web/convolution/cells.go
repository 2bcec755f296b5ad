package convolution

import "slices"

// Cell is a place in one of a pipeline's maps.
type Cell struct{ Map, X, Y int }

// window is the square of a map that one cell of the next is made from. Padding lets it overhang the map.
type window struct{ left, top, side int }

func (w window) contains(c Cell) bool {
	return c.X >= w.left && c.X < w.left+w.side && c.Y >= w.top && c.Y < w.top+w.side
}

// slide returns the side of a step's window, its stride, and its padding above and to the left.
func (p *Pipeline) slide(step int) (side, stride, border int) {
	s := p.step(step)
	if isActivation(s.Layer) {
		return 1, 1, 0
	}
	border, _ = s.Padding()
	return s.Window, s.Step(), border
}

func (p *Pipeline) windowOf(c Cell) window {
	side, stride, border := p.slide(c.Map - 1)
	return window{c.X*stride - border, c.Y*stride - border, side}
}

// inputs returns the numbers in the window of a cell that an activation or a pool has made, row by row.
func (p *Pipeline) inputs(c Cell) (values []float32) {
	w := p.windowOf(c)
	for i := range w.side * w.side {
		values = append(values, p.value(Cell{c.Map - 1, w.left + i%w.side, w.top + i/w.side}))
	}
	return values
}

// source returns the cell that has the largest of those numbers.
func (p *Pipeline) source(c Cell) Cell {
	w, i := p.windowOf(c), strongest(p.inputs(c))
	return Cell{c.Map - 1, w.left + i%w.side, w.top + i/w.side}
}

func strongest(values []float32) int { return max(slices.Index(values, slices.Max(values)), 0) }

// result returns the cell of the next map whose window is centred nearest to a cell.
func (p *Pipeline) result(c Cell) Cell {
	side, stride, border := p.slide(c.Map)
	nearest := func(at int) int { return (2*(at+border) + 1 - side + stride) / 2 / stride }
	return p.within(Cell{c.Map + 1, nearest(c.X), nearest(c.Y)})
}

// within returns the nearest cell that exists, in a map that a step has made.
func (p *Pipeline) within(c Cell) Cell {
	m := min(max(c.Map, featureMap), lastMap)
	last := p.side(m) - 1
	return Cell{m, min(max(c.X, 0), last), min(max(c.Y, 0), last)}
}

// path returns the cells that are tied to one, a cell to a map, from the feature map on.
// It ends early at a cell that the pool's windows leave out.
func (p *Pipeline) path(c Cell) []Cell {
	cells := []Cell{c}
	for cells[0].Map > featureMap {
		cells = append([]Cell{p.source(cells[0])}, cells...)
	}
	for c.Map < lastMap && p.windowOf(p.result(c)).contains(c) {
		c = p.result(c)
		cells = append(cells, c)
	}
	return cells
}

// places returns how many cells the feature map has.
func (p *Pipeline) places() int { return len(p.trace.Values[featureMap]) }

// nth returns a cell of the feature map, counting row by row.
func (p *Pipeline) nth(i int) Cell {
	return Cell{featureMap, i % p.side(featureMap), i / p.side(featureMap)}
}

// filled returns how many cells of a map can be worked out from the first so many of the feature map.
func (p *Pipeline) filled(m, features int) (count int) {
	side := p.side(m)
	switch {
	case m == featureMap:
		return features
	case features == p.places():
		return side * side
	}
	known := p.filled(m-1, features)
	for ; count < side*side; count++ {
		w := p.windowOf(Cell{m, count % side, count / side})
		if corner := (w.top+w.side-1)*p.side(m-1) + w.left + w.side - 1; corner >= known {
			break
		}
	}
	return count
}
