package symbols

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// thumbnails are the bitmaps of the examples that have been shown lately.
type thumbnails struct {
	set     *symbols.Set
	bitmaps map[string]*widget.Bitmap // by key
}

// mostKept is several times as many as are ever on screen.
const mostKept = 2000

func (t *thumbnails) of(example symbols.Record) *widget.Bitmap {
	if t.bitmaps == nil || len(t.bitmaps) > mostKept {
		t.bitmaps = map[string]*widget.Bitmap{}
	}
	if t.bitmaps[example.Key] == nil {
		t.bitmaps[example.Key] = inkOnPaper(t.set.Frame(example))
	}
	return t.bitmaps[example.Key]
}

// inkOnPaper shows a frame as it was drawn: black ink, through which the page shows.
func inkOnPaper(frame *ink.Frame) *widget.Bitmap {
	b := widget.NewBitmap(digit.Side, digit.Side)
	for i, v := range frame {
		b.Set(i%digit.Side, i/digit.Side, [4]byte{0, 0, 0, v})
	}
	return b
}

// newest returns the picture of a class's latest example, or nil.
func (t *thumbnails) newest(class symbols.Class) *widget.Bitmap {
	if len(class.Examples) == 0 {
		return nil
	}
	return t.of(class.Examples[len(class.Examples)-1])
}

func drawings(count int) string { return words.Plural(count, "%s drawing", "%s drawings") }
