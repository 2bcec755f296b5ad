package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

// awkward sizes lie on both sides of every cut-off in the vector kernels.
var awkward = []int{1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 17, 31, 32, 33, 63, 64, 65, 100, 257}

// random fills m with numbers, of which a share `density` is not zero. They
// come in short runs, as ink does.
func random(r *rand.Rand, m Matrix, density float64) Matrix {
	for i := range m.Rows {
		inked := false
		for j := range m.Cols {
			if j == 0 || r.IntN(4) == 0 {
				inked = r.Float64() < density
			}
			if inked {
				m.Row(i)[j] = float32(r.NormFloat64())
			}
		}
	}
	return m
}

// tight returns a matrix with no gaps. Its slack is NaN, which shows wherever a
// kernel lets it into a result.
func tight(rows, cols int) Matrix {
	data := Floats(rows * cols)
	Repeat(data[len(data):cap(data)], []float32{float32(math.NaN())})
	return Shaped(data, cols)
}

// twins runs problem on the plain kernels and on the vector ones, with the same
// random numbers, and compares the results.
func twins(t *testing.T, name string, tolerance float64, problem func(r *rand.Rand) []float32) {
	t.Helper()
	if Name() == "plain" {
		t.Skip("this build or processor has no vector kernels to compare with the plain ones")
	}
	fast := active
	defer func() { active = fast }()
	got := problem(rand.New(rand.NewPCG(1, 2)))
	active = plain{}
	compare(t, name, got, problem(rand.New(rand.NewPCG(1, 2))), tolerance)
}

func compare(t *testing.T, name string, got, want []float32, tolerance float64) {
	t.Helper()
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) <= tolerance*max(1, math.Abs(float64(want[i])))) {
			t.Fatalf("%s: element %d is %g, but %g with the plain kernel", name, i, got[i], want[i])
		}
	}
}

func TestVectorsAreInUse(t *testing.T) {
	if runtime.GOARCH != "wasm" {
		t.Skipf("the kernels depend on the build and the processor; here they are %q", Name())
	}
	if Name() != "wasm simd128" {
		t.Errorf("the kernels are %q: build with GOEXPERIMENT=simd", Name())
	}
}

func TestProductByHand(t *testing.T) {
	a, b, c := tight(2, 3), Padded(3, 2), tight(2, 2)
	copy(a.Data, []float32{1, 0, 2, 0, 3, 0})
	for i, row := range [][]float32{{1, 2}, {3, 4}, {5, 6}} {
		copy(b.Row(i), row)
	}
	c.Data[0] = 100
	var operand Operand
	operand.Set(a)
	AddProduct(c, &operand, b)
	if want := []float32{111, 14, 9, 12}; !slices.Equal(c.Data, want) {
		t.Errorf("got %v, want %v", c.Data, want)
	}
}

func TestProducts(t *testing.T) {
	for _, density := range []float64{0, 0.2, 1} {
		for _, m := range []int{1, 7, 16, 17, 18, 259} {
			for i, k := range awkward {
				for _, n := range []int{awkward[(i+m)%len(awkward)], awkward[(7*i+3)%len(awkward)]} {
					twins(t, fmt.Sprint(m, k, n, density), 1e-4, func(r *rand.Rand) []float32 {
						var a Operand
						a.Set(random(r, tight(m, k), density))
						y, w := random(r, tight(m, n), 1), random(r, Padded(k, n), 1)
						AddProduct(y, &a, w)
						AddTransposedProduct(w, &a, random(r, tight(m, n), 1))
						return slices.Concat(y.Data, w.Data)
					})
				}
			}
		}
	}
}

func TestPixels(t *testing.T) {
	for _, size := range append(awkward, 240, 256, 272, 784) {
		for _, density := range []float64{0.2, 1} {
			twins(t, fmt.Sprint(size, density), 1e-5, func(r *rand.Rand) []float32 {
				pixels := make([]byte, 3*size)
				for i, v := range random(r, tight(3, size), density).Data {
					pixels[i] = byte(int(200 * v))
				}
				var a Operand
				a.SetPixels(&Images{Pixels: slices.Collect(slices.Chunk(pixels, size)), Scale: 1. / 255})
				y := tight(3, 5)
				AddProduct(y, &a, random(r, Padded(size, 5), 1))
				return y.Data
			})
		}
	}
}

