package npy

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Pictures returns the pixels of the first rows. In the file they run from 0 to 255, or from 0 to 1.
func (a *Array) Pictures(rows int) ([]byte, error) {
	if !a.IsPictures() || a.element.isText() {
		return nil, a.WrongShape()
	}
	needed := rows
	if a.fortran { // every picture is spread through the whole file
		needed = a.Rows
	}
	levels := levels{element: a.element}
	err := a.blocks(needed*digit.Pixels, levels.add)
	if err == nil && needed == a.Rows {
		err = a.end()
	}
	if err != nil {
		return nil, err
	}
	if a.fortran {
		return a.transposed(levels.pixels, rows), nil
	}
	return levels.pixels, nil
}

// levels turns elements into pixels. It takes 1 for full ink until it meets a larger number.
type levels struct {
	element element
	pixels  []byte
	large   bool // it has met one
}

func (l *levels) add(block []byte) error {
	if l.large && l.element.kind == 'u' && l.element.size == 1 {
		l.pixels = append(l.pixels, block...)
		return nil
	}
	const roundedOne = 1.001
	for raw := range slices.Chunk(block, l.element.size) {
		v := l.element.number(raw)
		if isPixel := v >= 0 && v <= 255; !isPixel {
			return fault.New("npy-pixel", "a pixel is %g, but must be from 0 to 255, or from 0 to 1", v)
		}
		if v > roundedOne && !l.large {
			l.large = true
			for i := range l.pixels {
				l.pixels[i] /= 128
			}
		}
		if !l.large {
			v *= 255
		}
		l.pixels = append(l.pixels, byte(v+0.5))
	}
	return nil
}

// transposed picks the first rows out of pixels that are in Fortran's order.
func (a *Array) transposed(pixels []byte, rows int) []byte {
	out := make([]byte, rows*digit.Pixels)
	for i := range out {
		row, pixel := i/digit.Pixels, i%digit.Pixels
		if len(a.shape) == 2 {
			pixel = pixel%digit.Side*digit.Side + pixel/digit.Side
		}
		out[i] = pixels[pixel*a.Rows+row]
	}
	return out
}
