//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import "simd/archsimd"

// A row of a picture is seven vectors of four, on every processor.
type four = archsimd.Float32x4

// framed is the side of a picture inside a blank frame: one pixel above and to the
// left, and the rest below and to the right.
const framed = 32

func (*vector) warp(out, source *Picture, grid Grid, thicken, faint float32) {
	var frame [framed * framed]byte
	for y := range WarpSide {
		*at[[WarpSide]byte](frame[:], (y+1)*framed+1) = *at[[WarpSide]byte](source[:], y*WarpSide)
	}
	var xs, ys lines
	xs.set(&grid.X)
	ys.set(&grid.Y)
	*out = Picture{}

	zero, edge, low := archsimd.BroadcastInt32x4(0), archsimd.BroadcastInt32x4(WarpSide+1), archsimd.BroadcastInt32x4(255)
	half, least := archsimd.BroadcastFloat32x4(0.5), archsimd.BroadcastFloat32x4(faint)
	// The darkest of four is the brightest of their negatives, negated.
	amount, flip := archsimd.BroadcastFloat32x4(thicken), zero
	if thicken < 0 {
		amount, flip = archsimd.BroadcastFloat32x4(-thicken), archsimd.BroadcastInt32x4(-1)
	}
	for i := 0; i < len(out); i += 4 {
		g := at[group](groups[:], i/4)
		share := archsimd.BroadcastFloat32x4(g.share)
		lineX, lineY := at[[2]four](xs[:], int(g.line)), at[[2]four](ys[:], int(g.line))
		x, y := lineX[1].MulAdd(share, lineX[0]), lineY[1].MulAdd(share, lineY[0])
		// A negative coordinate is huge as an unsigned number, so one comparison finds
		// every place outside the frame. Those all read a blank corner of it.
		left, top := x.Floor(), y.Floor()
		outside := left.ConvertToInt32().ToBits().Max(top.ConvertToInt32().ToBits()).GreaterEqual(edge.ToBits())
		corner := edge.IfElse(outside, top.ConvertToInt32().ShiftAllLeft(5).Add(left.ConvertToInt32()))
		s0, s1 := square(frame[:], corner.GetElem(0)), square(frame[:], corner.GetElem(1))
		s2, s3 := square(frame[:], corner.GetElem(2)), square(frame[:], corner.GetElem(3))
		if s0|s1|s2|s3 == 0 {
			continue
		}

		near := zero.SetElem(0, s0).SetElem(1, s1).SetElem(2, s2).SetElem(3, s3)
		a, b := near.And(low), near.ShiftAllRight(8).And(low)
		c, d := near.ShiftAllRight(16).And(low), near.ShiftAllRight(24).And(low)
		upper := b.Sub(a).ConvertToFloat32().MulAdd(x.Sub(left), a.ConvertToFloat32())
		lower := d.Sub(c).ConvertToFloat32().MulAdd(x.Sub(left), c.ConvertToFloat32())
		value := lower.Sub(upper).MulAdd(y.Sub(top), upper)
		extreme := a.Xor(flip).Max(b.Xor(flip)).Max(c.Xor(flip).Max(d.Xor(flip))).Xor(flip).ConvertToFloat32()
		value = extreme.Sub(value).MulAdd(amount, value)
		pixels := value.Masked(value.GreaterEqual(least)).Add(half).ConvertToInt32().ToBits().ReshapeToUint8s()
		*at[uint32](out[:], i) = shuffle(pixels, *at[archsimd.Uint8x16](lowBytes[:], 0)).ReshapeToUint32s().GetElem(0)
	}
}

var lowBytes = [16]byte{0, 4, 8, 12}

// square returns the pixel at corner, and those to its right, below, and below right, as one word.
func square(frame []byte, corner int32) int32 {
	rows := at[[framed]uint16](frame, int(uint32(corner)))
	return int32(rows[0]) | int32(rows[framed/2])<<16
}

// lines holds one coordinate, in the frame, for each four columns between two
// rows of control points: its value along the upper row, and its change to the lower.
type lines [(GridSide - 1) * WarpSide / 4][2]four

func (l *lines) set(points *[GridSide][GridSide]float32) {
	for j := range WarpSide / 4 {
		var above four
		for k := range points {
			along := archsimd.BroadcastFloat32x4(1)
			along = at[four](tentWeights[0][:], 4*j).MulAdd(archsimd.BroadcastFloat32x4(points[k][0]), along)
			along = at[four](tentWeights[1][:], 4*j).MulAdd(archsimd.BroadcastFloat32x4(points[k][1]), along)
			along = at[four](tentWeights[2][:], 4*j).MulAdd(archsimd.BroadcastFloat32x4(points[k][2]), along)
			along = at[four](tentWeights[3][:], 4*j).MulAdd(archsimd.BroadcastFloat32x4(points[k][3]), along)
			if k > 0 {
				line := at[[2]four](l[:], (k-1)*WarpSide/4+j)
				line[0], line[1] = above, along.Sub(above)
			}
			above = along
		}
	}
}

// group places four pixels in the grid: which of the lines, and how far down from it.
type group struct {
	line  int32
	share float32
}

var groups = func() (g [WarpSide * WarpSide / 4]group) {
	for i := range g {
		y, j := i/(WarpSide/4), i%(WarpSide/4)
		k := min(y/GridSpacing, GridSide-2)
		g[i] = group{int32(k*WarpSide/4 + j), tentWeights[k+1][y]}
	}
	return g
}()
