package ink_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/weights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var reader = must(weights.Load(weights.Reader))

var seven = ink.Stroke{{0, 0}, {60, 0}, {25, 100}}

func TestAFrameIsLikeMNISTs(t *testing.T) {
	var mass, x, y float64
	top, bottom := digit.Side, 0
	for i, v := range ink.FrameStrokes([]ink.Stroke{seven}, ink.PenWidth) {
		mass, x, y = mass+float64(v), x+float64(v)*float64(i%digit.Side), y+float64(v)*float64(i/digit.Side)
		if v > 127 {
			top, bottom = min(top, i/digit.Side), max(bottom, i/digit.Side)
		}
	}
	if math.Abs(x/mass-14) > 0.1 || math.Abs(y/mass-14) > 0.1 || bottom-top+1 != 20 {
		t.Errorf("the centre of mass is (%.2f, %.2f) and the height %d", x/mass, y/mass, bottom-top+1)
	}
}

func TestAFrameIgnoresSizePlaceAndSampling(t *testing.T) {
	want, random := ink.FrameStrokes([]ink.Stroke{seven}, ink.PenWidth), rand.New(rand.NewPCG(1, 1))
	for range 30 {
		scale, steps := math.Exp(6*random.NormFloat64()), 1+random.IntN(500)
		x, y := 1000*scale*random.NormFloat64(), 1000*scale*random.NormFloat64()
		var stroke ink.Stroke
		for i := range 2*steps + 1 {
			side := min(i/steps, 1)
			a, b, t := seven[side], seven[side+1], float64(i-side*steps)/float64(steps)
			stroke = append(stroke, ink.Point{x + scale*(a[0]+t*(b[0]-a[0])), y + scale*(a[1]+t*(b[1]-a[1]))})
		}
		for i, v := range ink.FrameStrokes([]ink.Stroke{stroke}, ink.PenWidth) {
			if math.Abs(float64(v)-float64(want[i])) > 40 {
				t.Fatalf("scale %g, %d steps: pixel %d is %d, not %d", scale, steps, i, v, want[i])
			}
		}
	}
}

func TestGrouping(t *testing.T) {
	upright := func(x float64) ink.Stroke { return ink.Stroke{{x, 0}, {x - 3, 100}} }
	five := ink.Stroke{{12, 6}, {6, 44}, {32, 36}, {56, 58}, {48, 90}, {22, 100}, {0, 88}}
	for want, strokes := range map[string][]ink.Stroke{
		"":    {{}},
		"11":  {upright(0), upright(30)},
		"4":   {{{8, 0}, {2, 56}, {66, 56}}, upright(50)},
		"41":  {upright(95), {{8, 0}, {2, 50}, {46, 50}}, upright(54)}, // open, not touching, out of order
		"5":   {five, {{24, 2}, {70, 0}}},
		"71":  {seven, upright(100), {{15, 52}, {68, 50}}}, // the bar comes last
		"7":   {seven, {{78, 8}, {79, 9}}},                 // a slip of the pen
		"171": {upright(-30), seven, upright(85)},
	} {
		if got := must(ink.Drawing{Strokes: strokes}.Read(reader)); got.Text != want || !got.Sure() {
			t.Errorf("got %q (sure: %t), want %q", got.Text, got.Sure(), want)
		}
	}
}

func TestWhatIsNoDigitIsNotSure(t *testing.T) {
	var shading []ink.Stroke
	for i := range 5000 {
		shading = append(shading, ink.Stroke{{0, float64(i) / 50}, {80, float64(i) / 50}})
	}
	for name, drawing := range map[string]ink.Drawing{
		"a point":                    {Strokes: []ink.Stroke{{{5, 5}}}},
		"a 7 smaller than the brush": {Strokes: []ink.Stroke{seven}, Brush: 101},
		"a dash":                     {Strokes: []ink.Stroke{{{0, 0}, {100, 0}}}},
		"a cross":                    {Strokes: []ink.Stroke{{{0, 0}, {100, 100}}, {{100, 0}, {0, 100}}}},
		"shading":                    {Strokes: shading},
	} {
		if got := must(drawing.Read(reader)); got.Sure() || len(got.Text) != 1 {
			t.Errorf("%s reads %q (sure: %t)", name, got.Text, got.Sure())
		}
	}
}

func TestBadStrokesAreNamed(t *testing.T) {
	var dots []ink.Stroke
	for i := range ink.MaxPieces + 1 {
		dots = append(dots, ink.Stroke{{float64(i), 0}})
	}
	for want, strokes := range map[string][]ink.Stroke{
		"stroke 2, point 1":       {seven, {{math.NaN(), 0}}},
		"not NaN or infinity":     {{{0, math.Inf(-1)}}},
		"more than 100000 points": {make(ink.Stroke, ink.MaxPoints+1)},
		"more than 500 separate":  dots,
	} {
		if _, err := (ink.Drawing{Strokes: strokes}).Read(reader); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

var badLines = map[string]string{
	`{"strokes":[[[1,NaN]]]}`:   "NaN",
	`{"strokes":[[[1,null]]]}`:  "finite",
	`{"strokes":[[[1]]]}`:       "finite",
	`{"strokes":[[[1,1e999]]]}`: "finite",
	`{"strokes":[[1,2]]}`:       "expected",
	`{"label":"7"}`:             "expected",
	`{"strokes":[[[1,2]`:        "not JSON",
}

func TestSampleLines(t *testing.T) {
	got := must(ink.ParseSample([]byte(`{"label": 7, "Strokes": [ [ [ 1.5, -2e1, 0.3 ], [3,4] ] ], "other": {}}`)))
	if got.Label != "7" || !slices.Equal(got.Strokes[0], ink.Stroke{{1.5, -20}, {3, 4}}) {
		t.Errorf("got %+v", got)
	}
	for line, want := range badLines {
		if _, err := ink.ParseSample([]byte(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func FuzzReadSample(f *testing.F) {
	f.Add(`{"strokes":[[[0,0],[60,0],[25,100]],[[1e99,-1e-300]],[]]}`)
	for line := range badLines {
		f.Add(line)
	}
	network := must(weights.Load(weights.Classic))
	f.Fuzz(func(t *testing.T, line string) {
		sample, err := ink.ParseSample([]byte(line))
		if err != nil {
			return
		}
		reading, err := ink.Drawing{Strokes: sample.Strokes}.Read(network)
		if inked := len(slices.Concat(sample.Strokes...)) > 0; err == nil && inked != (reading.Text != "") {
			t.Errorf("read %q", reading.Text)
		}
	})
}

func TestUNIPEN(t *testing.T) {
	got := must(ink.ReadUNIPEN(strings.NewReader(".LEXICON \"0\"\n.SEGMENT DIGIT 0 ? \"4\"\n.COMMENT 4 12 9\n.PEN_DOWN\n 1 2\n 3 4\n.PEN_UP\n.DT 100\n.PEN_DOWN\n 5 6\n.PEN_UP\n")))
	if len(got) != 1 || got[0].Label != "4" || got[0].Writer != "12" || !slices.Equal(slices.Concat(got[0].Strokes...), ink.Stroke{{1, -2}, {3, -4}, {5, -6}}) {
		t.Errorf("got %+v", got)
	}
}
