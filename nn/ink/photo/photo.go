// Package photo reads handwriting in an [image.Image]. It is apart from package
// ink so that the page, whose browser decodes pictures, does not download package image.
package photo

import (
	"bytes"
	"image"
	"image/draw"
	"io"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
)

// Read is [ink.Picture.Read] for an upright image.
// The boxes are in the image's own coordinates.
func Read(network *nn.Network, img image.Image) (ink.Reading, error) {
	if err := class.CheckNetwork(network); err != nil {
		return ink.Reading{}, err
	}
	picture, err := Picture(img)
	if err != nil {
		return ink.Reading{}, err
	}
	corner := img.Bounds().Min
	picture.Origin = ink.Point{float64(corner.X), float64(corner.Y)}
	return picture.Read(network)
}

// Picture is [ink.NewPicture] for an image of any type. Use it where the picture
// needs [ink.Picture.Orient] before it is read.
func Picture(img image.Image) (*ink.Picture, error) {
	bounds := img.Bounds()
	if err := ink.CheckSize(bounds.Dx(), bounds.Dy()); err != nil {
		return nil, err
	}
	row := image.NewNRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	rows := &imageRows{source: img, y: bounds.Min.Y, row: row, pixels: row.Pix}
	if o, ok := img.(interface{ Opaque() bool }); ok && o.Opaque() {
		// An opaque pixel has the same bytes in RGBA, which is far faster to draw on.
		rows.row = (*image.RGBA)(row)
	}
	return ink.NewPicture(bounds.Dx(), bounds.Dy(), rows)
}

// imageRows gives an image's bytes as [ink.NewPicture] wants them, converting a row at a time.
type imageRows struct {
	source image.Image
	y      int // of the next row to convert
	row    draw.Image
	pixels []byte // of row
	unread bytes.Reader
}

func (r *imageRows) Read(p []byte) (int, error) {
	if r.unread.Len() == 0 {
		bounds := r.source.Bounds()
		if r.y == bounds.Max.Y {
			return 0, io.EOF
		}
		draw.Draw(r.row, r.row.Bounds(), r.source, image.Pt(bounds.Min.X, r.y), draw.Src)
		r.unread.Reset(r.pixels)
		r.y++
	}
	return r.unread.Read(p)
}
