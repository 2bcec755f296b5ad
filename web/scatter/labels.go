package scatter

import "github.com/inkling-nn/inkling/web/scene"

const (
	mostLabels = 60  // more names than these would hide the points
	widestName = 110 // pixels
)

// placeLabels puts each class's name where its points are thickest, or beside that if another name is there.
func (p *Plot) placeLabels(places []scene.Point) []scene.Point {
	members := make([][]scene.Point, len(p.names))
	for i, at := range places {
		members[p.label(i)] = append(members[p.label(i)], at)
	}
	labels := make([]scene.Point, len(p.names))
	p.labelled = make([]bool, len(p.names))
	var taken []scene.Box
	for label, points := range members {
		if len(points) == 0 || len(taken) == mostLabels {
			continue
		}
		middle := thickest(points, p.spacing(100))
		size := p.labelBox(label, middle)
		room := around(p.box().Centre(), p.size.X-size.Width-2, p.size.Y-size.Height-2)
		for _, step := range [][2]float64{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {0, -2}, {0, 2}} {
			at := scene.Point{X: middle.X + step[0]*(size.Width+2), Y: middle.Y + step[1]*(size.Height+2)}
			labels[label] = within(room, at)
			if box := p.labelBox(label, labels[label]); isClear(box, taken) {
				p.labelled[label], taken = true, append(taken, box)
				break
			}
		}
	}
	return labels
}

// thickest returns the mean of the largest group of points that lie within a radius of one of the first few.
func thickest(points []scene.Point, radius float64) (middle scene.Point) {
	most := 0.0
	for _, centre := range points[:min(len(points), 40)] {
		var sum scene.Point
		count := 0.0
		for _, at := range points {
			if dx, dy := at.X-centre.X, at.Y-centre.Y; dx*dx+dy*dy <= radius*radius {
				sum, count = scene.Point{X: sum.X + at.X, Y: sum.Y + at.Y}, count+1
			}
		}
		if count > most {
			middle, most = scene.Point{X: sum.X / count, Y: sum.Y / count}, count
		}
	}
	return middle
}

// labelSize returns the size of the names' type, which is smaller where they are many or the frame is small.
func (p *Plot) labelSize() float64 { return min(max(p.spacing(len(p.names))/12, 11), 20) }

func (p *Plot) labelBox(label int, at scene.Point) scene.Box {
	size := p.labelSize()
	return around(at, max(min(textWidth(p.names[label], size), widestName)+0.8*size, 1.5*size), 1.5*size)
}

// textWidth is a generous guess. Chinese characters, and others after them in Unicode, are square.
func textWidth(words string, size float64) (width float64) {
	for _, letter := range words {
		if width += 0.6 * size; letter >= 0x2E80 {
			width += 0.4 * size
		}
	}
	return width
}

func (p *Plot) drawLabels(s *scene.Scene) {
	for label, at := range p.labels.now {
		if !p.labelled[label] {
			continue
		}
		box, colour := p.labelBox(label, at), scene.Category(label)
		style := scene.Style{Fill: scene.Card.Faded(0.92), Stroke: colour, Thickness: 1.5}
		s.Add(scene.Rect{Box: box, Radius: box.Height / 2, Style: style}, scene.Text{
			At: scene.Point{X: at.X, Y: at.Y + 1}, Words: p.names[label],
			Size: p.labelSize(), Align: scene.Centre, Bold: true, MaxWidth: widestName,
		})
	}
}
