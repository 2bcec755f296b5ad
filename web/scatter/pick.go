package scatter

import (
	"math"

	"github.com/inkling-nn/inkling/web/scene"
)

const (
	reach    = 24 // pixels, from a pointer to the image that it picks
	slip     = 10 // pixels, by which a second tap may miss the image
	keyStep  = 10 // pixels, the least that an arrow key moves, so that a cluster takes a few presses to cross
	sideways = 2  // how much more it counts to go across the arrow's way than along it
)

// Picked returns the image whose picture is shown, if there is one.
func (p *Plot) Picked() (image int, ok bool) { return p.picked - 1, p.picked > 0 }

// Unpick puts the picture away.
func (p *Plot) Unpick() { p.picked = 0 }

// PickAt picks the image that is nearest to a point, or none if that is out of reach.
// It reports whether that is a change.
func (p *Plot) PickAt(at scene.Point) bool {
	before := p.picked
	p.picked = p.least(reach, at.Distance)
	return p.picked != before
}

// IsAt reports whether a point is meant for the picked image: it is nearest to that, or within a finger's slip of it.
func (p *Plot) IsAt(at scene.Point) bool {
	return p.picked > 0 && (p.images.now[p.picked-1].Distance(at) < slip || p.least(reach, at.Distance) == p.picked)
}

// PickToward picks the next image in a direction, if there is one. It begins in the middle.
func (p *Plot) PickToward(dx, dy int) {
	if p.picked == 0 {
		p.picked = p.least(math.Inf(1), p.box().Centre().Distance)
		return
	}
	from, x, y := p.images.now[p.picked-1], float64(dx), float64(dy)
	next := p.least(math.Inf(1), func(at scene.Point) float64 {
		along, across := (at.X-from.X)*x+(at.Y-from.Y)*y, (at.X-from.X)*y-(at.Y-from.Y)*x
		if along < keyStep {
			return math.Inf(1)
		}
		return along + sideways*math.Abs(across)
	})
	if next > 0 {
		p.picked = next
	}
}

// PickMistake picks the next image that is misread, or with a step of −1 the one before.
func (p *Plot) PickMistake(step int) {
	count := len(p.images.now)
	for tried := 1; tried <= count; tried++ {
		if i := (p.picked - 1 + step*tried + 2*count) % count; p.misread(i) {
			p.picked = i + 1
			return
		}
	}
}

// least returns the image whose place costs least, counted from 1, or 0 if none costs less than a limit.
// Where pictures are shown, it is one of those.
func (p *Plot) least(limit float64, cost func(scene.Point) float64) (image int) {
	all := !p.Pictures || p.gallery == nil
	for i, at := range p.images.now {
		if c := cost(at); c < limit && (all || p.pictured[i]) {
			image, limit = i+1, c
		}
	}
	return image
}