// SparseGradient must give what the dense products give.
func TestSparseGradient(t *testing.T) {
	for _, filters := range []int{1, 3, 8, 33} {
		for _, length := range awkward {
			r := rand.New(rand.NewPCG(3, 4))
			corners := multiples(nil, 150, 3)
			dy := random(r, tight(150, filters), 0.12)
			x, w := random(r, tight(1, 450+length), 1).Data, random(r, Padded(filters, length), 1)
			var gradient SparseGradient
			if !gradient.Set(dy, corners) || new(SparseGradient).Set(random(r, tight(150, filters), 1), corners) {
				t.Fatalf("%d filters: Set chose wrongly", filters)
			}
			dw, dx := Padded(filters, length), tight(1, len(x)).Data
			wantDw, wantDx := Padded(filters, length), Floats(len(x))
			gradient.Gather(dw, x)
			gradient.Scatter(dx, w)
			for i, corner := range corners {
				for f, v := range dy.Row(i) {
					addScaled(wantDw.Row(f), v, x[corner:][:length])
					addScaled(wantDx[corner:], v, w.Row(f))
				}
			}
			compare(t, "dx", dx, wantDx, 1e-4)
			compare(t, "dw", dw.Row(filters-1), wantDw.Row(filters-1), 1e-4)
		}
	}
}

func TestProductIntoOverlappingRows(t *testing.T) {
	for _, density := range []float64{0.2, 1} {
		for _, n := range awkward {
			twins(t, fmt.Sprint(n, density), 1e-4, func(r *rand.Rand) []float32 {
				var a Operand
				a.Set(random(r, tight(18, 9), density))
				c := Matrix{Data: tight(1, n+51).Data, Rows: 18, Cols: n, Starts: multiples(nil, 18, 3)}
				AddProduct(c, &a, random(r, Padded(9, n), 1))
				return c.Data
			})
		}
	}
}

func TestElementwise(t *testing.T) {
	step := Step{Rate: 0.1, L2: 0.01, Decay: 0.02, Beta1: 0.9, Beta2: 0.99, Epsilon: 1e-8}
	for name, run := range map[string]func(a, b, c, d []float32){
		"add":                 func(a, b, _, _ []float32) { Add(a, b) },
		"multiply":            func(a, b, c, _ []float32) { Multiply(a, b, c) },
		"difference":          func(a, b, c, _ []float32) { Difference(a, b, c, 0.3) },
		"relu":                func(a, b, _, _ []float32) { Relu(a, b) },
		"sigmoid":             func(a, b, _, _ []float32) { Sigmoid(a, b) },
		"tanh":                func(a, b, _, _ []float32) { Tanh(a, b) },
		"leaky relu":          func(a, b, _, _ []float32) { LeakyRelu(a, b, 0.1) },
		"leaky relu gradient": func(a, b, c, _ []float32) { LeakyReluGradient(a, b, c, 0.1) },
		"gelu":                func(a, b, _, _ []float32) { Gelu(a, b) },
		"gelu gradient":       func(a, b, c, _ []float32) { GeluGradient(a, b, c) },
		"exp":                 func(a, b, _, _ []float32) { b[0] = 1000; b[len(b)/2] = -1000; Exp(a, b) },
		"relu gradient":       func(a, b, c, _ []float32) { ReluGradient(a, b, c) },
		"sigmoid gradient":    func(a, b, c, _ []float32) { SigmoidGradient(a, b, c) },
		"tanh gradient":       func(a, b, c, _ []float32) { TanhGradient(a, b, c) },
		"descend":             func(a, b, _, _ []float32) { Descend(a, b, step) },
		"momentum":            func(a, b, c, _ []float32) { Momentum(a, b, c, step) },
		"adam":                func(a, b, c, d []float32) { Exp(d, d); Adam(a, b, c, d, step) },
		"widen": func(a, _, _, _ []float32) {
			pixels := make([]byte, len(a))
			for i := range pixels {
				pixels[i] = byte(255 - 37*i)
			}
			Widen(a, pixels, -1./255, 1)
		},
	} {
		for _, n := range awkward {
			twins(t, fmt.Sprint(name, " ", n), 2e-6, func(r *rand.Rand) []float32 {
				row := func() []float32 { return random(r, tight(1, n), 0.8).Data }
				a, b, c, d := row(), row(), row(), row()
				run(a, b, c, d)
				return slices.Concat(a, b, c, d)
			})
		}
	}
}

