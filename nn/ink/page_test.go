package ink_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/weights"
)

// oval is a ring that starts and ends at its top.
func oval(x, y, wide, tall float64) (stroke ink.Stroke) {
	for i := range 25 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / 24)
		stroke = append(stroke, ink.Point{x - wide*sin, y - tall*cos})
	}
	return stroke
}

// font is a plain hand, in which digits are 100 high.
var font = map[rune][]ink.Stroke{
	'0': {oval(28, 50, 28, 50)},
	'1': {{{4, 0}, {0, 100}}},
	'2': {{{2, 22}, {12, 4}, {32, 0}, {52, 12}, {50, 40}, {0, 100}, {60, 100}}},
	'3': {{{4, 10}, {28, 0}, {50, 14}, {44, 38}, {20, 48}, {48, 56}, {56, 80}, {32, 100}, {0, 90}}},
	'4': {{{10, 0}, {0, 58}, {64, 58}}, {{48, 4}, {46, 100}}},
	'5': {{{10, 2}, {4, 44}, {30, 38}, {54, 56}, {50, 88}, {24, 100}, {0, 90}}, {{12, 0}, {58, 0}}},
	'7': {seven},
	'8': {oval(26, 22, 22, 22), oval(26, 74, 26, 26)},
	'.': {{{0, 97}}},
	',': {{{10, 88}, {10, 104}, {0, 128}}},
	'-': {{{0, 54}, {55, 52}}},
	'+': {{{0, 52}, {60, 52}}, {{30, 22}, {30, 82}}},
	'×': {{{0, 30}, {50, 80}}, {{50, 30}, {0, 80}}},
	'÷': {{{0, 52}, {64, 52}}, {{32, 24}}, {{32, 80}}},
	'/': {{{56, -20}, {0, 122}}},
	'=': {{{0, 38}, {60, 38}}, {{0, 68}, {60, 68}}},
	'K': {{{0, 0}, {0, 100}}, {{62, 0}, {2, 54}, {66, 100}}},
}

func shifted(strokes []ink.Stroke, to func(ink.Point) ink.Point) (moved []ink.Stroke) {
	for _, stroke := range strokes {
		stroke = slices.Clone(stroke)
		for i, p := range stroke {
			stroke[i] = to(p)
		}
		moved = append(moved, stroke)
	}
	return moved
}

func at(x, y float64, strokes []ink.Stroke) []ink.Stroke {
	return shifted(strokes, func(p ink.Point) ink.Point { return ink.Point{p[0] + x, p[1] + y} })
}

// written returns a text in the font.
func written(text string) (strokes []ink.Stroke) {
	x, y := 0.0, 0.0
	for _, r := range text {
		switch r {
		case ' ':
			x += 200
		case '\n':
			x, y = 0, y+170
		default:
			strokes = append(strokes, at(x, y, font[r])...)
			x += ink.Bounds(font[r]...).Right + 30
		}
	}
	return strokes
}

func readStrokes(strokes []ink.Stroke, corrections ...ink.Correction) ink.Reading {
	return must(ink.Drawing{Strokes: strokes, Corrections: corrections}.Read(reader))
}

var texts = []string{"3.14", "-5", "12 34", "12\n34", "0,5", "27+48=75", "8×3-2=", "84÷2", "23/47", "-2.5\n4 7\n380", "88", "5\n3"}

func TestSignsSpacesAndLines(t *testing.T) {
	for _, want := range texts {
		if got := readStrokes(written(want)); got.Text != want || !got.Sure() {
			t.Errorf("a drawing of %q reads %q (sure: %t)", want, got.Text, got.Sure())
		}
		if got := must(printed(t, written(want), 60).Read(reader)); got.Text != want && !strings.ContainsAny(want, ".÷") {
			t.Errorf("a picture of %q reads %q", want, got.Text) // printed leaves out strokes of one point
		}
	}
}

func TestEachCharacterKnowsItsPlaceInTheText(t *testing.T) {
	got := readStrokes(written("8÷2 4\n-3"))
	text := []rune(got.Text)
	for _, d := range got.Digits {
		if string(text[d.Index]) != d.Label {
			t.Errorf("%q has no %s at %d", got.Text, d.Label, d.Index)
		}
	}
	if len(got.Digits) != 4 || len(got.Signs) != 2 || got.Signs[0].Index != 1 || got.Signs[1].Index != 6 {
		t.Errorf("got %+v", got)
	}
}

func TestALineReadsAlikeInAnyOrderSizePlaceAndSlope(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, want := range texts {
		scale, slope := math.Exp(6*random.NormFloat64()), 0.2*random.Float64()-0.1
		strokes := shifted(written(want), func(p ink.Point) ink.Point {
			return ink.Point{scale * (p[0] - 3000), scale * (p[1] + slope*p[0] + 500)}
		})
		random.Shuffle(len(strokes), func(i, j int) { strokes[i], strokes[j] = strokes[j], strokes[i] })
		if got := readStrokes(strokes); got.Text != want {
			t.Errorf("%q at a scale of %.3g and a slope of %.2f reads %q", want, scale, slope, got.Text)
		}
	}
}

