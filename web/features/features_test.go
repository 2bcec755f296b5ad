package features

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/survey/surveytest"
	"github.com/inkling-nn/inkling/weights"
)

var (
	digits = surveytest.Digits(620) // which is more than one task
	frame  = scene.Frame{Width: 440, Height: 420}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomNetwork has weights and biases of both signs.
func randomNetwork(layers string) *nn.Network {
	network := must(nn.New(nn.Architecture{
		Input: digit.Shape, Layers: must(nn.ParseLayers(layers)), Loss: nn.CrossEntropy,
	}))
	random := rand.New(rand.NewPCG(3, 4))
	for _, p := range network.Params() {
		values := p.Values()
		for i := range values {
			values[i] = 0.2 * float32(random.NormFloat64())
		}
		p.SetValues(values)
	}
	return network
}

// search goes through a worker, as the page does.
func search(network *nn.Network, layer int, images dataset.Set) *Gallery {
	hub, g := surveytest.NewHub(), NewGallery(network, layer)
	hub.Files["model"] = weights.Encode(network)
	job := protocol.JobArgs{Model: "model", Data: hub.AddImages(dataset.Loaded{dataset.Test: images})}
	return must(g, g.Search(hub, job, images, func() {}))
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) <= 1e-4*(1+math.Abs(float64(a))) }

func wordsOf(s *scene.Scene) (all []string) {
	for _, text := range scene.All[scene.Text](s) {
		all = append(all, text.Words)
	}
	return all
}

const padded = "conv 4x3 same, relu, pool 2, conv 5x3 same stride 2, tanh, dense 6, leaky-relu, dense 10"

func TestTheHitsAreTheTrueMaxima(t *testing.T) {
	network := randomNetwork(padded)
	var traces []nn.Trace
	for i := range digits.Len() {
		traces = append(traces, network.Trace(digits.Image(i)))
	}
	for _, layer := range []int{0, 3, 5, 7} {
		g, shape := search(network, layer, digits), network.Plan()[layer].Out
		places := shape.Width * shape.Height
		for unit, hits := range g.Top {
			var maxima []float32
			for _, trace := range traces {
				maxima = append(maxima, slices.Max(inspect.PictureOf(shape, trace.Values[layer+1]).Values[unit*places:][:places]))
			}
			slices.SortFunc(maxima, func(a, b float32) int { return cmp.Compare(b, a) })
			images := map[int]bool{}
			for rank, hit := range hits {
				images[hit.Image] = true
				n := inspect.NeuronAt(network, traces[hit.Image], inspect.Place{Layer: layer, Unit: unit, X: hit.X, Y: hit.Y})
				if !near(n.Sum, maxima[rank]) || !near(hit.Sum, n.Sum) || layer < 7 && !near(g.Activate(hit.Sum), n.Output) {
					t.Errorf("layer %d, unit %d, rank %d: %+v has the sum %v, want %v", layer, unit, rank, hit, n.Sum, maxima[rank])
				}
			}
			if len(images) != inspect.TopSize {
				t.Errorf("layer %d, unit %d has hits in %d images", layer, unit, len(images))
			}
		}
	}
}

// The frames must hold exactly the pixels that can change the sum, and the patch the ink that is in them.
func TestTheFrameAndThePatchAreTheReceptiveField(t *testing.T) {
	for _, c := range []struct {
		layers string
		layer  int
	}{
		{"conv 2x5 same, dense 10", 0},
		{"conv 2x3 same, avgpool 2, conv 3x3 same stride 2, dense 10", 2},
		{"conv 2x2 stride 3, conv 2x3, dense 10", 1}, // which leaves gaps
	} {
		network := randomNetwork(c.layers)
		g := search(network, c.layer, digits.Slice(0, 1))
		for unit, hits := range g.Top {
			hit, d := hits[0], Detail{Gallery: g, Unit: unit, Pointed: -1, Frame: frame}
			sumOf := func(pixels []byte) float32 {
				return inspect.NeuronAt(network, network.Trace(pixels), inspect.Place{Layer: c.layer, Unit: unit, X: hit.X, Y: hit.Y}).Sum
			}
			frames := slices.DeleteFunc(scene.All[scene.Rect](d.Scene()), func(r scene.Rect) bool { return r.Stroke != scene.Accent })
			var ink []float32
			sum := sumOf(digits.Image(0))
			for i, pixel := range digits.Image(0) {
				changed := slices.Clone(digits.Image(0))
				changed[i] ^= 128
				centre := d.cell(0, 0).Cell(digit.Side, digit.Side, i%digit.Side, i/digit.Side).Centre()
				framed := slices.ContainsFunc(frames, func(r scene.Rect) bool { return r.Contains(centre) })
				if matters := sumOf(changed) != sum; matters != framed {
					t.Fatalf("%s: pixel %d matters: %v, and is framed: %v", c.layers, i, matters, framed)
				}
				if framed && pixel > 0 {
					ink = append(ink, float32(pixel))
				}
			}
			if got := slices.DeleteFunc(slices.Clone(g.Patches(unit)[0]), func(v float32) bool { return v == 0 }); !slices.Equal(got, ink) {
				t.Errorf("%s: the patch has %v, and the field %v", c.layers, got, ink)
			}
		}
	}
}

