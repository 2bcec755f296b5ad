package features

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// The detail has a heading, and under it three rows of pictures with captions. The first three
// columns are the unit's best images, and the last has the user's drawing.
const (
	Across        = 3
	headingHeight = 50
	captionHeight = 27
	gap           = 8
	asideGap      = 22
)

// Drawing is what the user has drawn, and the sums that the gallery's layer makes of it.
type Drawing struct {
	Pixels []byte
	Sums   []float32
}

// Detail is the picture of one unit.
type Detail struct {
	*Gallery
	Unit    int
	Pointed int      // the rank of an image, or −1
	Drawing *Drawing // nil if the pad is blank
	Frame   scene.Frame
}

// cell returns the box of a picture.
func (d Detail) cell(column, row int) scene.Box {
	side := min((d.Frame.Width-2*gap-asideGap-4)/4, (d.Frame.Height-headingHeight)/Across-captionHeight)
	x := 2 + float64(column)*(side+gap)
	if column == Across {
		x += asideGap - gap
	}
	return scene.Box{X: x, Y: headingHeight + float64(row)*(side+captionHeight), Width: side, Height: side}
}

// RankAt returns the rank of the image under a point, or −1.
func (d Detail) RankAt(p scene.Point) int {
	for rank := range d.Top[d.Unit] {
		if d.cell(rank%Across, rank/Across).Inset(-gap / 2).Contains(p) {
			return rank
		}
	}
	return -1
}

// Scene draws the detail.
func (d Detail) Scene() *scene.Scene {
	s, hits, note := &scene.Scene{}, d.Top[d.Unit], d.note(d.Unit)
	for rank := len(hits); rank < inspect.TopSize; rank++ {
		addWell(s, d.cell(rank%Across, rank/Across))
	}
	for rank, hit := range hits {
		box := d.cell(rank%Across, rank/Across)
		d.addHit(s, box, d.Pixels(hit.Image), hit)
		addCaption(s, box, d.Class(hit.Image), d.measure(d.Unit, hit.Sum))
		if rank == d.Pointed {
			s.Add(ring(box, scene.Quiet))
			note = d.Describe(d.Unit, hit)
		}
	}
	s.Add(scene.Text{At: scene.Point{X: 2, Y: 12}, Words: d.Name(d.Unit), Size: 19, Serif: true, MaxWidth: d.Frame.Width - 4},
		scene.Text{At: scene.Point{X: 2, Y: 34}, Words: note, Size: 12.5, Colour: scene.Quiet, MaxWidth: d.Frame.Width - 4})
	d.addAside(s)
	return s
}

// addHit draws an image with a hit's receptive field framed, and the ink outside it faint.
func (d Detail) addHit(s *scene.Scene, box scene.Box, pixels []byte, hit inspect.Hit) {
	field, image := d.Field(hit), scene.Drawing(box, digit.Side, pixels, scene.Ink)
	for i := range image.Values {
		if !field.Contains(i%digit.Side, i/digit.Side) {
			image.Values[i] *= 0.25
		}
	}
	addWell(s, box)
	s.Add(image)
	for _, rows := range inspect.Runs(field.Rows) {
		for _, columns := range inspect.Runs(field.Columns) {
			width, height := float64(columns.To-columns.From), float64(rows.To-rows.From)
			if width == digit.Side && height == digit.Side {
				return // it sees the whole image
			}
			frame := box.Cell(digit.Side, digit.Side, columns.From, rows.From)
			frame.Width, frame.Height = width*frame.Width, height*frame.Height
			s.Add(scene.Rect{Box: frame, Style: scene.Style{Stroke: scene.Accent, Thickness: 1.5}})
		}
	}
}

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
	s.Add(scene.Line{Points: []scene.Point{{X: x, Y: mean.Y}, {X: x, Y: response.Bottom() + 18}}, Style: scene.Style{Stroke: scene.Rule}})
	addWell(s, mean)
	s.Add(scene.Image{Box: mean, Columns: d.Side(), Values: d.Mean(d.Unit), Full: 255, Above: scene.Ink})
	addCaption(s, mean, tr("Their mean"), "")

	hit, ok := d.ownHit()
	if !ok {
		s.Add(scene.Rect{Box: own, Radius: 4, Style: scene.Style{Stroke: scene.Quiet.Faded(0.5), Dashed: true}},
			scene.Text{At: own.Centre(), Words: tr("blank"), Size: 12, Colour: scene.Quiet, Align: scene.Centre})
		addCaption(s, own, tr("Yours"), "")
		return
	}
	d.addHit(s, own, d.Drawing.Pixels, hit)
	addCaption(s, own, tr("Yours"), d.measure(d.Unit, hit.Sum))
	addWell(s, response)
	if d.stage().Kind == nn.Conv {
		s.Add(d.response(response, hit))
		addCaption(s, response, tr("Its map"), "")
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
			At: scene.Point{X: x, Y: box.Bottom() + 11}, Words: name, Size: captionSize(box), Colour: scene.Quiet, Align: scene.Centre,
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

func addWell(s *scene.Scene, box scene.Box) {
	s.Add(scene.Rect{Box: box, Radius: 4, Style: scene.Style{Fill: scene.Well}})
}

func captionSize(box scene.Box) float64 { return min(max(box.Width/7.5, 10), 14) }

// addCaption writes a name and a number under a picture.
func addCaption(s *scene.Scene, box scene.Box, name, amount string) {
	size, y := captionSize(box), box.Bottom()+11
	room := box.Width + 2 - 0.52*size*float64(len([]rune(amount)))
	s.Add(scene.Text{At: scene.Point{X: box.X, Y: y}, Words: name, Size: size, Bold: true, MaxWidth: max(room, size)},
		scene.Text{At: scene.Point{X: box.Right(), Y: y}, Words: amount, Size: size, Colour: scene.Quiet, Align: scene.Right})
}
