package ink_test

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

type rgba = [4]float64

var (
	white, black = rgba{255, 255, 255, 255}, rgba{0, 0, 0, 255}
	cream, blue  = rgba{235, 228, 210, 255}, rgba{30, 45, 130, 255}
)

// scene describes a made-up picture of writing.
type scene struct {
	width, height int
	paper, ink    rgba
	size, pen     float64 // the digits' height and the pen's width, in pixels
	pitch         float64 // from one digit to the next, in heights; 0.9 if zero
	blur          float64 // pixels over which an edge fades
	grain         float64
	under         func(x, y float64) (rgba, float64) // something printed on the paper, and its strength
	light         func(x, y float64) float64
}

func mix(a, b rgba, t float64) rgba {
	for c := range a {
		a[c] += (b[c] - a[c]) * min(max(t, 0), 1)
	}
	return a
}

// cover returns how much ink each pixel gets.
func (s scene) cover(number string, random *rand.Rand) []float64 {
	cover, pitch, soft := make([]float64, s.width*s.height), cmp.Or(s.pitch, 0.9), max(s.blur, 1)
	for i, d := range number {
		strokes := synthetic.Digit(int(d-'0'), random)
		box := ink.Bounds(strokes...)
		scale := s.size / box.Height()
		left := float64(s.width)/2 + s.size*pitch*(float64(i)-float64(len(number)-1)/2) - scale*box.Width()/2
		for _, stroke := range strokes {
			for j := 0.0; j < float64(len(stroke)-1); j += 0.05 {
				a, b, t := stroke[int(j)], stroke[int(j)+1], j-math.Floor(j)
				cx, cy := left+scale*(a[0]+t*(b[0]-a[0])-box.Left), (float64(s.height)-s.size)/2+scale*(a[1]+t*(b[1]-a[1])-box.Top)
				reach := s.pen/2 + soft
				for y := max(int(cy-reach), 0); y <= min(int(cy+reach), s.height-1); y++ {
					for x := max(int(cx-reach), 0); x <= min(int(cx+reach), s.width-1); x++ {
						cover[y*s.width+x] = max(cover[y*s.width+x], 0.5+(s.pen/2-math.Hypot(float64(x)-cx, float64(y)-cy))/soft)
					}
				}
			}
		}
	}
	return cover
}

func (s scene) picture(number string, seed uint64) *ink.Picture {
	random := rand.New(rand.NewPCG(seed, 1))
	var pixels []byte
	for i, cover := range s.cover(number, random) {
		x, y, colour, light := float64(i%s.width), float64(i/s.width), s.paper, 1.0
		if s.under != nil {
			printed, strength := s.under(x, y)
			colour = mix(colour, printed, strength)
		}
		if s.light != nil {
			light = s.light(x, y)
		}
		colour = mix(colour, s.ink, cover)
		for _, v := range colour[:3] {
			pixels = append(pixels, byte(min(max(v*light+s.grain*random.NormFloat64(), 0), 255)))
		}
		pixels = append(pixels, byte(colour[3]))
	}
	return must(ink.NewPicture(s.width, s.height, bytes.NewReader(pixels)))
}

// ruling returns lines so far apart, tilted and a little bent, with upright ones too if squared.
func ruling(colour rgba, spacing, tilt float64, squared bool) func(x, y float64) (rgba, float64) {
	return func(x, y float64) (rgba, float64) {
		off := math.Abs(math.Remainder(y+tilt*x+3*math.Sin(x/200)+13, spacing))
		if squared {
			off = min(off, math.Abs(math.Remainder(x-tilt*y+7, spacing)))
		}
		return colour, 1.4 - off
	}
}

