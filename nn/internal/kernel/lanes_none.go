//go:build !(goexperiment.simd && go1.27 && (amd64 || arm64 || wasm))

package kernel

// This build has only the plain kernels.
const (
	lanes        = 1
	instructions = ""
)
