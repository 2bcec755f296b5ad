package kernel

// A picture to be warped is WarpSide pixels square. A grid of GridSide×GridSide
// control points, GridSpacing pixels apart, lies over it.
const (
	WarpSide    = 28
	GridSide    = 4
	GridSpacing = (WarpSide - 1) / (GridSide - 1)
)

// Picture is rows of pixels.
type Picture = [WarpSide * WarpSide]byte

// Grid holds, for each control point of the result, the x and y in the source from
// which it takes its pixel. Between control points, x and y are interpolated.
type Grid struct{ X, Y [GridSide][GridSide]float32 }

// Warp fills out from source, along the grid. Each pixel is a bilinear blend of the four
// nearest, with 0 beyond the edges. It is then moved a share `thicken` of the way
// to the brightest of the four, which thickens strokes, or if thicken is negative
// to the darkest. What is then below faint becomes 0.
func Warp(out, source *Picture, grid Grid, thicken, faint float32) {
	active.warp(out, source, grid, thicken, faint)
}

// tentWeights[k][i] is the weight of control point k in the linear interpolation
// for row or column i: 1 at the point itself, falling to 0 at its neighbours.
var tentWeights = func() (s [GridSide][WarpSide]float32) {
	for k := range s {
		for i := range s[k] {
			s[k][i] = max(0, 1-float32(max(i-k*GridSpacing, k*GridSpacing-i))/GridSpacing)
		}
	}
	return s
}()
