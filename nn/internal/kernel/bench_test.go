package kernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func BenchmarkProducts(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, s := range []struct {
		m, k, n int
		density float64
	}{{100, 784, 30, 0.19}, {64, 784, 128, 0.19}, {64, 784, 128, 1}, {512, 200, 16, 1}, {4608, 28, 16, 1}} {
		x, y, w := random(r, tight(s.m, s.k), s.density), random(r, tight(s.m, s.n), 1), random(r, Padded(s.k, s.n), 1)
		var a Factor
		a.Set(x)
		run := func(name string, f func()) {
			b.Run(fmt.Sprintf("%dx%dx%d/%g/%s", s.m, s.k, s.n, s.density, name), func(b *testing.B) {
				for b.Loop() {
					f()
				}
				b.ReportMetric(2*float64(s.m*s.k*s.n)*s.density*float64(b.N)/float64(b.Elapsed()), "GFLOP/s")
			})
		}
		run("set", func() { a.Set(x) })
		run("product", func() { clear(y.Data); AddProduct(y, &a, w) })
		run("transposed", func() { AddTransposedProduct(w, &a, y) })
	}
}

func BenchmarkSetPixels(b *testing.B) {
	const images, size = 2000, 784
	pixels := make([]byte, images*size)
	for i, v := range random(rand.New(rand.NewPCG(1, 1)), tight(images, size), 0.19).Data {
		if v != 0 {
			pixels[i] = 200
		}
	}
	var a Factor
	rows := slices.Collect(slices.Chunk(pixels, size))
	for i := 0; b.Loop(); i = (i + 10) % images {
		a.SetPixels(rows[i:i+10], 1)
	}
}
