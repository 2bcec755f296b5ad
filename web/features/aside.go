package features

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// ownHit returns where the drawing excites the unit most.
func (d Detail) ownHit() (inspect.Hit, bool) {
	if d.Drawing == nil {
		return inspect.Hit{}, false
	}
	return inspect.Strongest(d.stage().Out, d.Drawing.Sums, d.Unit)
}

// addAside draws the last column: the mean of the patches, the drawing, and a filter's response all over it.
func (d Detail) addAside(s *scene.Scene) {
	mean, own, response := d.cell(Across, 0), d.cell(Across, 1), d.cell(Across, 2)
	x := mean.X - asideGap/2
	rule := []scene.Point{{X: x, Y: mean.Y}, {X: x, Y: response.Bottom() + 18}}
	s.Add(scene.Line{Points: rule, Style: scene.Style{Stroke: scene.Rule}})
	addWell(s, mean)
	s.Add(scene.Image{Box: mean, Columns: d.Side(), Values: d.Mean(d.Unit), Full: 255, Above: scene.Ink})
	addCaption(s, mean, tr("Mean"))

	hit, ok := d.ownHit()
	if !ok {
		s.Add(scene.Rect{Box: own, Radius: 4, Style: scene.Style{Stroke: scene.Quiet.Faded(0.5), Dashed: true}},
			scene.Text{At: own.Centre(), Words: tr("blank"), Size: 12, Colour: scene.Quiet, Align: scene.Centre})
		addCaption(s, own, tr("Yours"))
		return
	}
	d.addHit(s, own, d.Drawing.Pixels, hit)
	addName(s, own, tr("Yours"))
	addCaption(s, own, number(d.amount(d.Unit, hit.Sum)))
	addWell(s, response)
	if d.stage().Kind == nn.Conv {
		s.Add(d.response(response, hit))
		addCaption(s, response, tr("Its map"))
	} else if hits := d.Top[d.Unit]; len(hits) > 0 {
		addBars(s, response, d.amount(d.Unit, hits[0].Sum), d.amount(d.Unit, hit.Sum))
	}
}

// addBars compares the best image with the drawing, by two bars from a line at zero.
func addBars(s *scene.Scene, box scene.Box, best, own float32) {
	room, high, low := box.Inset(box.Width/8), max(best, own, 1e-6), min(best, own, 0)
	y := func(v float32) float64 { return room.Y + room.Height*float64((high-v)/(high-low)) }
	bar := func(column int, v float32, colour scene.Colour, name string) {
		x := box.Cell(2, 1, column, 0).Centre().X
		bar := scene.Box{X: x - box.Width/8, Y: min(y(v), y(0)), Width: box.Width / 4, Height: math.Abs(y(v) - y(0))}
		s.Add(scene.Rect{Box: bar, Style: scene.Style{Fill: colour}}, scene.Text{
			At: scene.Point{X: x, Y: box.Bottom() + 12}, Words: name, Size: captionSize(box), Align: scene.Centre,
		})
	}
	bar(0, best, scene.Quiet.Faded(0.5), tr("Best"))
	bar(1, own, scene.Signed(math.Copysign(1, float64(own))), tr("Yours"))
	zero := []scene.Point{{X: box.X + 4, Y: y(0)}, {X: box.Right() - 4, Y: y(0)}}
	s.Add(scene.Line{Points: zero, Style: scene.Style{Stroke: scene.Quiet}})
}

// response is the unit's activation at each place of the drawing. The whole colour stands for the best hit.
func (d Detail) response(box scene.Box, own inspect.Hit) scene.Image {
	shape := d.stage().Out
	image := scene.Image{Box: box, Columns: shape.Width, Full: 1e-6}
	for i := d.Unit; i < len(d.Drawing.Sums); i += shape.Channels {
		image.Values = append(image.Values, d.Activate(d.Drawing.Sums[i]))
	}
	for _, hit := range append([]inspect.Hit{own}, d.Top[d.Unit]...) {
		a := d.Activate(hit.Sum)
		image.Full = max(image.Full, a, -a)
	}
	return image
}
