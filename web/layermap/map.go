// Package layermap keeps a map of the test images up to date with a network and a choice of its layers.
package layermap

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/embedding"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Images is how many test images a map has, at most.
const Images = 2000

// Wish names a map.
type Wish struct {
	Weights protocol.ModelInfo
	Network *nn.Network // with those weights, folded
	Data    protocol.Data
	Layer   int // the map is of the values that enter it, as in [nn.Trace]
}

func (w Wish) sameImages(other Wish) bool {
	return w.Data == other.Data && w.Weights.Classes == other.Weights.Classes
}

func (w Wish) sameWeights(other Wish) bool { return w.Data == other.Data && w.Weights == other.Weights }
func (w Wish) same(other Wish) bool        { return w.sameWeights(other) && w.Layer == other.Layer }

// Map is the test images, laid out by one layer.
type Map struct {
	Wish
	*embedding.Map
	Images  dataset.Set // with the network's labels
	Answers []uint16    // that the network gives for them

	sketch *embedding.Sketch // made for the first drawing
}

// Land returns where a drawing goes on the map, and the test image that is most like it.
func (m *Map) Land(frame *ink.Frame) (x, y float32, likest int) {
	m.Network.Scan(frame[:], m.Layer, false, func(b nn.Batch) {
		if m.sketch == nil {
			m.sketch = embedding.NewSketch(len(b.Values))
		}
		x, y, likest = m.Place(m.sketch.Append(nil, b.Values))
	})
	return x, y, likest
}

// Frame returns a test image as the network saw it.
func (m *Map) Frame(image int) *ink.Frame {
	framed, _ := ink.ForNetwork(m.Network, m.Images.Slice(image, image+1)) // it has those classes
	return new(ink.Frame(framed.Image(0)))
}

// Misread returns how many of the images the network gets wrong.
func (m *Map) Misread() (count int) {
	for i, answer := range m.Answers {
		if answer != m.Images.Labels[i] {
			count++
		}
	}
	return count
}

// Stops returns the layers that are worth a map: those that the pixels enter, and the activations of each layer with
// weights, after any pooling. The last is past the end of the plan, and stands for the sums of the outputs.
func Stops(plan nn.Plan) []int {
	stops, found := []int{0}, false
	for layer, stage := range plan {
		if stage.Products > 0 && found {
			stops = append(stops, layer)
		}
		found = found || stage.Products > 0
	}
	return append(stops, len(plan))
}

// FirstStop returns the index of the stop to begin with: a hidden layer of two neurons,
// or else the last hidden layer, or else the outputs.
func FirstStop(plan nn.Plan) int {
	stops := Stops(plan)
	for i, layer := range stops[:len(stops)-1] {
		if plan[layer].In.Size() == 2 {
			return i
		}
	}
	return max(len(stops)-2, 1)
}