func TestAnyNetworkNamesTheDigits(t *testing.T) {
	classic := must(weights.Load(weights.Classic))
	got := must(ink.Drawing{Strokes: written("2.3+0")}.Read(classic))
	if got.Text != "2.3+0" {
		t.Fatalf("got %q", got.Text)
	}
	if want := ink.ReadFrame(classic, got.Digits[0].Frame); !slices.Equal(got.Digits[0].Probabilities, want.Digits[0].Probabilities) {
		t.Errorf("the probabilities are %v, and the network's %v", got.Digits[0].Probabilities, want.Digits[0].Probabilities)
	}
}

func TestDigitsThatTouchOrAreJoined(t *testing.T) {
	zero := font['0']
	for want, strokes := range map[string][]ink.Stroke{
		"1000": {font['1'][0], slices.Concat(slices.Concat(at(40, 0, zero), at(112, 0, zero), at(184, 0, zero))...)},
		"20":   {slices.Concat(font['2'][0], at(62, 0, zero)[0][9:], at(62, 0, zero)[0][:10])},
		"300":  slices.Concat(font['3'], at(75, 0, zero), at(131, 0, zero)),
	} {
		if got := readStrokes(strokes); got.Text != want {
			t.Errorf("a drawing of %s reads %q", want, got.Text)
		}
		if got := must(printed(t, strokes, 60).Read(reader)); got.Text != want {
			t.Errorf("a picture of %s reads %q", want, got.Text)
		}
	}
}

func TestAMarkOnItsOwnIsNeverASign(t *testing.T) {
	for _, sign := range ink.Signs {
		got := readStrokes(font[sign])
		if len(got.Signs) > 0 || len(got.Digits) != 1 || got.Sure() && got.Text != "1" {
			t.Errorf("%c reads %q (sure: %t)", sign, got.Text, got.Sure())
		}
	}
}

func TestInkThatCouldBeWritingIsNeverDroppedSilently(t *testing.T) {
	tiny := shifted(written("27"), func(p ink.Point) ink.Point { return ink.Point{p[0] / 5, p[1]/5 + 260} })
	for name, strokes := range map[string][]ink.Stroke{
		"a letter":          written("12K4"),
		"a line of letters": written("12\nKK"),
		"a line of signs":   written("12\n+="),
		"tiny writing":      append(written("340"), tiny...),
		"a fraction":        append(written("3\n4"), ink.Stroke{{-15, 135}, {80, 135}}),
	} {
		if got := readStrokes(strokes); got.Sure() {
			t.Errorf("with %s, %q is sure", name, got.Text)
		}
	}
	if got := readStrokes(append(written("340"), ink.Stroke{{-10, 125}, {250, 120}})); got.Text != "340" || !got.Sure() {
		t.Errorf("with an underline, got %q (sure: %t)", got.Text, got.Sure())
	}
}

func TestCorrections(t *testing.T) {
	strokes := written("213-7")
	plain := readStrokes(strokes)
	both := geometry.BoxAt(plain.Digits[1].Box).Union(geometry.BoxAt(plain.Digits[2].Box))
	if got := readStrokes(strokes, ink.Correction{Box: both.Place()}); len(got.Digits) != 3 || got.Digits[1].Box != both.Place() {
		t.Errorf("with two marks as one, got %+v", got)
	}
	if got := readStrokes(strokes, ink.Correction{Box: plain.Digits[1].Box, Sign: "/"}); got.Text != "2/3-7" || !got.Sure() {
		t.Errorf("with a 1 as a slash, got %q (sure: %t)", got.Text, got.Sure())
	}
	if got := readStrokes(strokes, ink.Correction{Box: plain.Signs[0].Box}); len(got.Digits) != 5 {
		t.Errorf("with a minus as a digit, got %q", got.Text)
	}
	if got := readStrokes(strokes, ink.Correction{Box: [4]float64{900, 900, 9, 9}, Sign: "+"}); got.Text != plain.Text {
		t.Errorf("with a correction of no ink, got %q", got.Text)
	}

	joined := []ink.Stroke{slices.Concat(font['0'][0], at(72, 0, font['0'])[0])}
	if got := readStrokes(joined, ink.Correction{Box: readStrokes(joined).Digits[1].Box}); got.Text != "00" {
		t.Errorf("with one of two joined zeros corrected, got %q", got.Text)
	}
	_, err := ink.Drawing{Strokes: strokes, Corrections: []ink.Correction{{Sign: "%"}}}.Read(reader)
	if err == nil || !strings.Contains(err.Error(), `"%" is not one of the signs`) {
		t.Errorf("got %v", err)
	}
}

func TestTheLimitIsForEachLine(t *testing.T) {
	row := strings.Repeat("27", 150)
	if got := readStrokes(written(row + "\n" + row)); got.Text != row+"\n"+row {
		t.Errorf("two lines of 300 give %d digits", len(got.Digits))
	}
	if _, err := (ink.Drawing{Strokes: written(row + row)}).Read(reader); err == nil || !strings.Contains(err.Error(), "more than 500") {
		t.Errorf("a line of 600 gives %v", err)
	}
}

func BenchmarkRead(b *testing.B) {
	const line = "127+48.5=170"
	for name, text := range map[string]string{"digit": "4", "line": line, "16 lines": strings.Repeat(line+"\n", 16)} {
		strokes := written(text)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				readStrokes(strokes)
			}
		})
	}
}
