package kernel

// For pooling, each row of a View is a window of an image, and its columns are
// the window's pixels. A pixel is y.Cols numbers, one for each channel. Windows may
// overlap.

// MaxPool sets row i of y to the largest value in window i of x, for each channel.
func MaxPool(y Matrix, x View) {
	checkPool(y, x)
	active.maxPool(y, x)
}

// MaxPoolGradient adds each element of dy to dx at the place in x from which
// MaxPool took y: the first, if several tie. It may overwrite dy.
func MaxPoolGradient(dx []float32, dy, y Matrix, x View) {
	checkPool(y, x)
	active.maxPoolGradient(sameLength(x.Data, dx), sameShape(y, dy), y, x)
}

// AvgPool sets row i of y to the mean of window i of x, for each channel.
func AvgPool(y Matrix, x View) {
	checkPool(y, x)
	active.avgPool(y, x, 1/float32(len(x.Cols)))
}

// AvgPoolGradient adds an equal share of row i of dy to each pixel in window i of dx.
func AvgPoolGradient(dx View, dy Matrix) {
	checkPool(dy, dx)
	active.avgPoolGradient(dx, dy, 1/float32(len(dx.Cols)))
}

func checkPool(y Matrix, x View) {
	sameShape(y, y)
	require(x.inBounds(y.Cols) && y.Rows == len(x.Rows))
}
