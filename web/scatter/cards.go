package scatter

import (
	"math"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/scene"
)

// The measurements of a card.
const (
	cardType   = 12
	lineHeight = 16
	widestLine = 200
	padding    = 7
)

// card is a picture with a few lines under it, which is tied to a point.
type card struct {
	pixels []byte
	side   float64 // of the picture
	lines  []string
	colour scene.Colour
}

// size returns the card's width and height.
func (c card) size() (width, height float64) {
	width = c.side
	for _, line := range c.lines {
		width = min(max(width, textWidth(line, cardType)), widestLine)
	}
	return width + 2*padding, c.side + lineHeight*float64(len(c.lines)) + 2*padding
}

// landing is where the drawing's point and the middle of its card are, on their way to where they belong.
type landing struct{ point, card scene.Point }

// drawDrawing moves the drawing toward its place, or to the edge of the plot if that is beyond it.
func (p *Plot) drawDrawing(s *scene.Scene, frame scene.Frame) {
	if p.Drawing == nil {
		p.landed = nil
		return
	}
	c := card{p.Drawing.Pixels, min(max(p.spacing(130), 36), 72), []string{p.Drawing.Name}, scene.Ink}
	place := within(p.scale.box, p.scale.place(p.Drawing.X, p.Drawing.Y))
	end := landing{place, p.beside(place, c)}
	if now := p.landed; now == nil || frame.Still || now.point.Distance(end.point)+now.card.Distance(end.card) < 1 {
		p.landed = &end
	} else {
		share := frame.Elapsed / (frame.Elapsed + followTime)
		*now, s.Moving = landing{now.point.Toward(end.point, share), now.card.Toward(end.card, share)}, true
	}
	c.draw(s, p.landed.point, p.landed.card)
}

func (p *Plot) drawPicked(s *scene.Scene) {
	if i, ok := p.Picked(); ok {
		c := card{p.data.Images.Image(i), min(max(p.spacing(60), 56), 112), p.Caption(i), scene.Category(p.label(i))}
		c.draw(s, p.images.now[i], p.beside(p.images.now[i], c))
	}
}

func (c card) draw(s *scene.Scene, at, centre scene.Point) {
	width, height := c.size()
	box := around(centre, width, height)
	outline := scene.Style{Fill: scene.Card, Stroke: c.colour, Thickness: 1.5}
	middle := scene.Point{X: box.Centre().X, Y: box.Y + padding + c.side/2}
	picture := scene.Drawing(scene.Square(middle, c.side), digit.Side, c.pixels, scene.Ink)
	picture.Smooth = true
	s.Add(
		scene.Line{Points: []scene.Point{at, box.Centre()}, Style: scene.Style{Stroke: c.colour, Thickness: 1.5}},
		scene.Circle{Centre: at, Radius: 6, Style: scene.Style{Fill: c.colour, Stroke: scene.Card, Thickness: 2.5}},
		scene.Rect{Box: box, Radius: 9, Style: outline},
		picture,
	)
	for i, line := range c.lines {
		y := picture.Bottom() + lineHeight*(float64(i)+0.6)
		s.Add(scene.Text{
			At: scene.Point{X: middle.X, Y: y}, Words: line, Size: cardType, Align: scene.Centre, MaxWidth: width - padding,
		})
	}
}

// beside returns the middle of a card near a point. Of eight ways to go from there, it takes the one that hides least.
func (p *Plot) beside(at scene.Point, c card) (best scene.Point) {
	const gap = 26
	width, height := c.size()
	room, least := around(p.box().Centre(), p.size.X-width-2, p.size.Y-height-2), math.MaxInt
	for _, way := range [][2]float64{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}} {
		centre := scene.Point{X: at.X + way[0]*(width/2+gap), Y: at.Y + way[1]*(height/2+gap)}
		box := around(within(room, centre), width, height)
		if hidden := p.hiddenBy(box.Inset(-8), at); hidden < least {
			best, least = box.Centre(), hidden
		}
	}
	return best
}

// hiddenBy counts the images in a box. A name counts as many, and the card's own point as more than all.
func (p *Plot) hiddenBy(box scene.Box, own scene.Point) (count int) {
	for _, at := range p.images.to {
		if box.Contains(at) {
			count++
		}
	}
	for label, at := range p.labels.to {
		if p.labelled[label] && !isClear(box, []scene.Box{p.labelBox(label, at)}) {
			count += len(p.order) / 10
		}
	}
	if box.Contains(own) {
		count += 10 * len(p.order)
	}
	return count
}
