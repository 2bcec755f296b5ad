package fast

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
	"github.com/inkling-nn/inkling/nn/internal/kernel/textbook"
)

// awkward sizes lie on both sides of a vector, a pair of them, and a strip of pairs.
var awkward = []int{1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65}

// numbers returns n random numbers, of which a share `density` is not zero. Their
// slack is NaN, which shows wherever it gets into a result.
func numbers(r *rand.Rand, n int, density float64) []float32 {
	s := kernel.Floats(n)
	kernel.Repeat(s[n:cap(s)], []float32{float32(math.NaN())})
	for i := range s {
		if r.Float64() < density {
			s[i] = float32(r.NormFloat64())
		}
	}
	return s
}

// parameters are those of a dense or conv layer. The gradients do not begin at
// zero, since a backward pass must add to them.
type parameters struct{ w, b, dw, db kernel.Matrix }

// newParameters returns the same numbers for the same size.
func newParameters(inputs, units int) parameters {
	r := rand.New(rand.NewPCG(1, 1))
	matrix := func(rows int) kernel.Matrix {
		m := kernel.Padded(rows, units)
		for i := range rows {
			copy(m.Row(i), numbers(r, units, 1))
		}
		return m
	}
	return parameters{matrix(inputs), matrix(1), matrix(inputs), matrix(1)}
}

// compare allows for the rounding of long sums that are added in different orders.
func compare(t *testing.T, what string, got, want []float32) {
	t.Helper()
	largest := 1.
	for _, v := range want {
		largest = max(largest, math.Abs(float64(v)))
	}
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) <= 1e-5*largest) {
			t.Fatalf("%s: number %d is %g, but %g by the textbook", what, i, got[i], want[i])
		}
	}
}

func TestDense(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for i, neurons := range awkward {
		for _, inputs := range []int{awkward[(5*i+3)%len(awkward)], 255 + i%3} { // a panel has 256 rows
			dense := NewDense(nil)
			for _, batch := range []int{17, 1, 15, 16, 19} { // below 16, every product is sparse
				for _, density := range []float64{0, 0.2, 0.6, 0.7, 1} {
					name := fmt.Sprintf("%d×%d×%d, density %g", batch, inputs, neurons, density)
					got, want := newParameters(inputs, neurons), newParameters(inputs, neurons)
					x, dy := numbers(r, batch*inputs, density), numbers(r, batch*neurons, max(density, 0.1))
					y, wantY := numbers(r, len(dy), 1), make([]float32, len(dy))
					dx, wantDx := numbers(r, len(x), 1), make([]float32, len(x))

					textbook.DenseForward(wantY, x, want.w, want.b)
					textbook.DenseBackward(wantDx, dy, x, want.w, want.dw, want.db)
					dense.Forward(y, x, got.w, got.b)
					dense.Backward(dx, dy, got.w, got.dw, got.db)

					compare(t, name+": y", y, wantY)
					compare(t, name+": dx", dx, wantDx)
					compare(t, name+": dw", got.dw.Data, want.dw.Data)
					compare(t, name+": db", got.db.Data, want.db.Data)
				}
			}
		}
	}
}

func TestDenseFromPixels(t *testing.T) {
	const batch, neurons, scale = 3, 5, 1. / 255
	r := rand.New(rand.NewPCG(3, 3))
	for _, inputs := range append(awkward, 240, 256, 272, 784) { // pixels are searched in blocks of 256
		pixels, x := make([]byte, batch*inputs), make([]float32, batch*inputs)
		for i := range pixels {
			pixels[i] = byte(max(r.IntN(1000)-744, 0))
			x[i] = float32(pixels[i]) * scale
		}
		got, want := newParameters(inputs, neurons), newParameters(inputs, neurons)
		y, wantY, dy := numbers(r, batch*neurons, 1), make([]float32, batch*neurons), numbers(r, batch*neurons, 1)

		textbook.DenseForward(wantY, x, want.w, want.b)
		textbook.DenseBackward(make([]float32, len(x)), dy, x, want.w, want.dw, want.db)
		dense := NewDense(nil)
		dense.ForwardPixels(y, &kernel.Images{Pixels: slices.Collect(slices.Chunk(pixels, inputs)), Scale: scale}, got.w, got.b)
		dense.Backward(nil, dy, got.w, got.dw, got.db)

		compare(t, fmt.Sprint(inputs, " pixels: y"), y, wantY)
		compare(t, fmt.Sprint(inputs, " pixels: dw"), got.dw.Data, want.dw.Data)
	}
}

