package layermap

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/survey/surveytest"
	"github.com/inkling-nn/inkling/weights"
)

var images = surveytest.Digits(300)

// world is a mapper with a hub, and a loop that keeps its tasks until it is run.
type world struct {
	Mapper
	hub   *surveytest.Hub
	data  protocol.Data
	tasks []func()
	holds int
	shown []*Map

	duringLayout func() // is called once, while a worker lays a map out
}

func newWorld() *world {
	w := &world{hub: surveytest.NewHub()}
	w.data = w.hub.AddImages(dataset.Loaded{dataset.Test: images})
	w.Mapper = Mapper{
		Hub: w, Loop: w, Breathe: func() {}, Rest: func(time.Duration) {},
		Changed: func() { w.shown = append(w.shown, w.Map) },
		Read:    func(Wish) (dataset.Set, error) { return images, nil },
		Hold: func(...string) func() {
			w.holds++
			return func() { w.holds-- }
		},
	}
	return w
}

func (w *world) Go(work func()) { w.tasks = append(w.tasks, work) }
func (w *world) Refresh()       {}

func (w *world) Call(op string, args any, body []byte, on func(string, protocol.Message)) (protocol.Message, error) {
	if act := w.duringLayout; body != nil && act != nil {
		w.duringLayout = nil
		act()
	}
	return w.hub.Call(op, args, body, on)
}

func (w *world) wishFor(id string, network *nn.Network, layer int) Wish {
	w.hub.Files[id] = weights.Encode(network)
	return Wish{Weights: protocol.ModelInfo{ID: id}, Network: network, Data: w.data, Layer: layer}
}

func (w *world) get(wish Wish) *Map {
	for w.Want(wish, true); len(w.tasks) > 0; w.tasks = w.tasks[1:] {
		w.tasks[0]()
	}
	return w.Map
}

func TestClassesArePurerInLaterLayersAndALayerComesBackAsItWas(t *testing.T) {
	w := newWorld()
	reader := w.hub.Shipped(t, weights.Reader)
	if stops := Stops(reader.Plan()); !slices.Equal(stops, []int{0, 2, 5, 7, 10, 12, 13}) || FirstStop(reader.Plan()) != 5 {
		t.Fatalf("the stops are %v", stops)
	}
	first, last := w.get(w.wishFor("reader", reader, 2)), w.get(w.wishFor("reader", reader, 12))
	if early, late := first.Purity(images.Labels), last.Purity(images.Labels); late < 0.95 || early > late-0.05 {
		t.Errorf("the purity goes from %v to %v", early, late)
	}
	if w.get(w.wishFor("reader", reader, 2)) != first || w.holds != 0 {
		t.Errorf("the layer was laid out again, or %d holds are left", w.holds)
	}
	for _, m := range []*Map{first, last} {
		if want := images.Len() - images.Correct(reader); m.Misread() != want {
			t.Errorf("%d are misread, want %d", m.Misread(), want)
		}
		for i := 0; i < images.Len(); i += 30 {
			x, y, likest := m.Land(m.Frame(i))
			if ownX, ownY := m.At(i); likest != i || math.Hypot(float64(x-ownX), float64(y-ownY)) > 0.01 {
				t.Errorf("in layer %d, image %d lands at %v, %v by image %d", m.Layer, i, x, y, likest)
			}
		}
	}
}

func TestASmallChangeOfWeightsMovesPointsLittle(t *testing.T) {
	w := newWorld()
	classic := w.hub.Shipped(t, weights.Classic)
	before, changed := w.get(w.wishFor("before", classic, 2)), classic.Clone()
	values := changed.Params()[0].Values()
	for i := range values {
		values[i] += 0.01 * float32(i%3-1)
	}
	changed.Params()[0].SetValues(values)
	var moved, size float64
	for i, v := range w.get(w.wishFor("after", changed, 2)).Points {
		moved, size = moved+math.Abs(float64(v-before.Points[i])), size+math.Abs(float64(v))
	}
	if moved == 0 || moved > 0.1*size {
		t.Errorf("the points moved by %v of their distance from the centre", moved/size)
	}
}

func TestTwoNeuronsArePlottedExactly(t *testing.T) {
	layers, _ := nn.ParseLayers("dense 2, tanh, dense 8, relu, dense 10")
	network, _ := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy})
	values := network.Params()[0].Values()
	for i := range values {
		values[i] = 0.05 * float32(i%7-3)
	}
	network.Params()[0].SetValues(values)
	w := newWorld()
	m := w.get(w.wishFor("two", network, Stops(network.Plan())[FirstStop(network.Plan())]))
	for i := range images.Len() {
		want := network.Trace(images.Image(i)).Values[2]
		if x, y := m.At(i); math.Hypot(float64(x-want[0]), float64(y-want[1])) > 1e-5 {
			t.Fatalf("image %d is at %v, %v, want %v", i, x, y, want)
		}
	}
}

func TestAMapInProgressIsDroppedForAnotherLayerButNotForLaterWeights(t *testing.T) {
	for layer, want := range map[int]int{2: 2, 0: 1} {
		w := newWorld()
		classic := w.hub.Shipped(t, weights.Classic)
		later := w.wishFor("later", classic, layer)
		w.duringLayout = func() { w.Want(later, true) }
		w.get(w.wishFor("first", classic, 2))
		shown := slices.DeleteFunc(w.shown, func(m *Map) bool { return m == nil })
		if len(shown) != want || w.Map.Wish != later || !w.Current() || w.holds != 0 {
			t.Errorf("for layer %d, %d maps were shown and %d holds are left", layer, len(shown), w.holds)
		}
	}
}

func TestAFailedMapCanBeTriedAgain(t *testing.T) {
	w := newWorld()
	wish := w.wishFor("classic", w.hub.Shipped(t, weights.Classic), 2)
	shard := w.hub.Files["data/test-00"]
	delete(w.hub.Files, "data/test-00")
	if w.get(wish) != nil || w.Err == nil {
		t.Fatal("a map was made of no images")
	}
	w.hub.Files["data/test-00"] = shard
	if w.Retry(); w.get(wish) == nil || w.Err != nil || w.holds != 0 {
		t.Errorf("got %v, with %d holds", w.Err, w.holds)
	}
}
