package scatter

import "github.com/inkling-nn/inkling/web/scene"

const (
	mostLabels = 60  // more names than these would hide the points
	widestName = 110 // pixels
)

// placeLabels puts each class's name where that class most prevails, and no other name is.
func (p *Plot) placeLabels(places []scene.Point) []scene.Point {
	tries := min(max(300/len(p.names), 5), 30) // for each name
	members := make([][]scene.Point, len(p.names))
	for i, at := range places {
		if label := p.label(i); len(members[label]) < tries {
			members[label] = append(members[label], at)
		}
	}
	labels := make([]scene.Point, len(p.names))
	p.labelled = make([]bool, len(p.names))
	var taken []scene.Box
	for label, points := range members[:min(len(members), mostLabels)] {
		size, best := p.labelBox(label, scene.Point{}), 0.0
		room := around(p.box().Centre(), p.size.X-size.Width-2, p.size.Y-size.Height-2)
		for _, point := range points {
			middle, score := p.prevalence(label, point, places)
			for _, step := range [][2]float64{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
				at := within(room, scene.Point{X: middle.X + step[0]*(size.Width+2), Y: middle.Y + step[1]*(size.Height+2)})
				if score > best && isClear(p.labelBox(label, at), taken) {
					labels[label], best = at, score
				}
				score /= 100 // beside its points, a name is the last resort
			}
		}
		if p.labelled[label] = best > 0; best > 0 {
			taken = append(taken, p.labelBox(label, labels[label]))
		}
	}
	return labels
}

// prevalence returns the mean of a class's points near one of them. Its
// score is higher the more they are, and much higher the fewer others are there.
func (p *Plot) prevalence(label int, centre scene.Point, places []scene.Point) (middle scene.Point, score float64) {
	radius := p.spacing(250)
	var own, all float64
	for i, at := range places {
		if dx, dy := at.X-centre.X, at.Y-centre.Y; dx*dx+dy*dy > radius*radius {
			continue
		}
		if all++; p.label(i) == label {
			middle, own = scene.Point{X: middle.X + at.X, Y: middle.Y + at.Y}, own+1
		}
	}
	share := own / all
	return scene.Point{X: middle.X / own, Y: middle.Y / own}, own * share * share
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