// checkConv runs one Conv on batches of several sizes, and with a dy on each side
// of the density at which the sparse gradient gives up.
func checkConv(t *testing.T, r *rand.Rand, window kernel.Window, filters int, images func(batch int) []float32) {
	t.Helper()
	conv, inputs := NewConv(window, filters, nil), window.Side*window.Side*window.Channels
	for i, density := range []float64{0.1, 1, 0.3, 0.4} {
		batch := []int{2, 3, 1, 2}[i]
		name := fmt.Sprintf("%+v, %d filters, density %g", window, filters, density)
		got, want := newParameters(inputs, filters), newParameters(inputs, filters)
		x, dy := images(batch), numbers(r, batch*window.OutHeight()*window.OutWidth()*filters, density)
		y, wantY := numbers(r, len(dy), 1), make([]float32, len(dy))
		dx, wantDx := numbers(r, len(x), 1), make([]float32, len(x))

		textbook.ConvForward(wantY, x, want.w, want.b, window)
		textbook.ConvBackward(wantDx, dy, x, want.w, want.dw, want.db, window)
		conv.Forward(y, x, got.w, got.b)
		conv.Backward(dx, dy, got.w, got.dw, got.db)

		compare(t, name+": y", y, wantY)
		compare(t, name+": dx", dx, wantDx)
		compare(t, name+": dw", got.dw.Data, want.dw.Data)
		compare(t, name+": db", got.db.Data, want.db.Data)
	}
}

// eachWindow visits windows of every side up to 5, with strides that make them
// overlap, touch and leave gaps.
func eachWindow(height, width int, visit func(kernel.Window)) {
	for side := 1; side <= 5; side++ {
		for stride := 1; stride <= 4; stride++ {
			visit(kernel.Window{Channels: 1, Height: height, Width: width, Side: side, Stride: stride})
		}
	}
}

func same(w kernel.Window) kernel.Window {
	w.PadBefore, w.PadAfter = (w.Side-1)/2, w.Side/2
	return w
}

func TestConv(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	eachWindow(7, 6, func(w kernel.Window) {
		for _, channels := range []int{1, 2, 3, 8, 11, 17} { // 17×4×4 is more than a panel
			w.Channels = channels
			for _, w := range []kernel.Window{w, same(w)} {
				images := func(batch int) []float32 { return numbers(r, batch*w.ImageSize(), 0.7) }
				checkConv(t, r, w, awkward[r.IntN(len(awkward))], images)
			}
		}
	})
}

// Blank patches are skipped in images up to maxMaskSide, padding included.
func TestConvOfMostlyBlankImages(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for _, size := range [][2]int{{9, 12}, {6, 60}, {6, 64}, {6, 65}, {64, 6}, {65, 6}} {
		eachWindow(size[0], size[1], func(w kernel.Window) {
			for _, w := range []kernel.Window{w, same(w)} {
				for _, density := range []float64{0, 0.03} {
					checkConv(t, r, w, 3, func(batch int) []float32 { return numbers(r, batch*w.ImageSize(), density) })
				}
			}
		})
	}
}

func TestPools(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	eachWindow(7, 6, func(w kernel.Window) {
		for _, w.Channels = range awkward[:11] {
			pool, name := NewPool(w), fmt.Sprintf("%+v", w)
			for _, batch := range []int{2, 3, 1} {
				x := numbers(r, batch*w.ImageSize(), 0.3) // zeros make ties
				dy := numbers(r, batch*w.OutHeight()*w.OutWidth()*w.Channels, 1)
				y, wantY := numbers(r, len(dy), 1), make([]float32, len(dy))
				dx, wantDx := numbers(r, len(x), 1), make([]float32, len(x))

				textbook.AvgPoolForward(wantY, x, w)
				textbook.AvgPoolBackward(wantDx, dy, w)
				pool.AvgForward(y, x)
				pool.AvgBackward(dx, dy)
				compare(t, name+": average y", y, wantY)
				compare(t, name+": average dx", dx, wantDx)

				textbook.MaxPoolForward(wantY, x, w)
				textbook.MaxPoolBackward(wantDx, dy, x, w)
				pool.MaxForward(y, x)
				pool.MaxBackward(dx, dy, y, x)
				compare(t, name+": max y", y, wantY)
				compare(t, name+": max dx", dx, wantDx)
			}
		}
	})
}

func TestDropoutMask(t *testing.T) {
	mask := make([]float32, 100_001)
	DropoutMask(mask, 0.75, rand.New(rand.NewPCG(7, 7)))
	counts := map[float32]int{}
	for _, v := range mask {
		counts[v]++
	}
	if len(counts) != 2 || counts[4] < 24_500 || counts[4] > 25_500 || counts[0]+counts[4] != len(mask) {
		t.Errorf("a quarter should be 4 and the rest 0, but the counts are %v", counts)
	}
}
