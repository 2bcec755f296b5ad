package nn

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Network is a chain of layers with their weights. It keeps its working memory
// between calls, so use it from one goroutine at a time.
type Network struct {
	architecture Architecture
	plan         Plan
	operations   []operation
	params       []*Param

	// Layer i turns values[i] into values[i+1]. The last of them is z, which the
	// loss turns into the outputs.
	values    [][]float32
	outputs   []float32
	gradients [2][]float32 // a layer's dx is the next one's dy, so two are enough

	layersDone int // how many layers ran as the batch came in; see inputPixels

	replicas []*Network // for other processor cores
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
	n := &Network{architecture: a, plan: plan, values: make([][]float32, len(plan)+1)}
	flatten := slices.IndexFunc(plan, func(s Stage) bool { return s.Kind == Dense })
	for i, stage := range plan {
		s := &site{Stage: stage, network: n, shared: shared, layer: i, module: i}
		if i >= flatten {
			s.module++
		}
		k, _ := stage.Kind.lookUp() // Plan has checked it
		n.operations = append(n.operations, k.build(stage.Layer, s))
	}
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
			if v*0 != 0 { // infinity and NaN both make NaN
				return false
			}
		}
	}
	return true
}

// Backpropagate runs a batch forward and its errors backward. It returns the
// mean loss, and sets the gradient of that mean in every [Param]. Dropout drops
// the same inputs in every call.
func (n *Network) Backpropagate(x, targets []float32) float64 {
	count := n.count(len(x))
	if len(targets) != count*n.plan.Outputs() {
		panic(fmt.Sprintf("nn: %d targets for %d examples with %d outputs each", len(targets), count, n.plan.Outputs()))
	}
	n.clearGradients()
	copy(n.input(count), x)
	p := &pass{training: true, random: rand.New(rand.NewPCG(0, workerStream))}
	return n.learn(withSlack(targets), 1/float32(count), p) / float64(count)
}

func (n *Network) clearGradients() {
	for _, p := range n.params {
		clear(p.gradient.Data)
	}
}

// count returns how many examples there are in so many input values.
func (n *Network) count(values int) int {
	size := n.architecture.Input.Size()
	if values%size != 0 {
		panic(fmt.Sprintf("nn: %d values are not a whole number of %d-value inputs", values, size))
	}
	return values / size
}

// forward runs the input through every layer, and sets the outputs.
func (n *Network) forward(p *pass) {
	for i := n.layersDone; i < len(n.operations); i++ {
		n.operations[i].forward(n.values[i+1], n.values[i], p)
	}
	n.architecture.Loss.activate(n.outputs, n.values[len(n.plan)], n.plan.Outputs())
}

// learn is backpropagation. It adds weight times each example's gradient to the
// parameters' gradients, and returns the sum of the examples' losses.
func (n *Network) learn(targets []float32, weight float32, p *pass) float64 {
	n.forward(p)

	loss := n.architecture.Loss
	total := loss.total(n.outputs, n.values[len(n.plan)], targets, n.plan.Outputs())

	dy := n.gradientOf(len(n.plan))
	loss.gradient(dy, n.outputs, targets, weight)
	first := n.params[0].Layer // nothing before this layer needs a gradient
	for i := len(n.plan) - 1; i >= first; i-- {
		var dx []float32
		if i > first {
			dx = n.gradientOf(i)
		}
		n.operations[i].backward(dx, dy, n.values[i+1], n.values[i], p)
		dy = dx
	}
	return total
}

// gradientOf returns room for the gradient of values[i].
func (n *Network) gradientOf(i int) []float32 {
	n.gradients[i%2] = kernel.Resize(n.gradients[i%2], len(n.values[i]))
	return n.gradients[i%2]
}

// chunk returns how many examples to take through the layers together: enough to
// reuse each weight often, and few enough that their values stay in the cache.
func (n *Network) chunk() int {
	return min(max(100_000/n.plan.activations(), 8), 128)
}
