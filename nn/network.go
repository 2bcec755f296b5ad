package nn

import (
	"fmt"
	"slices"
	"sync"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Network is a chain of layers with their weights.
//
// Any number of goroutines may use it at once to predict, trace, assess or copy.
// What changes it must have it alone: training, [Network.Backpropagate], and
// setting weights. To predict while it trains, give the others a [Network.Clone].
type Network struct {
	architecture Architecture
	plan         Plan
	operations   []operation
	params       []*Param

	// Layer i turns values[i] into values[i+1]. The last of them is z, which the
	// loss turns into the outputs.
	values    [][]float32
	outputs   []float32
	gradients [2][]float32 // see gradientOf

	// These pass between Backpropagate and an Updater.
	holdsGradients bool   // the parameters have gradients that no step has used
	batchErr       error  // why those must not be used
	updates        uint64 // steps so far, which seeds dropout

	interrupt *kernel.Interrupt // see interrupt.go

	pool    replicaPool // for predictions
	tracing sync.Mutex  // held by Trace.Backward
}

// Kernels names the instructions that do the arithmetic: "wasm simd128",
// "amd64 avx2", "arm64 simd128" or "plain". Vectors need Go 1.27 with
// GOEXPERIMENT=simd, and are many times faster.
func Kernels() string { return kernel.Name() }

// New builds a network whose weights are all zero. Give it some with
// [Network.Randomize] or [Param.SetValues].
func New(a Architecture) (*Network, error) {
	plan, err := a.Plan()
	if err != nil {
		return nil, err
	}
	a.Layers = slices.Clone(a.Layers)
	return build(a, plan, nil), nil
}

// build makes a network whose parameters share the values of shared, if that is not nil.
func build(a Architecture, plan Plan, shared []*Param) *Network {
	n := &Network{architecture: a, plan: plan, values: make([][]float32, len(plan)+1), interrupt: new(kernel.Interrupt)}
	flatten := slices.IndexFunc(plan, func(s Stage) bool { return s.Kind == Dense })
	for i, stage := range plan {
		s := &builder{Stage: stage, network: n, shared: shared, layer: i, module: i}
		if i >= flatten {
			s.module++
		}
		k, _ := stage.Kind.lookUp() // Plan has checked it
		n.operations = append(n.operations, s.interruptible(k.build(stage.Layer, s)))
	}
	n.acceptPixels()
	n.poolEarly()
	return n
}

// Clone returns a network with its own copy of the weights.
func (n *Network) Clone() *Network {
	clone := build(n.architecture, n.plan, nil)
	for i, p := range clone.params {
		copy(p.value.Data, n.params[i].value.Data)
	}
	return clone
}

// Tail returns the network that begins at one of n's layers. It shares their
// weights, so training it changes n.
func (n *Network) Tail(layer int, loss Loss) *Network {
	a := Architecture{Input: n.plan[layer].In, Layers: n.architecture.Layers[layer:], Loss: loss}
	first := slices.IndexFunc(n.params, func(p *Param) bool { return p.Layer >= layer })
	return build(a, n.plan[layer:], n.params[first:])
}

// Architecture returns what the network was built from. Do not change its Layers.
func (n *Network) Architecture() Architecture { return n.architecture }

// Plan returns the network's layers with their shapes. Do not change it.
func (n *Network) Plan() Plan { return n.plan }

// Params returns the network's tensors, layer by layer.
func (n *Network) Params() []*Param { return n.params }

// Param returns the tensor that has this role in this layer, or nil.
func (n *Network) Param(layer int, role Role) *Param {
	for _, p := range n.params {
		if p.Layer == layer && p.Role == role {
			return p
		}
	}
	return nil
}

// Finite reports whether every weight is a finite number.
func (n *Network) Finite() bool {
	for _, p := range n.params {
		for _, v := range p.value.Data {
			if v*0 != 0 { // true only for infinity and NaN, which times 0 are NaN
				return false
			}
		}
	}
	return true
}

// count returns how many examples there are in so many input values.
func (n *Network) count(values int) int {
	size := n.architecture.Input.Size()
	if values%size != 0 {
		panic(fmt.Sprintf("nn: %d values are not a whole number of %d-value inputs", values, size))
	}
	return values / size
}
