package ui

import (
	"fmt"
	"math"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn/inspect"
)

// mosaic shows a picture's channels side by side as tiles. A channel of one
// number is a disc.
type mosaic struct {
	*bitmap
	picture      inspect.Picture
	columns      int
	across, down int // pixels from one tile to the next
}

const disc = 14

// Every signed quantity has one scale, which is safe for colour-blind eyes: orange
// below zero, blue above, and more transparent toward zero.
func shade(share float32) [4]byte {
	if share < 0 {
		return [4]byte{226, 112, 0, byte(255 * min(-share, 1))}
	}
	return [4]byte{62, 98, 235, byte(255 * min(share, 1))}
}

// largest returns the greatest magnitude among values, and never zero.
func largest(values []float32) float32 {
	most := float32(1e-20)
	for _, v := range values {
		if v > most {
			most = v
		} else if -v > most {
			most = -v
		}
	}
	return most
}

// newMosaic lays tiles out about `wide` times as wide as tall. full is the
// magnitude that gets the strongest colour, or 0 for the picture's largest.
func newMosaic(p inspect.Picture, wide float64, full float32) *mosaic {
	if full == 0 {
		full = largest(p.Values)
	}
	m := &mosaic{picture: p, across: p.Width + 1, down: p.Height + 1}
	rows := max(int(math.Round(math.Sqrt(float64(p.Channels)/wide))), 1)
	m.columns = (p.Channels + rows - 1) / rows
	pixels := p.Width * p.Height
	if pixels == 1 {
		m.across, m.down = disc, disc
	}
	m.bitmap = newBitmap(m.columns*m.across, (p.Channels+m.columns-1)/m.columns*m.down)
	for i, v := range p.Values {
		left, top, colour := i/pixels%m.columns*m.across, i/pixels/m.columns*m.down, shade(v/full)
		if pixels == 1 {
			m.drawDisc(left, top, colour)
		} else {
			m.set(left+i%p.Width, top+i%pixels/p.Width, onGrey(colour))
		}
	}
	return m
}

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

func (m *mosaic) drawDisc(left, top int, colour [4]byte) {
	colour = onGrey(colour)
	for i := range disc * disc {
		x, y, c := i%disc, i/disc, colour
		// The edge lies at a squared radius of about 150, in half pixels.
		cover := min(max(170-(2*x-disc+1)*(2*x-disc+1)-(2*y-disc+1)*(2*y-disc+1), 0), 48)
		c[3] = byte(int(c[3]) * cover / 48)
		m.set(left+x, top+y, c)
	}
}

// spot is a pixel of a tile.
type spot struct{ tile, x, y int }

// Tiles shows a mosaic, and reports the spot that is pointed at or tapped.
type Tiles struct {
	Mosaic *mosaic
	Label  string
	Chosen *spot
	Pick   func(spot)
}

func (c *Tiles) point(event vugu.DOMEvent) {
	m := c.Mosaic
	x := int(event.PropFloat64("offsetX") / event.PropFloat64("target", "clientWidth") * float64(m.width))
	y := int(event.PropFloat64("offsetY") / event.PropFloat64("target", "clientHeight") * float64(m.height))
	at := spot{y/m.down*m.columns + x/m.across, min(x%m.across, m.picture.Width-1), min(y%m.down, m.picture.Height-1)}
	if c.Pick != nil && x >= 0 && y >= 0 && x < m.width && at.tile < m.picture.Channels {
		c.Pick(at)
	}
}

// outline returns the path around the chosen tile.
func (c *Tiles) outline() string {
	if c.Chosen == nil {
		return ""
	}
	m := c.Mosaic
	gap := pick(m.picture.Width*m.picture.Height == 1, 0, 1)
	return fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", c.Chosen.tile%m.columns*m.across, c.Chosen.tile/m.columns*m.down, m.across-gap, m.down-gap)
}
