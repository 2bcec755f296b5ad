package ink

import (
	"io"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink/scan"
	"github.com/inkling-nn/inkling/nn/ink/segment"
)

// MaxPixels is the size of the largest picture that can be read.
const MaxPixels = scan.MaxPixels

// Picture is a photograph or an image of handwriting, at a size to work with.
type Picture struct {
	Width, Height float64 // of the original, in whose pixels boxes are given

	// Origin is where the top left corner is, in boxes and corrections.
	Origin Point

	Corrections []Correction

	image *scan.Image
}

// CheckSize says why a picture of this size cannot be read.
func CheckSize(width, height int) error { return scan.CheckSize(width, height) }

// NewPicture reads rows of red, green, blue and alpha bytes, whose colours are
// not multiplied by their alpha. It holds only one row of them at a time.
func NewPicture(width, height int, rgba io.Reader) (*Picture, error) {
	image, err := scan.NewImage(width, height, rgba)
	if err != nil {
		return nil, err
	}
	return &Picture{Width: float64(width), Height: float64(height), image: image}, nil
}

// Orient turns the picture upright, given its EXIF orientation from 1 to 8.
func (p *Picture) Orient(orientation int) {
	p.image.Orient(orientation)
	if orientation >= 5 && orientation <= 8 {
		p.Width, p.Height = p.Height, p.Width
	}
}

// Frame returns the whole picture as one symbol, cleaned and framed. It is nil if there is no ink.
func (p *Picture) Frame(framing string) *Frame {
	parts := p.image.Symbol().Components
	if len(parts) == 0 {
		return nil
	}
	return styleOf(framing).frameComponent(scan.Join(parts...))
}

// Read finds the writing in the picture, and reads it. If the network's classes
// are not characters, the whole picture is one symbol.
func (p *Picture) Read(network *nn.Network) (Reading, error) {
	classes := class.Of(network)
	if classes == class.Digits {
		return p.readWriting(network)
	}
	symbol := p.image.Symbol()
	if len(symbol.Components) == 0 {
		return newReading(nil), nil
	}
	all := scan.Join(symbol.Components...)
	frame := styleOf(network.Architecture().Framing).frameComponent(all)
	whole := p.placed(readSymbol(network, frame, all.Box), symbol)
	if !classes.AreCharacters() || whole.Sure() && (segment.Compact(all.Box) || scan.Stacked(symbol.Components)) {
		return whole, nil
	}
	row, err := p.readWriting(network)
	if err == nil && len(row.Digits) < 2 {
		return whole, nil // which has not lost a ring or an underline
	}
	return row, err
}

func (p *Picture) readWriting(network *nn.Network) (Reading, error) {
	writing, corrections := p.image.Writing(), slices.Clone(p.Corrections)
	x, y := p.pixelSize(writing)
	for i, c := range corrections {
		corrections[i].Box = [4]float64{(c.Box[0] - p.Origin[0]) / x, (c.Box[1] - p.Origin[1]) / y, c.Box[2] / x, c.Box[3] / y}
	}
	reading, err := readComponents(network, writing.Components, corrections)
	return p.placed(reading, writing), err
}

// placed moves a reading's boxes from the pixels of the ink that was read to whole pixels of the original.
func (p *Picture) placed(reading Reading, read scan.Ink) Reading {
	x, y := p.pixelSize(read)
	place := func(box *[4]float64) {
		box[0], box[1] = p.Origin[0]+math.Round(box[0]*x), p.Origin[1]+math.Round(box[1]*y)
		box[2], box[3] = math.Round(box[2]*x), math.Round(box[3]*y)
	}
	for i := range reading.Digits {
		place(&reading.Digits[i].Box)
	}
	for i := range reading.Signs {
		place(&reading.Signs[i].Box)
	}
	for i := range reading.Unread {
		place(&reading.Unread[i])
	}
	return reading
}

// pixelSize returns the width and height of one of the ink's pixels, in the original's.
func (p *Picture) pixelSize(found scan.Ink) (x, y float64) {
	return p.Width / float64(found.Width), p.Height / float64(found.Height)
}
