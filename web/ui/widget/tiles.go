package widget

import (
	"fmt"

	"github.com/vugu/vugu"
)

// Tiles shows a mosaic, and reports the spot that is pointed at or tapped.
type Tiles struct {
	Mosaic *Mosaic
	Label  string
	Chosen *Spot      // its tile is outlined; may be nil
	Pick   func(Spot) // may be nil
}

func (c *Tiles) class() string {
	class := "tiles"
	if c.Mosaic.hasDiscs() {
		class += " discs"
	}
	if c.Pick != nil {
		class += " pickable"
	}
	return class
}

func (c *Tiles) viewBox() string { return fmt.Sprintf("0 0 %d %d", c.Mosaic.width, c.Mosaic.height) }

func (c *Tiles) point(event vugu.DOMEvent) {
	x := event.PropFloat64("offsetX") / event.PropFloat64("target", "clientWidth") * float64(c.Mosaic.width)
	y := event.PropFloat64("offsetY") / event.PropFloat64("target", "clientHeight") * float64(c.Mosaic.height)
	if at, ok := c.Mosaic.spotAt(int(x), int(y)); ok && c.Pick != nil {
		c.Pick(at)
	}
}

// outline returns the path around the chosen tile.
func (c *Tiles) outline() string {
	if c.Chosen == nil {
		return ""
	}
	left, top := c.Mosaic.corner(c.Chosen.Tile)
	width, height := c.Mosaic.Picture.Width, c.Mosaic.Picture.Height
	if c.Mosaic.hasDiscs() {
		width, height = discSide, discSide
	}
	return fmt.Sprintf("M%d %dh%dv%dh%dz", left, top, width, height, -width)
}
