package diagram

import (
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/weights"
)

var networks = []string{
	weights.Classic, weights.Reader, sixSigmoids, "dense 10", "dense 1000, relu, dense 10", "dense 128, relu, dense 26",
	"dense 1, dense 2", "pool 2, relu, dense 1000", "conv 300x28, relu, dense 4", "conv 1x3, avgpool 2, pool 13, dense 10",
}

func overlap(a, b scene.Box) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > 0.01 && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > 0.01
}

func TestNothingOverlapsOrLeavesTheFrame(t *testing.T) {
	for _, layers := range networks {
		n := open(layers)
		for _, size := range [][2]float64{{250, 320}, {330, 320}, {470, 320}, {620, 260}, {870, 400}, {1380, 760}, {700, 1200}} {
			for _, letters := range []int{1, 30} {
				l := Arrange(n.Layers, size[0], size[1], letters)
				frame := scene.Box{Width: size[0], Height: max(size[1], l.Height)}.Inset(-0.01)
				boxes := append(slices.Clone(l.Captions), l.Labels, l.Answer, l.Loupe)
				for _, g := range l.Grids {
					if boxes = append(boxes, g.Box); g.Columns*g.Rows < g.Shape.Channels || !(g.pitch() > 1) {
						t.Errorf("%s in %v: no room in %+v", layers, size, g)
					}
				}
				for i, box := range boxes {
					inside := frame.Contains(scene.Point{X: box.X, Y: box.Y}) && frame.Contains(scene.Point{X: box.Right(), Y: box.Bottom()})
					if !inside || slices.ContainsFunc(boxes[:i], func(other scene.Box) bool { return overlap(box, other) }) {
						t.Errorf("%s in %v: box %d, %v, is outside or on another", layers, size, i, box)
					}
				}
				if size[0] >= 870 && (l.Down || l.Height > 0) {
					t.Errorf("%s in %v needs scrolling", layers, size)
				}
			}
		}
	}
}

func TestEveryLayerCanBePointedAtAndReachedByKeys(t *testing.T) {
	for _, layers := range networks {
		n := open(layers)
		for _, p := range []*Picture{picture(forward(n), 870, 400), picture(backward(n), 330, 320)} {
			dx, dy := 1, 0
			if p.Down {
				dx, dy = 0, 1
			}
			at := inspect.Place{Layer: Input, X: 9, Y: 6}
			for i, g := range p.Grids {
				at = p.Step(at, -dy, -dx) // to the unit before
				if got, ok := p.PlaceAt(g.Spot(at).Centre()); !ok || got != at || at.Layer != p.Layers[i].Index {
					t.Errorf("%s: pointing at %v of layer %d gives %v", layers, at, i, got)
				}
				p.Chosen = &at
				p.Scene()
				at = p.Step(at, dx, dy)
			}
		}
	}
}

func TestTheMarkedFieldIsThePixelsThatCanChangeTheNeuron(t *testing.T) {
	// With no activation and no max, every pixel that can change a neuron does.
	n := open("conv 2x2 stride 3, conv 2x3 same, avgpool 2, dense 10")
	p := picture(forward(n), 870, 400)
	for _, at := range []inspect.Place{{Layer: 0, X: 4, Y: 8}, {Layer: 1, Unit: 1, X: 0, Y: 5}, {Layer: 2, X: 3, Y: 1}} {
		p.Chosen = &at
		marks := slices.DeleteFunc(scene.All[scene.Rect](p.Scene()), func(r scene.Rect) bool { return r.Style != fieldStyle })
		for i := range seven {
			pixels := slices.Clone(seven)
			pixels[i] ^= 128
			changes := n.Activations(n.Source.Trace(pixels), Resting).At(at) != p.At(at)
			centre := p.Grids[0].Cell(28, 28, i%28, i/28).Centre()
			if marked := slices.ContainsFunc(marks, func(r scene.Rect) bool { return r.Contains(centre) }); marked != changes {
				t.Fatalf("%v: pixel %d is marked: %v, but changes it: %v", at, i, marked, changes)
			}
		}
	}
}

func TestPlayingLightsTheLayersInTurn(t *testing.T) {
	n := open(sixSigmoids)
	for _, s := range []*Signal{forward(n), backward(n)} {
		p := picture(s, 870, 400)
		p.Remaining = 0.5
		early, late := p.arrived(1), p.arrived(p.last())
		if s.Flow == Backward {
			early, late = late, early
		}
		if early != 1 || late != 0 || !p.Scene().Moving {
			t.Errorf("halfway, the ends are lit by %v and %v", early, late)
		}
		if p.Remaining = 0; p.arrived(1) != 1 || p.arrived(p.last()) != 1 || p.Scene().Moving {
			t.Error("it has not come to rest")
		}
	}
}
