// Package scatter draws images as points in a plane, in the colours of their classes. The points glide
// from one set of places to the next.
package scatter

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/scene"
)

const (
	glideTime  = 0.7  // seconds, from one set of places to the next
	followTime = 0.12 // seconds, in which the drawing covers most of the way to its place
)

// Data is what a plot shows.
type Data struct {
	Points  []float32 // x and y of each image, with y upward
	Images  dataset.Set
	Answers []uint16 // an image is marked as a mistake if this is not its label
}

// Drawing is an image that is not one of the data's.
type Drawing struct {
	X, Y   float32
	Pixels []byte
	Name   string
}

// Plot is a picture of some data. Its zero value is empty.
type Plot struct {
	Drawing  *Drawing                 // may be nil
	Axes     [2]string                // the names of x and y; empty if only nearness has a meaning
	Pictures bool                     // show some of the images in place of the dots
	Caption  func(image int) []string // the lines under the picture of a picked image

	data   Data
	names  []string // of the classes
	order  []int    // in which the images are painted
	picked int      // an image, counted from 1; 0 for none

	size     scene.Point // of the frame for which the places were worked out; zero if they must be again
	scale    scale
	images   glide
	labels   glide         // of the classes
	labelled []bool        // there is room for the class's name
	progress float64       // of both glides, from 0 to 1
	landed   *landing      // nil until there is a drawing
	gallery  []scene.Shape // the pictures, once they have been chosen
	pictured []bool        // which images are among them
}

// glide is some points on their way.
type glide struct{ from, to, now []scene.Point }

// aim starts from where the points are. Points that are not anywhere yet begin at their end.
func (g *glide) aim(to []scene.Point) {
	if len(g.now) != len(to) {
		g.now = slices.Clone(to)
	}
	g.from, g.to = slices.Clone(g.now), to
}

func (g *glide) move(share float64) {
	for i, from := range g.from {
		g.now[i] = from.Toward(g.to[i], share)
	}
}

// Set replaces the data. If it has as many images as before, they are taken to be the same ones.
func (p *Plot) Set(data Data) {
	if data.Images.Len() != p.data.Images.Len() {
		p.images, p.labels, p.picked, p.landed = glide{}, glide{}, 0, nil
	}
	p.data, p.names, p.order = data, data.Images.Classes.List(), paintingOrder(data.Images)
	p.size, p.progress = scene.Point{}, 0
	if p.images.now == nil {
		p.progress = 1
	}
}

// Draw moves everything on by a frame, and returns the picture.
func (p *Plot) Draw(frame scene.Frame) *scene.Scene {
	s := &scene.Scene{}
	if p.data.Images.Len() == 0 {
		return s
	}
	if size := (scene.Point{X: frame.Width, Y: frame.Height}); size != p.size {
		p.arrange(size)
	}
	if p.progress = min(p.progress+frame.Elapsed/glideTime, 1); frame.Still {
		p.progress = 1
	}
	eased := p.progress * p.progress * (3 - 2*p.progress)
	p.images.move(eased)
	p.labels.move(eased)
	s.Moving = p.progress < 1

	p.scale.drawAxes(s, p.Axes)
	if p.Pictures && !s.Moving {
		p.drawPictures(s)
	} else {
		p.drawDots(s)
	}
	p.drawLabels(s)
	p.drawDrawing(s, frame)
	p.drawPicked(s)
	return s
}

// arrange works out where everything belongs in a frame of a size.
func (p *Plot) arrange(size scene.Point) {
	if p.size != (scene.Point{}) { // the frame has changed, and not the data
		p.progress, p.landed = 1, nil
	}
	p.size, p.gallery = size, nil
	p.scale = newScale(p.data.Points, p.box(), p.Axes[0] != "")
	places := make([]scene.Point, p.data.Images.Len())
	for i := range places {
		places[i] = p.scale.place(p.data.Points[2*i], p.data.Points[2*i+1])
	}
	p.images.aim(places)
	p.labels.aim(p.placeLabels(places))
}

func (p *Plot) box() scene.Box { return scene.Box{Width: p.size.X, Height: p.size.Y} }

// within returns the point of a box that is nearest to another.
func within(b scene.Box, p scene.Point) scene.Point {
	return scene.Point{X: max(min(p.X, b.Right()), b.X), Y: max(min(p.Y, b.Bottom()), b.Y)}
}
