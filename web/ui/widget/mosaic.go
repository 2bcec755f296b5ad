package widget

import (
	"math"

	"github.com/inkling-nn/inkling/nn/inspect"
)

// Mosaic shows a picture's channels side by side as tiles. A channel of one number is a disc.
type Mosaic struct {
	*Bitmap
	Picture inspect.Picture

	columns      int
	across, down int // pixels from one tile to the next
}

// Spot is a pixel of a tile.
type Spot struct {
	Tile int `json:"tile"`
	X    int `json:"x"`
	Y    int `json:"y"`
}

// discSide is the room that a disc takes, in pixels.
const discSide = 14

// NewMosaic lays tiles out about `wide` times as wide as tall. full is the
// magnitude that gets the strongest colour, or 0 for the picture's largest.
func NewMosaic(p inspect.Picture, wide float64, full float32) *Mosaic {
	if full == 0 {
		full = Largest(p.Values)
	}
	m := &Mosaic{Picture: p, across: p.Width + 1, down: p.Height + 1}
	if m.hasDiscs() {
		m.across, m.down = discSide, discSide
	}
	rows := max(int(math.Round(math.Sqrt(float64(p.Channels)/wide))), 1)
	m.columns = (p.Channels + rows - 1) / rows
	rows = (p.Channels + m.columns - 1) / m.columns
	m.Bitmap = NewBitmap(m.columns*m.across, rows*m.down)

	pixels := p.Width * p.Height
	for i, v := range p.Values {
		left, top := m.corner(i / pixels)
		colour := onGrey(Shade(v / full))
		if pixels == 1 {
			m.drawDisc(left, top, colour)
		} else {
			m.Set(left+i%p.Width, top+i%pixels/p.Width, colour)
		}
	}
	return m
}

func (m *Mosaic) hasDiscs() bool { return m.Picture.Width*m.Picture.Height == 1 }

func (m *Mosaic) corner(tile int) (left, top int) {
	return tile % m.columns * m.across, tile / m.columns * m.down
}

// spotAt returns what a pixel of the bitmap shows. The gap after a tile counts as the tile's edge.
func (m *Mosaic) spotAt(x, y int) (at Spot, ok bool) {
	at = Spot{
		Tile: y/m.down*m.columns + x/m.across,
		X:    min(x%m.across, m.Picture.Width-1),
		Y:    min(y%m.down, m.Picture.Height-1),
	}
	return at, x >= 0 && y >= 0 && x < m.width && at.Tile < m.Picture.Channels
}

func (m *Mosaic) drawDisc(left, top int, colour [4]byte) {
	// In half pixels, the disc fades out over this range of the squared radius.
	const edge, fade = 170, 48
	for y := range discSide {
		for x := range discSide {
			dx, dy := 2*x-discSide+1, 2*y-discSide+1
			cover := min(max(edge-dx*dx-dy*dy, 0), fade)
			faded := colour
			faded[3] = byte(int(colour[3]) * cover / fade)
			m.Set(left+x, top+y, faded)
		}
	}
}

// Shade returns the colour of a share from −1 to 1. Every signed quantity has this one scale, which is
// safe for colour-blind eyes: orange below zero, blue above, and more transparent toward zero.
func Shade(share float32) [4]byte {
	if share < 0 {
		return [4]byte{226, 112, 0, byte(255 * min(-share, 1))}
	}
	return [4]byte{62, 98, 235, byte(255 * min(share, 1))}
}

// Largest returns the greatest magnitude among values, and never zero.
func Largest(values []float32) float32 { return max(inspect.Largest(values), 1e-20) }

// onGrey lays a colour over a faint grey, so that zero still shows on light and dark pages.
func onGrey(c [4]byte) [4]byte {
	const grey, faint = 128, 26
	alpha := int(c[3]) + faint*(255-int(c[3]))/255
	for i, v := range c[:3] {
		c[i] = byte((int(v)*int(c[3]) + grey*(alpha-int(c[3]))) / alpha)
	}
	c[3] = byte(alpha)
	return c
}