func TestGeluIsTheErfForm(t *testing.T) {
	points := []float32{-1e30, -1e10, -100, 100, 1e10, 1e30}
	for i := -12_000; i <= 12_000; i++ {
		points = append(points, float32(i)/1000)
	}
	n := len(points)
	x, y, dx, dy := append(Floats(n)[:0], points...), Floats(n), Floats(n), Floats(n)
	Repeat(dy, []float32{1})
	Gelu(y, x)
	GeluGradient(dx, dy, x)
	for i, point := range points {
		x := float64(point)
		distribution, density := math.Erfc(-x/math.Sqrt2)/2, math.Exp(-x*x/2)/math.Sqrt(2*math.Pi)
		wantY, wantDx := x*distribution, distribution+x*density
		if !(math.Abs(float64(y[i])-wantY) <= 5e-7*max(1, wantY) && math.Abs(float64(dx[i])-wantDx) <= 5e-7) {
			t.Fatalf("at %g: y is %g and dx %g, want %g and %g", x, y[i], dx[i], wantY, wantDx)
		}
	}
}

func TestExpKeepsNaN(t *testing.T) {
	x := Floats(3)
	x[1] = float32(math.NaN())
	if Exp(x, x); x[0] != 1 || !math.IsNaN(float64(x[1])) {
		t.Errorf("got %v", x)
	}
}

func TestColumns(t *testing.T) {
	for _, rows := range []int{1, 4, 7} {
		for _, n := range awkward {
			twins(t, fmt.Sprint(rows, n), 1e-5, func(r *rand.Rand) []float32 {
				a, b := random(r, tight(rows, n), 1), random(r, tight(rows, n), 1)
				scaled, mixed := tight(rows, n), tight(rows, n)
				sum, dot := Padded(1, n).Data, Padded(1, n).Data
				AddRows(sum, a)
				AddRowProducts(dot, a, b)
				Scale(scaled, a, sum, dot)
				Mix(mixed, a, b, sum, dot, sum)
				var transposed Matrix
				Transpose(&transposed, a, rows/4, rows-rows/4)
				return slices.Concat(sum, dot, scaled.Data, mixed.Data, transposed.Data)
			})
		}
	}
}

func TestPool(t *testing.T) {
	for _, window := range []int{1, 4, 9, 16} {
		for _, channels := range awkward {
			twins(t, fmt.Sprint(window, channels), 0, func(r *rand.Rand) []float32 {
				const windows = 5
				x := View{random(r, tight(windows*window, channels), 0.5).Data, // zeros make ties
					multiples(nil, windows, window*channels), multiples(nil, window, channels)}
				y, dx := tight(windows, channels), tight(windows*window, channels).Data
				MaxPool(y, x)
				MaxPoolGradient(dx, random(r, tight(windows, channels), 1), y, x)
				return slices.Concat(y.Data, dx)
			})
		}
	}
}

func TestWarp(t *testing.T) {
	for _, thicken := range []float32{-0.4, 0, 0.7} {
		// Rounding may differ by one level, which is 1/256 here.
		twins(t, fmt.Sprint(thicken), 1./256, func(r *rand.Rand) (values []float32) {
			var source, out Picture
			var grid Grid
			for i := range source {
				source[i] = byte(r.IntN(256))
			}
			for k := range GridSide * GridSide {
				grid.X[k/GridSide][k%GridSide], grid.Y[k/GridSide][k%GridSide] = 50*r.Float32()-11, 50*r.Float32()-11
			}
			Warp(&out, &source, grid, thicken, 50*thicken)
			for _, v := range out {
				values = append(values, float32(v)/256)
			}
			return values
		})
	}
}

func TestSliceWithoutSlackIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	Relu(make([]float32, 5), Floats(5))
}
