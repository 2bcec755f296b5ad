package features

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/survey/surveytest"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/weights"
)

var digits = surveytest.Digits(1100)

// page is a panel with a worker, some test images and a blank pad.
type page struct {
	*Features
	t    *testing.T
	hub  *surveytest.Hub
	loop *uitest.Loop
	pad  *uitest.Pad
}

func newPage(t *testing.T, images int) page {
	p := page{t: t, hub: surveytest.NewHub(), loop: new(uitest.Loop), pad: new(uitest.Pad)}
	data := p.hub.AddImages(dataset.Loaded{dataset.Test: digits.Slice(0, images)})
	p.Features = New(panel.Deps{
		Hub: p.hub, Loop: p.loop, Library: models.New(p.hub, p.loop), Pad: p.pad,
		Images: func() protocol.Data { return data },
	})
	return p
}

func (p page) subjectOf(name string) *panel.Subject {
	network, info := p.hub.Shipped(p.t, name), protocol.ModelInfo{ID: name, Layers: name}
	return &panel.Subject{Model: &models.Network{Info: info}, Weights: info, Network: network}
}

// withNewWeights moves a subject's model on, as a run does.
func (p page) withNewWeights(s *panel.Subject) *panel.Subject {
	next := *s
	next.Weights.ID += "+"
	p.hub.Files[next.Weights.ID], next.Model.Info = p.hub.Files[s.Weights.ID], next.Weights
	return &next
}

func (p page) expect(texts ...string) {
	p.t.Helper()
	uitest.Expect(p.t, p.loop, p.Features, texts...)
}

func TestASampleComesFirstAndThenAll(t *testing.T) {
	p := newPage(t, 1100)
	p.Show(p.subjectOf(weights.Classic))
	var said []string
	for range 3 {
		said = append(said, p.status())
		p.loop.Run()
		p.Compute()
	}
	want := []string{
		"Searching the test images…", "The best of the first 1,000 test images. Searching more…",
		"The best of all 1,100 test images. Press one to put it on the pad.",
	}
	if !slices.Equal(said, want) || len(p.loop.Tasks) > 0 {
		t.Errorf("it says %q, and has %d tasks left", said, len(p.loop.Tasks))
	}
	p.chooseLayer(1)
	p.expect("10 outputs", "The output for a 0", "all 1,100")
	if p.chooseLayer(0); len(p.loop.Tasks) > 0 {
		t.Error("a layer is searched twice")
	}
}

func TestARunIsFollowedWithRests(t *testing.T) {
	p := newPage(t, 1100)
	s := p.subjectOf(weights.Classic)
	s.Model.Training = true
	p.Show(s)
	p.expect("first 1,000 test images, searched again")
	if p.Show(p.withNewWeights(s)); len(p.loop.Tasks) > 0 {
		t.Error("it does not rest")
	}
	s.Model.Training = false
	if p.expect("all 1,100"); p.searcher.isBehind(p.subject) {
		t.Error("it shows earlier weights than the last")
	}
}

func TestAnotherNetworkReplacesASearch(t *testing.T) {
	p := newPage(t, 40)
	p.Show(p.subjectOf(weights.Classic))
	p.chooseUnit(29)
	reader := p.subjectOf(weights.Reader)
	p.Show(reader)
	if p.expect("48 filters", "Filter 0.", "all 40"); p.gallery.Network != reader.Network {
		t.Error("it shows the earlier network")
	}
}

func TestAStateOutOfRangeIsMended(t *testing.T) {
	for state, want := range map[string]string{
		`{"layers": "classic", "layer": 2, "unit": 7}`:   "The output for a 7.",
		`{"layers": "classic", "layer": 0, "unit": 900}`: "Neuron 29.",
		`{"layers": "classic", "layer": 0, "unit": -1}`:  "Neuron 0.",
		`{"layers": "classic", "layer": 1, "unit": 7}`:   "Neuron 0.",
		`{"layers": "another", "layer": 2, "unit": 7}`:   "Neuron 0.",
	} {
		p := newPage(t, 20)
		uitest.Must(0, json.Unmarshal([]byte(state), p.State()))
		p.Show(p.subjectOf(weights.Classic))
		p.expect(want)
	}
}

func TestAFailedDownloadCanBeRetried(t *testing.T) {
	p := newPage(t, 20)
	shard := p.hub.Files["data/test-00"]
	delete(p.hub.Files, "data/test-00")
	p.Show(p.subjectOf(weights.Classic))
	p.expect("ot found")
	p.hub.Files["data/test-00"] = shard
	p.searcher.retry()
	p.expect("all 20")
}

func TestANetworkWithNoImagesOfItsClassesSaysSo(t *testing.T) {
	p := newPage(t, 20)
	s := p.subjectOf(weights.Classic)
	s.Weights.Classes = uitest.Must(class.Parse("a,b,c,d,e,f,g,h,i,j"))
	s.Model.Info = s.Weights
	if p.Show(s); len(p.loop.Tasks) > 0 || p.searcher.hasImages {
		t.Errorf("it searches, and says %q", p.status())
	}
}

func TestThePointerAndTheKeysChooseAndSend(t *testing.T) {
	p := newPage(t, 60)
	p.Show(p.subjectOf(weights.Classic))
	p.expect("all 60")
	frame := scene.Frame{Width: 440, Height: 420}
	tiles := scene.All[scene.Image](p.drawOverview(frame))

	p.pointAtUnit(canvas.Pointer{Action: canvas.Move, At: tiles[11].Centre()})
	if p.detailPicture().Unit != 11 || p.choice.Unit != 0 {
		t.Errorf("pointing shows unit %d, and chooses %d", p.detailPicture().Unit, p.choice.Unit)
	}
	p.pointAtUnit(canvas.Pointer{Action: canvas.Up, At: tiles[11].Centre()})
	p.stepUnit("ArrowRight")
	p.expect("Neuron 12.")

	hits, fifth := p.gallery.Top[12], scene.All[scene.Image](p.drawDetail(frame))[4]
	if !slices.Equal(fifth.Values, scene.Drawing(fifth.Box, 28, digits.Image(hits[4].Image), scene.Ink).Values) {
		t.Error("the fifth picture is not the fifth image")
	}
	p.pointAtImage(canvas.Pointer{Action: canvas.Down, At: fifth.Centre()})
	p.pointAtImage(canvas.Pointer{Action: canvas.Up, At: fifth.Centre()})
	if p.loop.Run(); *p.pad.Frame() != ink.Frame(digits.Image(hits[4].Image)) {
		t.Error("a press does not send the image")
	}
	p.stepImage("ArrowDown")
	p.stepImage("Enter")
	if p.expect(fmt.Sprintf(">Test image %d,", hits[7].Image)); *p.pad.Frame() != ink.Frame(digits.Image(hits[7].Image)) {
		t.Error("Enter does not send the image")
	}
}
