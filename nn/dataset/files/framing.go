package files

import (
	"image"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/photo"
)

// inkLevel is the brightest that the background may be.
const inkLevel = 32

// agreeOnFraming returns the framing of most of the pictures that have been read, and gives it to the rest.
func (r *reader) agreeOnFraming() (string, error) {
	votes := map[string]int{}
	for i, b := range r.batches {
		r.batches[i].Framing = framingOf(framesOf(b.Set))
		votes[r.batches[i].Framing] += b.Len()
	}
	framing := ink.MassFraming
	if votes[ink.BoxFraming] > votes[ink.MassFraming] {
		framing = ink.BoxFraming
	}
	for _, b := range r.batches {
		if b.Framing == framing || b.Len() == 0 {
			continue
		}
		if err := reframe(framesOf(b.Set), framing); err != nil {
			return "", err
		}
		r.notes = append(r.notes, named(b.Name,
			fault.New("reframed", "its images were scaled and centred again, to match those of the other files")))
	}
	return framing, nil
}

// framesOf returns a set's pictures, which share its memory.
func framesOf(set dataset.Set) []*ink.Frame {
	frames := make([]*ink.Frame, set.Len())
	for i := range frames {
		frames[i] = (*ink.Frame)(set.Image(i))
	}
	return frames
}

// framingOf tells from a sample of some frames how they were framed.
func framingOf(frames []*ink.Frame) string {
	if share(frames, isBoxed) > 2.0/3 {
		return ink.BoxFraming
	}
	return ink.MassFraming
}

// share returns what fraction of a sample of some frames passes a test.
func share(frames []*ink.Frame, test func(*ink.Frame) bool) float64 {
	const sample = 500
	passed, seen := 0, 0
	for i := 0; i < len(frames); i += 1 + len(frames)/sample {
		if seen++; test(frames[i]) {
			passed++
		}
	}
	return float64(passed) / float64(max(seen, 1))
}

// isBoxed reports whether the box around the ink is in the middle, and as large as in Quick, Draw!.
// That is 26 pixels across, where MNIST's is 20, EMNIST's 24 and Fashion-MNIST's 28.
func isBoxed(frame *ink.Frame) bool {
	var box image.Rectangle
	for i, v := range frame {
		if x, y := i%digit.Side, i/digit.Side; v > inkLevel {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	centred := func(from, to int) bool { return from+to >= digit.Side-1 && from+to <= digit.Side+1 }
	size := max(box.Dx(), box.Dy())
	return (size == 25 || size == 26) && centred(box.Min.X, box.Max.X) && centred(box.Min.Y, box.Max.Y)
}

// reframe frames each one again, as it would any picture.
func reframe(frames []*ink.Frame, framing string) error {
	return inParallel(len(frames), func(i int) error {
		picture, err := photo.Picture(&image.Gray{Pix: frames[i][:], Stride: digit.Side, Rect: image.Rect(0, 0, digit.Side, digit.Side)})
		if err != nil {
			return err
		}
		if frame := picture.Frame(framing); frame != nil {
			*frames[i] = *frame
		}
		return nil
	})
}
