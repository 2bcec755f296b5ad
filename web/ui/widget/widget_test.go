package widget

import (
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/protocol"
)

func TestAMosaicPutsEachNumberWhereItIsPointedAt(t *testing.T) {
	const tiles, width, height = 5, 3, 2
	for i := range tiles * width * height {
		values := make([]float32, tiles*width*height)
		values[i] = -2
		m := NewMosaic(inspect.Picture{Shape: nn.Shape{Width: width, Height: height, Channels: tiles}, Values: values}, 1, 0)
		var orange []Spot
		for pixel := range m.width * m.height {
			if x, y := pixel%m.width, pixel/m.width; m.At(x, y) == Shade(-1) {
				at, _ := m.spotAt(x, y)
				orange = append(orange, at)
			}
		}
		if want := (Spot{i / (width * height), i % width, i / width % height}); !slices.Equal(orange, []Spot{want}) {
			t.Errorf("number %d shows at %v, not %v", i, orange, want)
		}
		for _, outside := range [][2]int{{-1, 0}, {m.width, 0}, {m.width - 1, m.height - 1}} {
			if at, ok := m.spotAt(outside[0], outside[1]); ok {
				t.Errorf("%v is taken for %v", outside, at)
			}
		}
	}
}

// The legends say "the stronger the blue". That holds on a light page and a dark one if only the opacity changes.
func TestALargerNumberCoversMoreOfThePage(t *testing.T) {
	m := NewMosaic(inspect.Picture{Shape: nn.Vector(4), Values: []float32{0, 0.2, 0.6, 1}}, 100, 0)
	var opacity, blueness int
	for tile := range 4 {
		c := m.At(tile*discSide+discSide/2, discSide/2)
		if int(c[3]) <= opacity || int(c[2])-int(c[0]) < blueness {
			t.Errorf("disc %d is %v", tile, c)
		}
		opacity, blueness = int(c[3]), int(c[2])-int(c[0])
	}
}

func TestAnAlbumStaysOnItsPages(t *testing.T) {
	var a Album
	for _, c := range []struct{ listed, turnTo, page, shown int }{
		{0, 3, 0, 0}, {PageSize, 1, 0, PageSize}, {PageSize + 1, 5, 1, 1}, {PageSize + 1, -1, 0, PageSize},
	} {
		a.List(make([]int, c.listed))
		a.TurnTo(c.turnTo)
		if a.Page() != c.page || len(a.OnPage()) != c.shown {
			t.Errorf("%+v: page %d shows %d", c, a.Page(), len(a.OnPage()))
		}
	}
}

func TestAComparisonNamesTheImagesThatWereScored(t *testing.T) {
	before := Scores{protocol.Score{Accuracy: 0.95, Total: 1000}, protocol.Score{Accuracy: 0.9412, Total: 2500}}
	want := []ComparisonRow{{"First 1,000", "95.0%", "…"}, {"All 2,500", "94.12%", "…"}}
	if got := Compare(protocol.Data{ID: "a", Train: 2000, Test: 500, Whole: true}, before, Scores{}); !slices.Equal(got, want) {
		t.Error(got)
	}
	if got := Compare(protocol.Data{ID: "a", Train: 300, Test: 60}, Scores{}, Scores{}); len(got) != 1 || got[0].Images != "All 60" {
		t.Errorf("a few images give %v", got)
	}
}
