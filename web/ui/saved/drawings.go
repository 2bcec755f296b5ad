package saved

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Drawings is the card of the drawings that have been taught.
type Drawings struct {
	Library  *models.Library
	pictures map[string]*widget.Bitmap // by key
}

// mostShown is as many drawings as are worth showing. All of them are downloaded.
const mostShown = 120

// Init is called by Vugu before the first render.
func (c *Drawings) Init() { c.pictures = map[string]*widget.Bitmap{} }

func (c *Drawings) any() bool { return len(c.Library.Drawings()) > 0 }

// latest returns the newest first.
func (c *Drawings) latest() []protocol.Drawing {
	all := c.Library.Drawings()
	latest := slices.Clone(all[max(len(all)-mostShown, 0):])
	slices.Reverse(latest)
	return latest
}

func (c *Drawings) picture(d protocol.Drawing) *widget.Bitmap {
	if c.pictures[d.Key] == nil {
		c.pictures[d.Key] = widget.DigitBitmap(ink.FrameStrokes(d.Strokes, ink.PenWidth)[:])
	}
	return c.pictures[d.Key]
}

func deleteLabel(d protocol.Drawing) string {
	return tr("Delete this drawing of %s", words.AClass(d.Class()))
}

// download offers the drawings as a stroke file.
func (c *Drawings) download() {
	var file bytes.Buffer
	for _, d := range c.Library.Drawings() {
		_ = json.NewEncoder(&file).Encode(map[string]any{"label": d.Class(), "strokes": d.Strokes}) // they came from JSON
	}
	widget.Download("drawings.jsonl", file.Bytes())
}
