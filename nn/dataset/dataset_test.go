package dataset

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/digit"
)

// bar is an upright stroke, 3 pixels by 20.
func bar() []byte {
	pixels := make([]byte, digit.Pixels)
	for y := 4; y < 24; y++ {
		copy(pixels[y*digit.Side+13:], []byte{255, 255, 255})
	}
	return pixels
}

func mass(pixels []byte) (sum float64) {
	for _, v := range pixels {
		sum += float64(v) / 255
	}
	return sum
}

func TestDistortion(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var out [digit.Pixels]byte
	if new(Distortion).Apply(&out, bar(), random); !slices.Equal(out[:], bar()) {
		t.Error("no distortion changed the picture")
	}
	least, most := math.Inf(1), 0.0
	for range 200 {
		(&Distortion{Turn: 0.3, Slant: 0.2, Shift: 2}).Apply(&out, bar(), random)
		if m := mass(out[:]); math.Abs(m-60) > 3 || slices.Equal(out[:], bar()) {
			t.Fatalf("moving the bar changed its area from 60 to %g, or did nothing", m)
		}
		(&Distortion{Thickness: 1, Shift: 0.5}).Apply(&out, bar(), random)
		least, most = min(least, mass(out[:])), max(most, mass(out[:]))
	}
	if least > 52 || most < 80 {
		t.Errorf("thickness varied the area only from %g to %g", least, most)
	}
}

func TestARunFetchesOnlyItsShardsAndOnlyOnce(t *testing.T) {
	var fetched []string
	m := &Sharded{Fetch: func(name string) ([]byte, error) {
		fetched = append(fetched, name)
		return make([]byte, ShardBytes), nil
	}}
	for _, c := range []struct {
		samples, validation, fetched int
	}{{2001, 10_000, 12}, {1000, 10_000, 12}, {50_001, 0, 35}} {
		split, err := ReadSplit(m, c.samples, true)
		if err != nil || split.Train.Len() != c.samples || split.Validation.Len() != c.validation || split.Test.Len() != 10_000 || len(fetched) != c.fetched {
			t.Errorf("%d samples: %v, %d for validation, after fetching %v", c.samples, err, split.Validation.Len(), fetched)
		}
	}
	if got := (Span{Train, 1999, 4001}).Shards(); !slices.Equal(got, []string{"train-00", "train-01", "train-02"}) {
		t.Errorf("got %v", got)
	}
}

func TestABadShardIsNamedAndFetchedAgain(t *testing.T) {
	var m Sharded
	for want, fetch := range map[string]func(string) ([]byte, error){
		"offline":       func(string) ([]byte, error) { return nil, errors.New("offline") },
		"it has 5":      func(string) ([]byte, error) { return make([]byte, 5), nil },
		"label 1 is 77": func(string) ([]byte, error) { return slices.Repeat([]byte{77}, ShardBytes), nil },
	} {
		m.Fetch = fetch
		if _, err := m.Read(Test, 0, 1); err == nil || !strings.Contains(err.Error(), "test-00: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
