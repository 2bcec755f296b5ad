package fooling

import "github.com/inkling-nn/inkling/web/scene"

// row is where one sum is drawn: a heading, three tiles with captions below them, and a reading.
type row struct {
	heading scene.Point
	tiles   [3]scene.Box
	reading scene.Box
	narrow  bool // the reading is below the tiles, and not beside them
}

const (
	narrowBelow    = 480
	headingHeight  = 30
	captionHeight  = 26
	rowGap         = 14
	leastSide      = 104 // of a tile that has a reading beside it
	widestReading  = 340
	tallestReading = 200
	readingHeight  = 60 // below the tiles
)

// layOut returns the two rows, and the height that they need.
func layOut(frame scene.Frame) (rows [2]row, height float64) {
	narrow := frame.Width < narrowBelow
	gap, below := min(max(frame.Width/15, 22), 64), float64(readingHeight)
	side, readingWidth, beside := (frame.Width-2*gap)/3, 0.0, 0.0
	if !narrow {
		// The tiles are as large as they can be. The reading has a fifth of the width, or more if they leave more.
		room, tallest := frame.Width-2.7*gap, (frame.Height-rowGap)/2-headingHeight-captionHeight
		side = min((room-frame.Width/5)/3, max(tallest, leastSide))
		readingWidth, below = min(room-3*side, widestReading), 0
		beside = 0.7*gap + readingWidth
	}
	left := (frame.Width - 3*side - 2*gap - beside) / 2
	rowHeight := headingHeight + side + captionHeight + below
	spare := max(frame.Height-2*rowHeight-rowGap, 0)
	for i := range rows {
		r, top := &rows[i], spare/3+float64(i)*(rowHeight+rowGap+spare/3)
		r.heading, r.narrow = scene.Point{X: left, Y: top + 12}, narrow
		for j := range r.tiles {
			r.tiles[j] = scene.Box{X: left + float64(j)*(side+gap), Y: top + headingHeight, Width: side, Height: side}
		}
		if last := r.tiles[2]; narrow {
			r.reading = scene.Box{X: left, Y: last.Bottom() + captionHeight + 8, Width: frame.Width, Height: readingHeight - 8}
		} else {
			tall := min(side, tallestReading)
			r.reading = scene.Box{X: last.Right() + 0.7*gap, Y: last.Centre().Y - tall/2, Width: readingWidth, Height: tall}
		}
	}
	if narrow {
		return rows, 2*rowHeight + rowGap
	}
	return rows, 2*(headingHeight+leastSide+captionHeight) + rowGap
}
