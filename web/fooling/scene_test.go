package fooling

import (
	"math"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/adversarial"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/weights"
)

func sevenAsTwo(t *testing.T) *Attempt {
	network, err := weights.Load(weights.Classic)
	if err != nil {
		t.Fatal(err)
	}
	seven := ink.FrameStrokes([]ink.Stroke{{{0, 0}, {60, 0}, {25, 100}}}, ink.PenWidth)
	return &Attempt{Network: network, Drawing: *seven, Target: 2, Fooling: adversarial.Search(network, seven[:], 2, nil)}
}

func TestWhatIsDrawnAddsUpAndIsReadAsItSays(t *testing.T) {
	attempt := sevenAsTwo(t)
	for share, want := range map[float64][]string{0: {"7", "7"}, 0.95: {"7", "7"}, 1: {"2", "7"}, 1.5: {"2", "7"}} {
		picture := Picture{Comparison: attempt.Compare(share), Names: class.Digits.List()}
		s := picture.Scene(scene.Frame{Width: 800, Height: 400})
		images := scene.All[scene.Image](s)
		answers := slices.DeleteFunc(scene.All[scene.Text](s), func(text scene.Text) bool { return !text.Serif })
		for row := range 2 {
			drawing, added, result := images[3*row], images[3*row+1], images[3*row+2]
			pixels, squares := make([]byte, digit.Pixels), 0.0
			for i, v := range added.Values {
				if drawing.Values[i]+v != result.Values[i] {
					t.Fatalf("share %g, row %d: pixel %d does not add up", share, row, i)
				}
				pixels[i], squares = byte(result.Values[i]), squares+float64(v*v)
			}
			read := class.Digits.Name(digit.Decode(attempt.Network.PredictPixels(pixels)))
			if answers[row].Words != read || read != want[row] {
				t.Errorf("share %g, row %d: it says %s and reads %s, want %s", share, row, answers[row].Words, read, want[row])
			}
			if length := math.Sqrt(squares) / 255; math.Abs(length-picture.Length) > 0.005 {
				t.Errorf("share %g, row %d: the length is %g, not %g", share, row, length, picture.Length)
			}
			if got := drawing.Full / added.Full; math.Abs(float64(got)-float64(picture.Magnification)) > 1e-4 {
				t.Errorf("it is magnified %g times, not %d", got, picture.Magnification)
			}
		}
	}
}

func TestEverythingFitsTheFrame(t *testing.T) {
	picture := Picture{Comparison: sevenAsTwo(t).Compare(1), Names: class.Digits.List()}
	for width := 250.0; width < 2400; width += 23 {
		for _, height := range []float64{100, 400, 900} {
			s := picture.Scene(scene.Frame{Width: width, Height: height})
			room := scene.Box{Width: width, Height: max(height, s.Height)}.Inset(-0.01)
			for _, r := range scene.All[scene.Rect](s) {
				if r.Width < 0 || !room.Contains(scene.Point{X: r.X, Y: r.Y}) || !room.Contains(scene.Point{X: r.Right(), Y: r.Bottom()}) {
					t.Fatalf("%v is not in %v", r.Box, room)
				}
			}
		}
	}
}