func TestPictures(t *testing.T) {
	shadow := func(x, y float64) float64 { return 0.7 + 0.28*math.Tanh((x+0.6*y-420)/6) }
	lineBlue := rgba{140, 165, 205, 255}
	for name, s := range map[string]scene{
		"dark on light":        {paper: white, ink: black, pen: 8},
		"light on dark":        {paper: black, ink: white, pen: 8},
		"hairline":             {paper: white, ink: black, pen: 1.2},
		"marker":               {paper: cream, ink: blue, pen: 16},
		"dark on transparent":  {paper: rgba{}, ink: black, pen: 8},
		"light on transparent": {paper: rgba{255, 255, 255, 0}, ink: white, pen: 8},
		"yellow on white":      {paper: white, ink: rgba{250, 215, 0, 255}, pen: 8},
		"red on green":         {paper: rgba{40, 170, 60, 255}, ink: rgba{220, 30, 20, 255}, pen: 8},
		"pencil":               {paper: cream, ink: rgba{175, 172, 165, 255}, pen: 4, grain: 6},
		"shadow":               {paper: cream, ink: blue, pen: 4, grain: 4, light: shadow},
		"blurred":              {paper: cream, ink: blue, pen: 7, blur: 12, grain: 3},
		"ruled":                {paper: cream, ink: blue, pen: 4, grain: 3, light: shadow, under: ruling(lineBlue, 55, 0.06, false)},
		"ruled in black":       {paper: white, ink: black, pen: 5, under: ruling(black, 70, -0.02, false)},
		"squared":              {paper: cream, ink: blue, pen: 4, grain: 3, under: ruling(lineBlue, 40, 0.03, true)},
		"small":                {paper: cream, ink: blue, pen: 2, size: 22, grain: 3},
		"close together":       {paper: white, ink: black, pen: 8, pitch: 0.66},
		"in a box": {paper: white, ink: blue, pen: 5, under: func(x, y float64) (rgba, float64) {
			return black, 2 - math.Abs(max(math.Abs(x-320)-260, math.Abs(y-160)-90))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if s.width, s.height = 640, 320; s.size == 0 {
				s.size = 100
			}
			for seed, number := range []string{"20375", "4", "1", "9681"} {
				if got := must(s.picture(number, uint64(seed)).Read(reader)); got.Text != number {
					t.Errorf("got %q, want %s", got.Text, number)
				}
			}
		})
	}
}

func TestCloselyCroppedAndTinyPictures(t *testing.T) {
	for _, s := range []scene{
		{width: 70, height: 108, size: 100, pen: 8, paper: white, ink: black},
		{width: 28, height: 28, size: 18, pen: 2.3, paper: black, ink: white},
	} {
		for d := range 10 {
			if number := string(rune('0' + d)); must(s.picture(number, 3).Read(reader)).Text != number {
				t.Errorf("%d×%d: %s is read as %q", s.width, s.height, number, must(s.picture(number, 3).Read(reader)).Text)
			}
		}
	}
}

func TestABlankPictureHasNoDigits(t *testing.T) {
	for _, s := range []scene{
		{width: 1, height: 1, paper: white},
		{width: 3000, height: 1},
		{width: 300, height: 200, paper: cream, grain: 8, light: func(x, _ float64) float64 { return 0.7 + 0.28*math.Tanh((x-99)/6) }},
		{width: 300, height: 200, paper: cream, under: ruling(blue, 40, 0.03, false)},
	} {
		if got := must(s.picture("", 1).Read(reader)); got.Text != "" || got.Digits == nil {
			t.Errorf("%d×%d, grain %g: got %+v", s.width, s.height, s.grain, got.Digits)
		}
	}
}

func TestBoxesAreInTheOriginalsPixels(t *testing.T) {
	got := must(scene{width: 1500, height: 1000, paper: white, ink: black, size: 400, pen: 20}.picture("8", 1).Read(reader))
	if box := got.Digits[0].Box; math.Abs(box[0]+box[2]/2-750) > 5 || math.Abs(box[1]-290) > 5 || math.Abs(box[3]-420) > 8 {
		t.Errorf("the box is %v", box)
	}
}

func TestCorrectionsAreInTheOriginalsPixels(t *testing.T) {
	picture := scene{width: 1500, height: 1000, paper: white, ink: black, size: 300, pen: 16}.picture("213", 1)
	picture.Origin = ink.Point{-700, 2000}
	box := must(picture.Read(reader)).Digits[1].Box
	picture.Corrections = []ink.Correction{{Box: box, Sign: "/"}}
	if got := must(picture.Read(reader)); got.Text != "2/3" || got.Signs[0].Box != box || math.Abs(box[1]-2342) > 5 {
		t.Errorf("got %q, with the signs %v for the box %v", got.Text, got.Signs, box)
	}
}

func TestARowPastTheLimitIsRefused(t *testing.T) {
	picture := scene{width: 14_000, height: 50, paper: white, ink: black, size: 24, pen: 2.5}.picture(strings.Repeat("723", 200), 1)
	if got, err := picture.Read(reader); err == nil || !strings.Contains(err.Error(), "500") {
		t.Errorf("got %d digits, and the error %v", len(got.Digits), err)
	}
}

func TestAHugePictureIsRefusedUnread(t *testing.T) {
	if _, err := ink.NewPicture(10_000, 5201, nil); err == nil || !strings.Contains(err.Error(), "the limit is 52") {
		t.Errorf("got %v", err)
	}
}
