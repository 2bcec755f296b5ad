// Package scan finds the handwriting in a picture, as connected components of ink.
package scan

import (
	"io"
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
)

// MaxPixels is the size of the largest picture that can be read.
const MaxPixels = 50_000_000

// workPixels is about how many pixels a picture is brought to. That is enough
// for a line of small digits, and averages the grain out of a photograph.
const workPixels = 300_000

// Image is a photograph or an image of handwriting, at a size to work with.
type Image struct {
	colours [3]plane // red, green and blue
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
	shrink := int(math.Ceil(max(math.Sqrt(float64(width*height)/workPixels), float64(max(width, height))/2000)))
	var layers [4]plane // colours times alpha, and alpha
	for c := range layers {
		layers[c] = newPlane((width+shrink-1)/shrink, (height+shrink-1)/shrink)
	}
	row, sums := make([]byte, 4*width), make([][5]uint64, layers[0].width)
	for y := range height {
		if _, err := io.ReadFull(rgba, row); err != nil {
			return nil, fault.New("pixels-cut-short", "the picture's pixels are cut short: %w", err)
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
	for c := range p.colours {
		for max(p.colours[c].width, p.colours[c].height) < 100 {
			p.colours[c] = p.colours[c].doubled()
		}
	}
	return p, nil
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
func flatten(layers [4]plane) [3]plane {
	alpha := layers[3]
	opaque := max(alpha.sum(), 1)
	light := layers[0].sum()+layers[1].sum()+layers[2].sum() > 3*opaque/2
	for _, colour := range layers[:3] {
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
	return [3]plane(layers[:3])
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

// Ink is whatever is narrower than a window. This is how many windows span the picture.
const wideWindows = 4

func (p *Image) ink(windows int) plane {
	return inkIn(p.colours, max(p.colours[0].width, p.colours[0].height)/windows)
}

// Writing returns the components that may have been written.
func (p *Image) Writing() Ink {
	ink := withoutRules(p.ink(wideWindows))
	return p.found(withoutBoxes(withoutShadows(writing(ink), ink)))
}

func (p *Image) found(components []Component) Ink {
	return Ink{components, p.colours[0].width, p.colours[0].height}
}

// Ink is what was found in a picture, in pixels of a size that suits it.
type Ink struct {
	Components []Component

	Width, Height int // of the whole picture, in those pixels
}
