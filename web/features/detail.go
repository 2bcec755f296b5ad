package features

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// The detail has a heading, and under it three rows of pictures with captions. The first three
// columns are the unit's best images, and the last has the user's drawing.
const (
	Across        = 3
	headingHeight = 50
	captionHeight = 28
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
		addName(s, box, d.Class(hit.Image))
		addCaption(s, box, number(d.amount(d.Unit, hit.Sum)))
		if rank == d.Pointed {
			s.Add(ring(box, scene.Quiet))
			note = d.Describe(hit)
		}
	}
	s.Add(scene.Text{At: scene.Point{X: 2, Y: 12}, Words: d.Name(d.Unit), Size: 20, Serif: true, MaxWidth: d.Frame.Width - 4},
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

func addWell(s *scene.Scene, box scene.Box) {
	s.Add(scene.Rect{Box: box, Radius: 4, Style: scene.Style{Fill: scene.Well}})
}

func captionSize(box scene.Box) float64 { return min(max(box.Width/8, 10), 15) }

// addName says what a picture is, in its corner.
func addName(s *scene.Scene, box scene.Box, name string) {
	size := captionSize(box)
	at := scene.Point{X: box.X + 4, Y: box.Y + 3 + size/2}
	s.Add(scene.Text{At: at, Words: name, Size: size, Bold: true, Colour: scene.Quiet, MaxWidth: box.Width - 6})
}

// addCaption writes under a picture.
func addCaption(s *scene.Scene, box scene.Box, caption string) {
	at := scene.Point{X: box.Centre().X, Y: box.Bottom() + 12}
	s.Add(scene.Text{At: at, Words: caption, Size: captionSize(box), Align: scene.Centre})
}
