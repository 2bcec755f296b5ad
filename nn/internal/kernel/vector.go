//go:build goexperiment.simd && go1.27 && (amd64 || arm64 || wasm)

package kernel

import "unsafe"

// vector is every kernel in SIMD instructions. A vec holds `lanes` numbers.
//
// Four habits make these loops fast:
//
//   - They address memory through array pointers, which need no bounds checks.
//   - Each turn of a loop does several vectors' work. As Go's compiler writes it in
//     WebAssembly, the jump back to the top costs as much as ten multiplications.
//   - In a product's loop, each load is in the same helper as the arithmetic that
//     uses it, and helpers call no others. The compiler orders instructions by how
//     deeply they were inlined, so a load outside its helper would be done early
//     and occupy a register, of which there are too few.
//   - They do no scalar float arithmetic. On amd64, mixing it with vectors can
//     cost a hundred cycles each time.
type vector struct{ plain }

// The array types are longer than the memory behind them. The shapes checked by
// the exported functions, and the slack, keep every access within a slice.
type (
	vecs    [16]vec
	numbers = [1 << 32]float32 // any uint32 is a valid index
)

// at returns the address of s[i] as a pointer to T, with no bounds check.
//
//go:nocheckptr
func at[T, E any](s []E, i int) *T {
	var e E
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), i*int(unsafe.Sizeof(e))))
}

// masks is `lanes` words of ones followed by as many of zeros.
var masks = func() (m [2 * lanes]uint32) {
	for i := range lanes {
		m[i] = 1<<32 - 1
	}
	return m
}()

// firstLanes returns a mask for keep that covers n lanes, or as many as there are.
func firstLanes(n int) uvec { return *at[uvec](masks[:], lanes-max(0, min(n, lanes))) }

// keep returns v with zeros outside the mask.
func keep(v vec, mask uvec) vec { return v.ToBits().And(mask).BitsToFloat32() }

// loadPair returns y[j] and y[j+1], with zeros after the first cols numbers of y.
func loadPair(y *vecs, j, cols int) (vec, vec) {
	return keep(y[j], firstLanes(cols-j*lanes)), keep(y[j+1], firstLanes(cols-(j+1)*lanes))
}

// from returns row i as vectors, beginning at column col.
func (m *Matrix) from(i, col int) *vecs { return at[vecs](m.Data, m.start(i)+col) }
