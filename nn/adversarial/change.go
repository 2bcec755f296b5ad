package adversarial

import (
	"math"
	"math/rand/v2"
)

// Distance returns the length of the change from one image to another. Filling one blank pixel with ink is 1.
func Distance(from, to []byte) float64 { return between(from, to).length() }

// Blend returns an image with a share of the change to another, which may be more than 1.
func Blend(from, to []byte, share float64) []byte { return between(from, to).addedTo(from, share) }

// Noisy returns an image with Gaussian noise. The noise has a length after it
// has been rounded and clipped, so it can be fairly compared with another change.
func Noisy(pixels []byte, length float64, seed uint64) []byte {
	if length == 0 {
		return pixels
	}
	const mostDeviation = 16 // at which nearly every pixel is clipped
	noise := randomVector(len(pixels), rand.New(rand.NewPCG(seed, 2)))
	deviation := bisect(0, mostDeviation, 20, func(deviation float64) bool {
		return Distance(pixels, noise.addedTo(pixels, deviation)) >= length
	})
	return noise.addedTo(pixels, deviation)
}

// vector has a number for each pixel, in units of pixel/255.
type vector []float64

func between(from, to []byte) vector {
	v := make(vector, len(from))
	for i := range v {
		v[i] = (float64(to[i]) - float64(from[i])) / 255
	}
	return v
}

func randomVector(size int, random *rand.Rand) vector {
	v := make(vector, size)
	for i := range v {
		v[i] = random.NormFloat64()
	}
	return v
}

func (v vector) length() float64 {
	var squares float64
	for _, x := range v {
		squares += x * x
	}
	return math.Sqrt(squares)
}

func (v vector) add(other vector, times float64) {
	for i := range v {
		v[i] += times * other[i]
	}
}

func (v vector) resize(length float64) {
	if now := v.length(); now > 0 {
		v.add(v, length/now-1)
	}
}

// clip cuts off whatever would take a pixel out of its range.
func (v vector) clip(pixels []byte) {
	for i, p := range pixels {
		v[i] = clamp(float64(p)/255+v[i]) - float64(p)/255
	}
}

// addedTo returns an image plus a multiple of v, in whole pixel values.
func (v vector) addedTo(pixels []byte, times float64) []byte {
	sum := make([]byte, len(pixels))
	for i, p := range pixels {
		sum[i] = byte(255*clamp(float64(p)/255+times*v[i]) + 0.5)
	}
	return sum
}

// clamp keeps a value from 0 to 1.
func clamp(x float64) float64 {
	switch {
	case x > 1:
		return 1
	case x > 0:
		return x
	}
	return 0
}
