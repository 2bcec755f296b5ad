package kernel

// A picture to be warped is WarpSide pixels square. A net of Knots×Knots points,
// Mesh pixels apart, lies over it.
const (
	WarpSide = 28
	Knots    = 4
	Mesh     = (WarpSide - 1) / (Knots - 1)
)

// Picture is rows of pixels.
type Picture = [WarpSide * WarpSide]byte

// Net holds, for each knot of the result, the x and y in the source from which it
// takes its pixel. Pixels between knots come from places in between.
type Net struct{ X, Y [Knots][Knots]float32 }

// Warp fills out from source, along the net. Each pixel is a blend of the four
// nearest, with 0 beyond the edges. It is then moved a share `thicken` of the way
// to the brightest of the four, which thickens strokes, or if thicken is negative
// to the darkest. What is then below faint becomes 0.
func Warp(out, source *Picture, net Net, thicken, faint float32) {
	active.warp(out, source, net, thicken, faint)
}

// shares[k][i] is how much say knot k has over row or column i.
var shares = func() (s [Knots][WarpSide]float32) {
	for k := range s {
		for i := range s[k] {
			s[k][i] = max(0, 1-float32(max(i-k*Mesh, k*Mesh-i))/Mesh)
		}
	}
	return s
}()
