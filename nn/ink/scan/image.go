// Package scan finds the handwriting in a picture, as connected components of ink.
package scan

import (
	"bytes"
	"io"
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
)

// MaxPixels is the size of the largest picture that can be read. It has room for a camera's "50 megapixels".
const MaxPixels = 52_000_000

// A picture is shrunk by a whole factor until it has at most so many pixels, and so many along a side.
// The page does the same as it decodes one (web/static/assets/page/picture.js).
const keptPixels, keptSide = 3_300_000, 16_000

// Image is a photograph or an image of handwriting, at a size to work with.
type Image struct {
	colours []plane // red, green and blue, or grey alone
}

// CheckSize says why a picture of this size cannot be read.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 {
		return fault.New("empty-picture", "the picture is empty")
	}
	if pixels := float64(width) * float64(height); pixels > MaxPixels {
		return fault.New("too-many-pixels", "the picture is %d×%d, or %.1f megapixels; the limit is %d",
			width, height, pixels/1e6, MaxPixels/1_000_000)
	}
	return nil
}

// NewImage reads rows of red, green, blue and alpha bytes, whose colours are
// not multiplied by their alpha. It holds only one row of them at a time.
func NewImage(width, height int, rgba io.Reader) (*Image, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	shrink := int(math.Ceil(max(math.Sqrt(float64(width*height)/keptPixels), float64(max(width, height))/keptSide)))
	var layers [4]plane // colours times alpha, and alpha
	for c := range layers {
		layers[c] = newPlane((width+shrink-1)/shrink, (height+shrink-1)/shrink)
	}
	row, sums := make([]byte, 4*width), make([][5]uint64, layers[0].width)
	for y := range height {
		if _, err := io.ReadFull(rgba, row); err != nil {
			return nil, fault.New("pixels-cut-short", "the picture's pixels are cut short: %w", err)
		}
		if shrink == 1 {
			copyRow(layers, y, row)
			continue
		}
		addRow(sums, row, shrink)
		if (y+1)%shrink == 0 || y == height-1 {
			for x, sum := range sums {
				for c := range layers {
					layers[c].row(y / shrink)[x] = byte((sum[c] + 127*sum[4]) / (255 * sum[4]))
				}
			}
			clear(sums)
		}
	}
	p := &Image{colours: flatten(layers)}
	if bytes.Equal(p.colours[0].values, p.colours[1].values) && bytes.Equal(p.colours[0].values, p.colours[2].values) {
		p.colours = []plane{p.colours[0]}
	}
	for c := range p.colours {
		for max(p.colours[c].width, p.colours[c].height) < 100 {
			p.colours[c] = p.colours[c].doubled()
		}
	}
	return p, nil
}

// copyRow puts a row of pixels in the layers.
func copyRow(layers [4]plane, y int, row []byte) {
	red, green, blue, alpha := layers[0].row(y), layers[1].row(y), layers[2].row(y), layers[3].row(y)
	for x := range alpha {
		pixel := row[4*x:][:4]
		red[x], green[x], blue[x], alpha[x] = pixel[0], pixel[1], pixel[2], pixel[3]
		if a := int(pixel[3]); a < 255 {
			red[x], green[x], blue[x] = byte(int(red[x])*a/255), byte(int(green[x])*a/255), byte(int(blue[x])*a/255)
		}
	}
}

// addRow adds each run of pixels to a sum of red, green and blue times alpha,
// 255 times alpha, and 1.
func addRow(sums [][5]uint64, row []byte, run int) {
	for x := range sums {
		sum, pixels := &sums[x], row[4*x*run:min(4*(x+1)*run, len(row))]
		for ; len(pixels) >= 4; pixels = pixels[4:] {
			alpha := uint64(pixels[3])
			sum[0], sum[1], sum[2] = sum[0]+alpha*uint64(pixels[0]), sum[1]+alpha*uint64(pixels[1]), sum[2]+alpha*uint64(pixels[2])
			sum[3], sum[4] = sum[3]+alpha*255, sum[4]+1
		}
	}
}

// flatten puts a background behind what is transparent. If most of the picture is
// opaque, that part is paper, and the background continues it. Otherwise it is
// ink, and the background contrasts with it.
func flatten(layers [4]plane) []plane {
	colours, alpha := []plane{layers[0], layers[1], layers[2]}, layers[3]
	opaque := max(alpha.sum(), 1)
	if opaque == 255*len(alpha.values) {
		return colours
	}
	light := layers[0].sum()+layers[1].sum()+layers[2].sum() > 3*opaque/2
	for _, colour := range colours {
		behind := 255
		if opaque > 255*len(alpha.values)*6/10 {
			behind = 255 * colour.sum() / opaque
		} else if light {
			behind = 0
		}
		for i, a := range alpha.values {
			colour.values[i] += byte(behind * int(255-a) / 255)
		}
	}
	return colours
}

// Orient turns the picture upright, given its EXIF orientation from 1 to 8.
func (p *Image) Orient(orientation int) {
	if orientation < 2 || orientation > 8 {
		return
	}
	// These follow a transposition, in orientations 5 to 8.
	mirror := orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7
	upend := orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8
	for c, colour := range p.colours {
		if orientation >= 5 {
			colour = colour.transposed()
		}
		if mirror {
			colour = colour.mirrored()
		}
		if upend {
			colour = colour.transposed().mirrored().transposed()
		}
		p.colours[c] = colour
	}
}
