package dataset

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/digit"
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
}

// Augment is the distortion behind the augment option.
var Augment = Distortion{Turn: 0.18, Slant: 0.15, Stretch: 0.1, Shift: 1.5, Thickness: 0.8}

// The picture is distorted by moving the knots of a coarse net laid over it.
const (
	knots = 4
	mesh  = (digit.Side - 1) / (knots - 1) // pixels between knots

	unit   = 1 << 16 // positions are whole numbers of 1/unit pixels
	framed = 32      // the side of the picture with a blank frame around it
)

// position is a place in the framed picture.
type position struct{ x, y int }

// toward returns the step that leads from p to q in one mesh.
func (p position) toward(q position) position {
	return position{(q.x - p.x) / mesh, (q.y - p.y) / mesh}
}

func (p position) plus(step position, n int) position {
	return position{p.x + n*step.x, p.y + n*step.y}
}

// Apply sets out to a random variation of the picture.
func (d Distortion) Apply(out *[digit.Pixels]byte, picture []byte, random *rand.Rand) {
	var source [framed * framed]byte
	for y := range digit.Side {
		*(*[digit.Side]byte)(source[(y+1)*framed+1:]) = [digit.Side]byte(picture[y*digit.Side:])
	}
	net := d.net(random)
	thicken := int(256 * d.Thickness * (1.5*random.Float64() - 0.5))

	for y := range digit.Side {
		row := min(y/mesh, knots-2)
		var line [knots]position // where this row of pixels crosses the net
		for i := range line {
			line[i] = net[row][i].plus(net[row][i].toward(net[row+1][i]), y-row*mesh)
		}
		for i := range knots - 1 {
			sample(out[y*digit.Side+i*mesh:][:mesh+1], &source, line[i], line[i].toward(line[i+1]), thicken)
		}
	}
}

// net returns the place in the source from which each knot takes its pixel.
func (d Distortion) net(random *rand.Rand) (net [knots][knots]position) {
	vary := func(limit float64) float64 {
		if limit == 0 {
			return 0
		}
		return limit * (2*random.Float64() - 1)
	}
	sin, cos := math.Sincos(vary(d.Turn))
	slant, wide, tall := vary(d.Slant), 1+vary(d.Stretch), 1+vary(d.Stretch)
	const middle = (digit.Side - 1) / 2.
	centreX, centreY := 1+middle+vary(d.Shift), 1+middle+vary(d.Shift)
	for row := range net {
		for col := range net[row] {
			y := (float64(row*mesh) - middle) * tall
			x := (float64(col*mesh)-middle)*wide + slant*y
			net[row][col] = position{
				int(unit * (centreX + cos*x - sin*y + vary(d.Wobble))),
				int(unit * (centreY + sin*x + cos*y + vary(d.Wobble))),
			}
		}
	}
	return net
}

// sample fills out with the source's brightness along a line. Each value is a
// blend of the four nearest pixels. Moving it toward the brightest of them
// thickens strokes, and toward the darkest thins them; thicken is in 256ths.
func sample(out []byte, source *[framed * framed]byte, p, step position, thicken int) {
	for i := range out {
		x, y := uint(p.x>>16), uint(p.y>>16)
		value := 0
		if x <= digit.Side && y <= digit.Side {
			near := source[y*framed+x:][:framed+2]
			a, b, c, d := int(near[0]), int(near[1]), int(near[framed]), int(near[framed+1])
			if a|b|c|d != 0 {
				right, down := p.x>>8&255, p.y>>8&255
				top, bottom := a<<8+(b-a)*right, c<<8+(d-c)*right
				value = (top<<8 + (bottom-top)*down) >> 16
				if thicken > 0 {
					value += (max(a, b, c, d) - value) * thicken >> 8
				} else {
					value += (value - min(a, b, c, d)) * thicken >> 8
				}
			}
		}
		out[i], p = byte(value), p.plus(step, 1)
	}
}
