// Package features shows what the units of a layer respond to: for each, the patches of the test images that
// excite it most. [Overview] has every unit at a glance, and [Detail] has one of them large.
package features

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Gallery is the result of a search. It keeps what it has worked out for a picture.
type Gallery struct {
	Network *nn.Network // folded
	Layer   int         // a dense or conv layer
	Images  dataset.Set // that were searched, with labels among the network's classes
	Top     inspect.Top

	framed  map[int][]byte  // by image
	patches map[int][]Patch // by unit
}

// Patch is a square of pixels from 0 to 255, row by row.
type Patch []float32

// Pixels returns an image in the network's framing, which is how it was searched.
func (g *Gallery) Pixels(image int) []byte {
	if g.framed[image] == nil {
		framed, _ := ink.ForNetwork(g.Network, g.Images.Slice(image, image+1)) // it has those classes
		g.framed[image] = framed.Image(0)
	}
	return g.framed[image]
}

// Class returns the name of what an image shows.
func (g *Gallery) Class(image int) string { return g.Images.Classes.Name(int(g.Images.Labels[image])) }

// Field returns the pixels that could change a hit's sum.
func (g *Gallery) Field(hit inspect.Hit) inspect.Field {
	return inspect.FieldOf(g.Network.Plan(), inspect.Place{Layer: g.Layer, X: hit.X, Y: hit.Y}, 0)
}

// window returns the side of the square that holds a unit's receptive field, and where that begins for the
// unit at a row or column. With padding, it may begin outside the image. It is never larger than the image.
func (g *Gallery) window(at int) (start, side int) {
	start, side = at, 1
	for layer := g.Layer; layer >= 0; layer-- {
		switch stage := g.Network.Plan()[layer]; stage.Kind {
		case nn.Dense:
			return 0, digit.Side
		case nn.Conv, nn.Pool, nn.AvgPool:
			border, _ := stage.Padding()
			start, side = start*stage.Step()-border, (side-1)*stage.Step()+stage.Window
		}
	}
	if side > digit.Side {
		return 0, digit.Side
	}
	return start, side
}

// Side returns the side of the layer's patches, in pixels.
func (g *Gallery) Side() int {
	_, side := g.window(0)
	return side
}

// Patches returns what a unit sees at each of its hits. They line up, so that they can be averaged.
func (g *Gallery) Patches(unit int) []Patch {
	for _, hit := range g.Top[unit][len(g.patches[unit]):] {
		g.patches[unit] = append(g.patches[unit], g.cut(hit))
	}
	return g.patches[unit]
}

func (g *Gallery) cut(hit inspect.Hit) Patch {
	left, side := g.window(hit.X)
	top, _ := g.window(hit.Y)
	patch, pixels, field := make(Patch, side*side), g.Pixels(hit.Image), g.Field(hit)
	for y := max(top, 0); y < min(top+side, digit.Side); y++ {
		for x := max(left, 0); x < min(left+side, digit.Side); x++ {
			if field.Contains(x, y) {
				patch[(y-top)*side+x-left] = float32(pixels[y*digit.Side+x])
			}
		}
	}
	return patch
}

// Mean returns the mean of a unit's patches.
func (g *Gallery) Mean(unit int) Patch {
	mean, patches := make(Patch, g.Side()*g.Side()), g.Patches(unit)
	share := 1 / float32(len(patches))
	for _, patch := range patches {
		for i, v := range patch {
			mean[i] += share * v
		}
	}
	return mean
}

func (g *Gallery) stage() nn.Stage { return g.Network.Plan()[g.Layer] }
func (g *Gallery) isOutput() bool  { return g.Layer == len(g.Network.Plan())-1 }

func (g *Gallery) activation() nn.Kind { return inspect.Activation(g.Network.Plan(), g.Layer) }

// Activate returns the activation for a sum, or the sum itself if no activation layer follows.
func (g *Gallery) Activate(sum float32) float32 {
	if g.activation() == "" {
		return sum
	}
	return g.Network.Plan()[g.Layer+1].Activate(sum)[0]
}

// Dead reports whether a unit has a relu that gave 0 for every image.
func (g *Gallery) Dead(unit int) bool {
	hits := g.Top[unit]
	return g.activation() == nn.Relu && len(hits) > 0 && hits[0].Sum <= 0
}

// Saturated reports whether a unit's best hits all have the same activation, as it is written, but not the same sum.
func (g *Gallery) Saturated(unit int) bool {
	hits := g.Top[unit]
	if len(hits) == 0 || g.activation() != nn.Sigmoid && g.activation() != nn.Tanh {
		return false
	}
	first, last := hits[0].Sum, hits[len(hits)-1].Sum
	return number(first) != number(last) && number(g.Activate(first)) == number(g.Activate(last))
}
