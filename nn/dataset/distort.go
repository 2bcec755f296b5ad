package dataset

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Distortion is how much a picture may be changed at random, either way.
// A network that never sees the same picture twice cannot learn it by heart.
type Distortion struct {
	Turn      float64 // radians
	Slant     float64 // sideways shift for each unit of height
	Stretch   float64 // share of the width, and of the height
	Shift     float64 // pixels
	Wobble    float64 // pixels by which parts of the picture move on their own
	Thickness float64 // pixels added to the width of a stroke, up to 1; half as much may be removed

	// Faint is the level, from 0 to 255, below which a pixel is made blank. Distorting
	// smears a faint fringe around each stroke, which says little and slows training.
	Faint float64
}

// Augment is the distortion behind the augment option.
var Augment = Distortion{Turn: 0.18, Slant: 0.15, Stretch: 0.1, Shift: 1.5, Thickness: 0.8, Faint: 32}

// Apply sets out to a random variation of the picture.
func (d *Distortion) Apply(out *[digit.Pixels]byte, picture []byte, random *rand.Rand) {
	vary := func(limit float64) float64 {
		if limit == 0 {
			return 0
		}
		return limit * (2*random.Float64() - 1)
	}
	sin, cos := math.Sincos(vary(d.Turn))
	slant, wide, tall := vary(d.Slant), 1+vary(d.Stretch), 1+vary(d.Stretch)
	const middle = (digit.Side - 1) / 2.
	centreX, centreY := middle+vary(d.Shift), middle+vary(d.Shift)

	var grid kernel.Grid
	for row := range kernel.GridSide {
		for col := range kernel.GridSide {
			y := (float64(row*kernel.GridSpacing) - middle) * tall
			x := (float64(col*kernel.GridSpacing)-middle)*wide + slant*y
			grid.X[row][col] = float32(centreX + cos*x - sin*y + vary(d.Wobble))
			grid.Y[row][col] = float32(centreY + sin*x + cos*y + vary(d.Wobble))
		}
	}
	kernel.Warp(out, (*kernel.Picture)(picture), grid, float32(d.Thickness*(1.5*random.Float64()-0.5)), float32(d.Faint))
}
