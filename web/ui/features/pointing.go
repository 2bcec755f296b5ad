package features

import (
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/features"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/canvas"
)

// pointing is where the pointer and the keys are in the two pictures.
type pointing struct {
	unit    int    // that the detail shows for as long as the pointer is on it, or −1
	rank    int    // of an image in the detail, or −1
	pressed int    // the rank on which the pointer went down
	spoken  string // the image that the keys have reached, in words

	overview, detail scene.Frame // as last drawn
}

func (c *Features) overviewPicture() features.Overview {
	return features.Overview{
		Gallery: c.gallery, Chosen: c.choice.Unit, Pointed: c.pointing.unit, Means: c.choice.Means, Frame: c.pointing.overview,
	}
}

func (c *Features) detailPicture() features.Detail {
	d := features.Detail{
		Gallery: c.gallery, Unit: c.choice.Unit, Pointed: c.pointing.rank, Drawing: c.drawing, Frame: c.pointing.detail,
	}
	if c.pointing.unit >= 0 && c.pointing.unit < c.units() {
		d.Unit = c.pointing.unit
	}
	return d
}

func (c *Features) drawOverview(frame scene.Frame) *scene.Scene {
	c.pointing.overview = frame
	return c.overviewPicture().Scene()
}

func (c *Features) drawDetail(frame scene.Frame) *scene.Scene {
	c.pointing.detail = frame
	return c.detailPicture().Scene()
}

// text is the chosen unit in words, or the one image that the keys have reached.
func (c *Features) text() string {
	if c.pointing.spoken != "" {
		return c.pointing.spoken
	}
	return features.Detail{Gallery: c.gallery, Unit: c.choice.Unit, Drawing: c.drawing}.Text()
}

func (c *Features) pointAtUnit(p canvas.Pointer) {
	unit := c.overviewPicture().UnitAt(p.At)
	if p.Action == canvas.Leave {
		unit = -1
	}
	switch {
	case p.Action == canvas.Up && unit >= 0: // a finger that scrolls the page does not come up
		c.chooseUnit(unit)
		c.deps.Loop.Refresh()
	case unit != c.pointing.unit && !p.Pressed:
		c.pointing.unit = unit
		c.invalidate()
	}
}

func (c *Features) stepUnit(key string) bool {
	dx, dy := canvas.Arrow(key)
	if dx == 0 && dy == 0 {
		return false
	}
	c.chooseUnit(c.overviewPicture().Step(dx, dy))
	c.deps.Loop.Refresh()
	return true
}

func (c *Features) pointAtImage(p canvas.Pointer) {
	rank := c.detailPicture().RankAt(p.At)
	switch p.Action {
	case canvas.Leave:
		rank = -1
	case canvas.Down:
		c.pointing.pressed = rank
	case canvas.Up:
		if rank == c.pointing.pressed {
			c.send(rank)
		}
	}
	if rank != c.pointing.rank {
		c.pointing.rank = rank
		c.detail.Invalidate()
	}
}

func (c *Features) stepImage(key string) bool {
	d := c.detailPicture()
	hits := d.Top[d.Unit]
	dx, dy := canvas.Arrow(key)
	switch rank := d.Pointed + dx + dy*features.Across; {
	case key == "Enter" || key == " ":
		c.pointing.rank = max(d.Pointed, 0)
		c.send(c.pointing.rank)
	case dx == 0 && dy == 0:
		return false
	case d.Pointed < 0:
		c.pointing.rank = 0
	case rank >= 0 && rank < len(hits):
		c.pointing.rank = rank
	}
	if c.pointing.rank < len(hits) {
		c.pointing.spoken = d.Describe(hits[c.pointing.rank])
	}
	c.detail.Invalidate()
	c.deps.Loop.Refresh()
	return true
}

// send puts one of the detail's images on the pad.
func (c *Features) send(rank int) {
	d := c.detailPicture()
	if hits := d.Top[d.Unit]; rank >= 0 && rank < len(hits) {
		frame := ink.Frame(d.Pixels(hits[rank].Image))
		c.deps.Loop.Go(func() { c.deps.Pad.ShowImage(&frame) })
	}
}
