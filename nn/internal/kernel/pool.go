package kernel

// For pooling, each row of a View is a window of an image, and its columns are
// the window's pixels. A pixel is y.Cols numbers, one for each channel.

// MaxPool sets row i of y to the largest value in window i of x, for each channel.
func MaxPool(y Matrix, x View) {
	checkPool(y, x)
	active.maxPool(y, x)
}

// MaxPoolGradient adds each element of dy to dx at the place in x from which
// MaxPool took y: the first, if several tie. It uses dy up.
func MaxPoolGradient(dx []float32, dy, y Matrix, x View) {
	checkPool(y, x)
	active.maxPoolGradient(like(x.Data, dx), alike(y, dy), y, x)
}

func checkPool(y Matrix, x View) {
	alike(y, y)
	require(x.whole(y.Cols) && y.Rows == len(x.Rows))
}
