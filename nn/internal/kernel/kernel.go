// Package kernel holds the loops in which a network spends its time: matrix
// products, pooling, activations and updates. Package fast builds the dense,
// convolution and pooling layers from them, and package textbook has those layers
// as plain nested loops, which is the place to start reading.
//
// Every loop here is written twice. The plain version, in plain.go, is the
// definition, and runs where there are no vectors. The vector version, in the
// vector_*.go files, computes the same with SIMD instructions, from one source for
// WebAssembly, amd64 and arm64. Tests compare the two.
//
// Every []float32 must come from [Floats], which leaves spare capacity, called
// slack, after it. A kernel may read and overwrite that slack, and so needs no
// slow loop for the last few numbers.
//
// Exported functions check shapes, and panic on a mismatch. The loops behind
// them check nothing.
package kernel

// kernels is what both versions provide. The exported function of the same
// name, or the plain version, documents each.
type kernels interface {
	addDense(c Matrix, a View, b Matrix, work *panel)
	addSparse(c Matrix, a *sparseMatrix, b Matrix)
	addSparseTransposed(c Matrix, a *sparseMatrix, b Matrix)
	nonZeroMask(x []float32) uint64
	findNonZeros(entries []entry, x []float32) int
	packInk(list inkList, pixels []byte) int
	unpackInk(entries []entry, list inkList, scale float32) int
	transpose(t, m Matrix)

	addRows(sum []float32, m Matrix)
	addRowProducts(sum []float32, a, b Matrix)
	scale(y, x Matrix, scale, shift []float32)
	mix(y, a, b Matrix, scaleA, scaleB, shift []float32)

	maxPool(y Matrix, x View)
	maxPoolGradient(dx []float32, dy, y Matrix, x View)
	avgPool(y Matrix, x View, weight float32)
	avgPoolGradient(dx View, dy Matrix, weight float32)

	warp(out, source *Picture, grid Grid, thicken, faint float32)

	add(y, x []float32)
	multiply(y, a, b []float32)
	difference(y, a, b []float32, scale float32)
	widen(y []float32, pixels []byte, scale, shift float32)

	relu(y, x []float32)
	reluGradient(dx, dy, y []float32)
	leakyReluGradient(dx, dy, x []float32, slope float32)
	gelu(y, x []float32)
	geluGradient(dx, dy, x []float32)
	sigmoid(y, x []float32)
	sigmoidGradient(dx, dy, y []float32)
	tanh(y, x []float32)
	tanhGradient(dx, dy, y []float32)
	exp(y, x []float32)

	descend(w, dw []float32, s Step)
	momentum(w, dw, velocity []float32, s Step)
	adam(w, dw, sum, squares []float32, s Step)
}

// active is the version in use. A build with vectors replaces it at start-up
// if the processor has them.
var active kernels = plain{}

// Name says which version is in use: "plain", or the vector instructions.
func Name() string {
	if _, ok := active.(plain); ok {
		return "plain"
	}
	return instructions
}

func require(ok bool) {
	if !ok {
		panic("kernel: shapes do not match")
	}
}