func TestAPatchAtTheEdgeLinesUpWithItsFilter(t *testing.T) {
	network := randomNetwork("conv 1x5 same, dense 10")
	g := NewGallery(network, 0)
	g.Images.Add(slices.Repeat([]byte{255}, digit.Pixels), 0)
	sum := network.Param(0, nn.Bias).Values()[0]
	for i, v := range g.cut(inspect.Hit{X: 0, Y: 26}) {
		sum += v / 255 * network.Param(0, nn.Weight).Values()[i]
	}
	if want := network.Trace(g.Pixels(0)).Values[1][26*digit.Side]; !near(sum, want) {
		t.Errorf("the patch gives the sum %v, want %v", sum, want)
	}
}

func TestDeadAndSaturatedUnitsSaySo(t *testing.T) {
	nan := float32(math.NaN())
	for _, c := range []struct {
		activation string
		bias       float32
		note       string
	}{
		{"relu", -90, "Dead"}, {"relu", 20, "Its largest activations"}, {"sigmoid", 50, "Saturated at 1.00"},
		{"leaky-relu", -90, "Its largest activations"}, {"relu", nan, "Its sums are not numbers"},
	} {
		network := randomNetwork("dense 1, " + c.activation + ", dense 10")
		network.Param(0, nn.Bias).SetValues([]float32{c.bias})
		g := NewGallery(network, 0)
		g.Images = digits.Slice(0, 30)
		for i := range 30 {
			g.Top.Add(i, network.Plan()[0].Out, network.Trace(digits.Image(i)).Values[1])
		}
		detail := strings.Join(wordsOf(Detail{Gallery: g, Pointed: -1, Frame: frame}.Scene()), "|")
		dead := slices.Contains(wordsOf(Overview{Gallery: g, Frame: frame}.Scene()), "dead")
		if !strings.Contains(detail, c.note) || dead != (c.note == "Dead") {
			t.Errorf("%+v: the detail says %q, and the overview says dead: %v", c, detail, dead)
		}
		if c.activation == "sigmoid" && !strings.Contains(detail, number(g.Top[0][8].Sum)) {
			t.Errorf("%q lacks the sums", detail)
		}
	}
}

func TestTheDrawingsMapIsTheFiltersActivations(t *testing.T) {
	network, pixels := randomNetwork(padded), digits.Image(600)
	trace := network.Trace(pixels)
	d := Detail{search(network, 3, digits.Slice(0, 20)), 2, -1, &Drawing{pixels, trace.Values[4]}, frame}
	want := inspect.PictureOf(network.Plan()[3].Out, trace.Values[5]).Values[2*49:][:49]
	images := scene.All[scene.Image](d.Scene())
	if got := images[len(images)-1].Values; !slices.EqualFunc(got, want, near) {
		t.Errorf("the map is %v, want %v", got, want)
	}
	said := wordsOf(d.Scene())
	if got := said[slices.Index(said, "Yours")+1]; got != number(slices.Max(want)) {
		t.Errorf("the drawing gives %s, want %v", got, slices.Max(want))
	}
}

func TestEveryUnitCanBePointedAt(t *testing.T) {
	for _, layers := range []string{"dense 1", "dense 30", "dense 129", "dense 1000"} {
		g := NewGallery(randomNetwork(layers+", dense 10"), 0)
		for _, f := range []scene.Frame{frame, {Width: 270, Height: 240}, {Width: 900, Height: 700}} {
			for unit := range g.Top {
				o := Overview{Gallery: g, Chosen: unit, Frame: f}
				grid := o.grid()
				tile, height := grid.tile(unit), max(f.Height, float64(grid.rows)*smallestTile)
				if o.UnitAt(tile.Centre()) != unit || tile.Right() > f.Width || tile.Bottom() > height || tile.Width < 24 {
					t.Fatalf("%s in %+v: unit %d is at %+v", layers, f, unit, tile)
				}
				if next := o.Step(1, 0); next != min(unit+1, len(g.Top)-1) {
					t.Fatalf("%s: after %d comes %d", layers, unit, next)
				}
			}
		}
	}
}

func TestASlowLayerSearchesFewerImages(t *testing.T) {
	plan := nn.Plan{{Products: 5e6}, {Products: 20e6}, {Products: 500e6}}
	for layer, want := range []int{10_000, 4000, 1000} {
		if got := Reach(plan, layer, 10_000); got != want {
			t.Errorf("layer %d reaches %d images, want %d", layer, got, want)
		}
	}
}
