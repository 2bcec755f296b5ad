package nn

import (
	"fmt"
	"math/rand/v2"
)

// Backpropagate runs a batch forward and its errors backward. It returns the
// mean loss, and sets the gradient of that mean in every [Param]. An [Updater]
// can then apply the gradients.
//
// Dropout drops other inputs after each [Updater.Step]. Between two steps it
// drops the same ones, so a gradient can be checked by nudging a weight.
func (n *Network) Backpropagate(x, targets []float32) float64 {
	count, outputs := n.count(len(x)), n.plan.Outputs()
	if len(targets) != count*outputs {
		panic(fmt.Sprintf("nn: %d targets for %d examples with %d outputs each", len(targets), count, outputs))
	}
	n.clearGradients()
	copy(n.input(count), x)
	p := &pass{training: true, random: rand.New(rand.NewPCG(n.updates, workerStream))}
	loss := n.backpropagate(withSlack(targets), 1/float32(count), p) / float64(count)

	n.holdsGradients = true
	if n.batchErr = n.architecture.Loss.checkTargets(targets, outputs); n.batchErr == nil && !finite(loss) {
		n.batchErr = ErrDiverged
	}
	return loss
}

// backpropagate works on the batch that is the network's input. It adds weight times
// each example's gradient to the parameters' gradients, and returns the sum of the losses.
func (n *Network) backpropagate(targets []float32, weight float32, p *pass) float64 {
	n.forward(p)
	if !n.interrupt.Going() {
		return 0
	}

	loss, last := n.architecture.Loss, len(n.plan)
	z, dz := n.values[last], n.gradientOf(last)
	loss.gradient(dz, n.outputs, targets, weight)

	n.backward(dz, p, nil)
	return loss.total(n.outputs, z, targets, n.plan.Outputs())
}

// forward runs the input through every layer, first to last, and sets the outputs.
func (n *Network) forward(p *pass) {
	for i, layer := range n.operations[:len(n.operations)-p.skip] {
		if !n.interrupt.Going() {
			return
		}
		x, y := n.values[i], n.values[i+1]
		layer.forward(y, x, p)
	}
	if z := n.values[len(n.plan)]; p.skip == 0 {
		n.architecture.Loss.activate(n.outputs, z, n.plan.Outputs())
	}
}

// backward is the chain rule. From the last layer to the first, each turns dy, the
// gradient of its output, into dx, that of its input, and adds to the gradients of
// its parameters. One layer's dx is the dy of the layer before it.
//
// If observe is not nil, it is shown each layer's dx, which it must copy to keep.
func (n *Network) backward(dy []float32, p *pass, observe func(layer int, dx []float32)) {
	for i := len(n.operations) - 1; i >= 0 && dy != nil && n.interrupt.Going(); i-- {
		x, y := n.values[i], n.values[i+1]
		var dx []float32 // stays nil if no earlier layer learns, and nobody observes
		if i > n.params[0].Layer || observe != nil {
			dx = n.gradientOf(i)
		}
		p.addBiasGradient(i, dy)
		n.operations[i].backward(dx, dy, y, x, p)
		if observe != nil {
			observe(i, dx)
		}
		dy = dx
	}
}
