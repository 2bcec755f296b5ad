package scan

import "slices"

// plane is an image with one byte for each pixel.
type plane struct {
	width, height int
	values        []byte
}

func newPlane(width, height int) plane { return plane{width, height, make([]byte, width*height)} }

func (p plane) row(y int) []byte { return p.values[y*p.width:][:p.width] }

func (p plane) clone() plane { return plane{p.width, p.height, slices.Clone(p.values)} }

func (p plane) sum() (sum int) {
	for _, v := range p.values {
		sum += int(v)
	}
	return sum
}

// histogram counts the pixels of each value.
type histogram [256]int

func (p plane) histogram() *histogram {
	var h histogram
	for _, v := range p.values {
		h[v]++
	}
	return &h
}

// above returns the lowest value that no more than count pixels exceed.
func (h *histogram) above(count int) int {
	value := 255
	for ; value > 0 && h[value] <= count; value-- {
		count -= h[value]
	}
	return value
}

func (p plane) above(count int) int { return p.histogram().above(count) }

func (p plane) mean() int { return p.sum() / len(p.values) }

// ringMean returns the mean of the pixels that lie so far in from the edge.
func (p plane) ringMean(inset int) int {
	left, right, top, bottom, sum := inset, p.width-1-inset, inset, p.height-1-inset, 0
	for x := left; x <= right; x++ {
		sum += int(p.row(top)[x]) + int(p.row(bottom)[x])
	}
	for y := top; y <= bottom; y++ {
		sum += int(p.row(y)[left]) + int(p.row(y)[right])
	}
	return sum / (2 * (p.width + p.height - 4*inset))
}

// each returns the planes after a change.
func each(planes []plane, change func(plane) plane) (changed []plane) {
	for _, p := range planes {
		changed = append(changed, change(p))
	}
	return changed
}

// shrunk returns the plane with the mean of each square of pixels in place of that square.
func (p plane) shrunk(side int) plane {
	if side == 1 {
		return p
	}
	q := newPlane((p.width+side-1)/side, (p.height+side-1)/side)
	columns := make([]int32, p.width)
	for y := range q.height {
		clear(columns)
		rows := min(side, p.height-y*side)
		for i := range rows {
			for x, v := range p.row(y*side + i) {
				columns[x] += int32(v)
			}
		}
		for x := range q.width {
			square, sum := columns[x*side:min((x+1)*side, p.width)], 0
			for _, v := range square {
				sum += int(v)
			}
			q.values[y*q.width+x] = byte((sum + rows*len(square)/2) / (rows * len(square)))
		}
	}
	return q
}

func (p plane) inverted() plane {
	q := newPlane(p.width, p.height)
	for i, v := range p.values {
		q.values[i] = 255 - v
	}
	return q
}

func (p plane) transposed() plane {
	q := newPlane(p.height, p.width)
	for y := range p.height {
		for x, v := range p.row(y) {
			q.values[x*p.height+y] = v
		}
	}
	return q
}

func (p plane) mirrored() plane {
	q := p.clone()
	for y := range q.height {
		slices.Reverse(q.row(y))
	}
	return q
}

// doubled returns the plane at twice the size, with smooth steps between pixels.
func (p plane) doubled() plane {
	for range 2 {
		q := newPlane(2*p.width, p.height)
		for y := range p.height {
			from, to := p.row(y), q.row(y)
			for x := range to {
				neighbour := min(max(x/2+2*(x%2)-1, 0), p.width-1)
				to[x] = byte((3*int(from[x/2]) + int(from[neighbour]) + 2) / 4)
			}
		}
		p = q.transposed()
	}
	return p
}

// closed returns the plane with every dark feature narrower than a window filled
// in. Light spreads by half a window, and then darkness takes back what it can.
// A step, such as the edge of a shadow, ends up just where it was.
func (p plane) closed(window int) plane {
	reach := window / 2
	light := p.spread(reach).transposed().spread(reach)
	return light.inverted().spread(reach).transposed().spread(reach).inverted()
}

// dilated gives each pixel the largest value within reach, across and down.
func (p plane) dilated(reach int) plane {
	return p.spread(reach).transposed().spread(reach).transposed()
}

// spread gives each pixel the largest value within reach in its row. It cuts the
// row into blocks as long as a window. Any window is then the end of one block
// and the start of the next, whose running maxima are known (van Herk's method).
func (p plane) spread(reach int) plane {
	q, window := newPlane(p.width, p.height), 2*reach+1
	size := (p.width/window + 2) * window
	padded, fromStart, toEnd := make([]byte, size), make([]byte, size), make([]byte, size)
	for y := range p.height {
		copy(padded[reach:], p.row(y))
		for block := 0; block < size; block += window {
			in, rising, falling := padded[block:][:window], fromStart[block:][:window], toEnd[block:][:window]
			var first, last byte
			for i, v := range in {
				first, last = max(first, v), max(last, in[window-1-i])
				rising[i], falling[window-1-i] = first, last
			}
		}
		row, ahead := q.row(y), fromStart[window-1:]
		for x := range row {
			row[x] = max(toEnd[x], ahead[x])
		}
	}
	return q
}

// roughness returns the sum of the differences between neighbouring pixels.
func (p plane) roughness() (sum int) {
	for y := 1; y < p.height; y++ {
		row, above := p.row(y), p.row(y-1)
		for x := 1; x < p.width; x++ {
			sum += difference(row[x], row[x-1]) + difference(row[x], above[x])
		}
	}
	return sum
}

func difference(a, b byte) int { return int(max(a, b) - min(a, b)) }
