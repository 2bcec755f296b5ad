package symbols

import (
	"math"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Pad is what a desk needs of a sketch.Sketch.
type Pad interface {
	Blank() bool
	Strokes() []ink.Stroke
	Photo() *protocol.Photo
	Image() []byte
	Clear()

	Mute(bool)
	Reading() ink.Reading
	Classes() class.Names // of the reading
}

// Desk joins the pad to a set and its network: what is on the pad is read, or becomes an example.
type Desk struct {
	*Trainer
	Pad     Pad
	Refusal error // why the last press added no example
}

// Follow has the pad read by the set's network, or by none. Call it before showing anything of the desk.
func (d *Desk) Follow() {
	d.Update()
	n := d.Network()
	if n != nil && n != d.library.Current() {
		d.library.Choose(n)
	}
	d.Pad.Mute(n == nil)
}

// Answered reports whether the pad's reading is by a network that has the set's network's classes.
func (d *Desk) Answered() bool {
	n := d.Network()
	return n != nil && n.Loaded() && !d.Pad.Blank() && d.Pad.Reading().Text != "" && d.Pad.Classes() == n.Info.Classes
}

// Probability returns how likely the network thinks it that the pad has one symbol of a class.
func (d *Desk) Probability(name string) float32 {
	found, label := d.Pad.Reading().Digits, d.Pad.Classes().Index(name)
	if !d.Answered() || len(found) != 1 || label < 0 {
		return 0
	}
	return found[0].Probabilities[label]
}

// Press makes what is on the pad an example of a class, and clears the pad.
func (d *Desk) Press(label string) {
	correction := d.Answered() && d.Pad.Reading().Text != label
	add := func(example Record, err error) bool {
		if example.Correction = correction; err == nil {
			err = d.Set.Add(example)
		}
		d.Refusal = err
		return err == nil
	}
	switch photo := d.Pad.Photo(); {
	case d.Pad.Blank():
		d.Refusal = fault.New("draw-first", "draw on the pad first, and then press %.40q", label)
	case photo != nil:
		d.loop.Go(func() {
			if add(d.Set.Photographed(label, photo.ID)) && d.Pad.Photo() == photo {
				d.Pad.Clear()
			}
		})
	case d.Pad.Image() != nil:
		if add(Framed(label, d.Pad.Image())) {
			d.Pad.Clear()
		}
	case add(Drawn(label, rounded(d.Pad.Strokes()))):
		d.Pad.Clear()
	}
}

// rounded keeps a tenth of the pad's unit, which is finer than any finger and makes files short.
func rounded(strokes []ink.Stroke) []ink.Stroke {
	for _, stroke := range strokes {
		for i, p := range stroke {
			stroke[i] = ink.Point{math.Round(p[0]*10) / 10, math.Round(p[1]*10) / 10}
		}
	}
	return strokes
}
