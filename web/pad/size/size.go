// Package size holds the pad's measurements, for the programs on both sides of
// its frame. Importing the pad itself would bring Ebiten along. The script and
// the styles get them from the markup that web/ui/draw renders.
package size

// The pad's size and brush, in the units of its strokes.
const (
	Width  = 480
	Height = 320

	// Smaller writing gets a finer brush: see web/static/assets/pad/brush.js.
	Brush       = 13
	FinestBrush = 5
)
