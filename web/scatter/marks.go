package scatter

import (
	"math"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/scene"
)

// paintingOrder sorts each few hundred images by class. Marks of one colour are then painted
// together, which is quick, and yet no class lies wholly on top of another.
func paintingOrder(images dataset.Set) (order []int) {
	const atOnce = 500
	for first := 0; first < images.Len(); first += atOnce {
		byClass := make([][]int, images.Classes.Len())
		for i := first; i < min(first+atOnce, images.Len()); i++ {
			byClass[images.Labels[i]] = append(byClass[images.Labels[i]], i)
		}
		for _, members := range byClass {
			order = append(order, members...)
		}
	}
	return order
}

func (p *Plot) label(image int) int    { return int(p.data.Images.Labels[image]) }
func (p *Plot) misread(image int) bool { return p.data.Answers[image] != p.data.Images.Labels[image] }

// spacing returns how far apart so many points would be, if they were spread evenly over the frame.
func (p *Plot) spacing(count int) float64 { return math.Sqrt(p.size.X * p.size.Y / float64(count)) }

// drawDots gives each image a dot, or a cross on top of the dots if it is a mistake.
func (p *Plot) drawDots(s *scene.Scene) {
	radius := min(max(0.17*p.spacing(len(p.order)), 1.6), 5)
	colours := make([]scene.Colour, len(p.names))
	for label := range colours {
		colours[label] = scene.Category(label)
	}
	s.Shapes = append(make([]scene.Shape, 0, len(s.Shapes)+len(p.order)+256), s.Shapes...)
	for _, i := range p.order {
		if !p.misread(i) {
			style := scene.Style{Fill: colours[p.label(i)].Faded(0.7)}
			s.Add(scene.Circle{Centre: p.images.now[i], Radius: radius, Style: style})
		}
	}
	for _, i := range p.order {
		if p.misread(i) {
			style := scene.Style{Stroke: colours[p.label(i)], Thickness: 0.85 * radius}
			s.Add(cross(p.images.now[i], 1.5*radius, style))
		}
	}
}

func cross(at scene.Point, arm float64, style scene.Style) scene.Line {
	tip := func(x, y float64) scene.Point { return scene.Point{X: at.X + x*arm, Y: at.Y + y*arm} }
	return scene.Line{Points: []scene.Point{tip(-1, -1), tip(1, 1), at, tip(1, -1), tip(-1, 1)}, Style: style}
}

// drawPictures shows as many of the images as have room. A mistake has a box around it.
func (p *Plot) drawPictures(s *scene.Scene) {
	if p.gallery == nil {
		side := min(max(p.spacing(min(1100, 8*len(p.order))), 17), 44)
		p.pictured = make([]bool, len(p.order))
		for _, i := range p.spaced(0.68 * side) {
			p.pictured[i] = true
			box, colour := scene.Square(p.images.to[i], side), scene.Category(p.label(i))
			picture := scene.Drawing(box, digit.Side, p.data.Images.Image(i), colour)
			picture.Smooth = true
			if p.gallery = append(p.gallery, picture); p.misread(i) {
				outline := scene.Rect{Box: box.Inset(side / 12), Radius: 3, Style: scene.Style{Stroke: colour}}
				p.gallery = append(p.gallery, outline)
			}
		}
	}
	s.Add(p.gallery...)
}

// spaced returns the first images that are a distance apart, across or down, from each other and from the names.
func (p *Plot) spaced(distance float64) (chosen []int) {
	var taken []scene.Box
	for label, at := range p.labels.to {
		if p.labelled[label] {
			taken = append(taken, p.labelBox(label, at))
		}
	}
	for i, at := range p.images.to {
		if box := scene.Square(at, distance); isClear(box, taken) {
			chosen, taken = append(chosen, i), append(taken, box)
		}
	}
	return chosen
}

func isClear(b scene.Box, others []scene.Box) bool {
	for _, o := range others {
		if b.X < o.Right() && o.X < b.Right() && b.Y < o.Bottom() && o.Y < b.Bottom() {
			return false
		}
	}
	return true
}
