package lesson

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
)

// page is the surroundings of a figure.
type page struct {
	Deps
	loop *uitest.Loop
	pad  *uitest.Pad

	images      protocol.Data
	beforeShard func() // runs once, before the next shard comes
}

func newPage() *page {
	p := &page{loop: new(uitest.Loop), pad: new(uitest.Pad)}
	hub := uitest.Hub(p.answer)
	p.Deps = Deps{hub, p.loop, models.New(hub, p.loop), p.pad, func() protocol.Data { return p.images }}
	p.choose("5")
	return p
}

// choose chooses a network that reads every image as the digit in its id.
func (p *page) choose(id string) {
	network := p.Library.Named("#" + id)
	p.Library.Follow(network, protocol.Offer{Model: &protocol.ModelInfo{ID: id}})
	p.Library.Choose(network)
	p.pad.ShowImage(p.pad.Frame())
}

// images returns n images whose labels count from 0 to 9, and whose pixels are ten times their label.
func images(n int) (set dataset.Set) {
	for i := range n {
		set.Labels = append(set.Labels, uint16(i%10))
		set.Pixels = append(set.Pixels, slices.Repeat([]byte{byte(i % 10 * 10)}, digit.Pixels)...)
	}
	return set
}

func (p *page) answer(op string, args any, body []byte) (value any, reply []byte, err error) {
	if op == string(protocol.Predict) {
		var outputs [digit.Count]float32
		outputs[args.(protocol.ModelArgs).Model[0]-'0'] = 1
		one, err := binary.Append(nil, binary.LittleEndian, outputs)
		return nil, slices.Repeat(one, len(body)/digit.Pixels), err
	}
	if interlude := p.beforeShard; interlude != nil {
		p.beforeShard = nil
		interlude()
	}
	if strings.HasPrefix(args.(string), "own/") {
		return nil, images(30).Shard(0), nil
	}
	return nil, images(1010).Shard(0), nil
}

func (p *page) start(attributes figure.Attributes) figureview.Body {
	body := New(p.Deps, attributes.Show())
	uitest.Must(0, body.Configure(attributes, nil))
	body.Start()
	p.loop.Run()
	return body
}

// reload returns a new figure that has the state of another, and has yet to get its images.
func (p *page) reload(old figureview.Body, show string) figureview.Body {
	body := New(p.Deps, show)
	uitest.Must(0, body.Restore(uitest.Must(json.Marshal(old.State()))))
	body.Start()
	return body
}

func TestEveryFigureComesBackAsItWas(t *testing.T) {
	for _, show := range strings.Fields("data perceptron sigmoid forward bits cost descent race chain") {
		p := newPage()
		body := p.start(figure.Attributes{"show": show})
		fresh := uitest.Render(p.loop, body)
		switch view := body.(type) {
		case *Gallery:
			view.choose(3)
			view.album.TurnTo(4)
		case *ToyView:
			view.turn(0, fmt.Sprint(view.knobs[0].Max))
			if view.button() != "" {
				view.play(true)
			}
		}
		used := uitest.Render(p.loop, body)
		if !body.Ready() || used == fresh {
			t.Errorf("%s is not ready, or has not changed", show)
		}
		if again := uitest.Render(p.loop, p.reload(p.reload(body, show), show)); again != used {
			t.Errorf("%s was\n%s\nand is now\n%s", show, used, again)
		}
	}
}

func TestOnlyAChangedAttributeMovesAKnob(t *testing.T) {
	before := figure.Attributes{"show": "descent", "rate": "1", "steps": "5"}
	view := newPage().start(before).(*ToyView)
	view.turn(slices.Index(view.Controls(), "rate"), "2")
	uitest.Must(0, view.Configure(figure.Attributes{"rate": "1", "steps": "7"}, before))
	if facts := view.Facts(); facts["rate"] != 2.0 || facts["steps"] != 7.0 {
		t.Error(facts)
	}
	if err := view.Configure(figure.Attributes{"rate": "abc"}, before); err == nil || !strings.HasPrefix(err.Error(), "rate") {
		t.Errorf("got %v, want an error that names rate", err)
	}
}

func TestANewSettingEndsARace(t *testing.T) {
	p := newPage()
	view := p.start(figure.Attributes{"show": "race"}).(*ToyView)
	p.loop.OnRefresh = func() { uitest.Must(0, view.Configure(figure.Attributes{"rate": "3"}, nil)) }
	view.play(false)
	p.loop.Run()
	if facts := view.Facts(); facts["rate"] != 3.0 || facts["mini"] != nil {
		t.Error(facts)
	}
}

func TestBitsNeverShowANetworkThatComesLate(t *testing.T) {
	p := newPage()
	view := New(p.Deps, "bits").(*ToyView)
	p.beforeShard = func() { p.choose("6") }
	p.loop.OnRefresh = func() {
		if view.Facts()["digit"] == 5 {
			t.Error("it shows the earlier network")
		}
	}
	view.Start()
	uitest.Expect(t, p.loop, view, "0110, which is 6")
}

func TestTheGalleryFiltersAndAverages(t *testing.T) {
	set := images(30)
	threes := withLabel(set, 3)
	if !slices.Equal(threes, []int{3, 13, 23}) || len(withLabel(set, everyLabel)) != 30 {
		t.Errorf("the threes are %v", threes)
	}
	for want, indices := range map[byte][]int{30: threes, 45: withLabel(set, everyLabel), 0: nil} {
		if got := average(set, indices); got[0] != want || got[digit.Pixels-1] != want {
			t.Errorf("the average of %v is %d, not %d", indices, got[0], want)
		}
	}
	p := newPage()
	gallery := p.start(figure.Attributes{"show": "data", "digit": "3"})
	uitest.Expect(t, p.loop, gallery, "101 of the first 1,010")
	if gallery.Configure(figure.Attributes{"digit": "10"}, nil) == nil {
		t.Error("10 was taken for a digit")
	}
}

func TestTheGalleryShowsOnlyTheImagesThatAreWanted(t *testing.T) {
	p := newPage()
	own := protocol.Data{ID: "own/", Train: 30}
	if p.start(figure.Attributes{"show": "data", "data": "own.csv"}).Ready() {
		t.Error("it shows MNIST while its own images are on their way")
	}

	gallery := New(p.Deps, "data").(*Gallery)
	p.beforeShard = func() {
		p.images = own
		gallery.ImagesChanged()
	}
	gallery.Start()
	uitest.Expect(t, p.loop, gallery, "30 of the first 30")

	p.images = protocol.Data{}
	gallery.ImagesChanged()
	uitest.Expect(t, p.loop, gallery, "1,010 of the first 1,010")
}

func TestTheGalleryTakesAClassByItsName(t *testing.T) {
	classes := uitest.Must(class.Parse("cat, Cat, 7"))
	for name, want := range map[string]int{"Cat": 1, "7": 2, "ALL": everyLabel} {
		if got, err := labelOf(name, classes); got != want || err != nil {
			t.Errorf("%s gives %d and %v", name, got, err)
		}
	}
	if _, err := labelOf("0", classes); err == nil {
		t.Error("0 was taken for a class")
	}
}
