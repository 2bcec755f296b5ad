package nn

import (
	"sync"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Predict returns the outputs, after the loss's softmax or sigmoid if it has one,
// for a batch of inputs. It panics unless x holds a whole number of them.
func (n *Network) Predict(x []float32) []float32 {
	outputs, _ := predict(n, &answering, nil, x, n.plan.Outputs(), outputsOf)
	return outputs
}

// PredictPixels is [Network.Predict] for pixels from 0 to 255, which it scales
// as the architecture says.
func (n *Network) PredictPixels(pixels []byte) []float32 {
	outputs, _ := predict(n, &answering, nil, pixels, n.plan.Outputs(), outputsOf)
	return outputs
}

// Features returns what enters a layer, for a batch of pixels.
func (n *Network) Features(pixels []byte, layer int) []float32 {
	if layer == 0 {
		x := make([]float32, len(pixels))
		scale, shift := n.architecture.Scaling.line()
		kernel.Widen(x, pixels, scale, shift)
		return x
	}
	entering := func(net *Network) []float32 { return net.values[layer] }
	x, _ := predict(n, &predicting, nil, pixels, n.plan[layer].In.Size(), entering)
	return x
}

// LayerOutputs returns what leaves a layer, for a batch of inputs. What leaves
// the last is z, before the loss's softmax or sigmoid.
func (n *Network) LayerOutputs(x []float32, layer int) []float32 {
	leaving := func(net *Network) []float32 { return net.values[layer+1] }
	y, _ := predict(n, &predicting, nil, x, n.plan[layer].Out.Size(), leaving)
	return y
}

// Assess returns the outputs for a batch of pixels, and the sum of their losses.
func (n *Network) Assess(pixels []byte, targets []float32) (outputs []float32, loss float64) {
	outputs, loss, _ = n.AssessWhile(nil, pixels, targets)
	return outputs, loss
}

// AssessWhile is [Network.Assess], but calls proceed every few milliseconds.
// If that returns false, it gives up with [ErrInterrupted].
func (n *Network) AssessWhile(
	proceed func() bool, pixels []byte, targets []float32,
) (outputs []float32, loss float64, err error) {
	size := n.plan.Outputs()
	z, err := predict(n, &answering, proceed, pixels, size, func(net *Network) []float32 { return net.values[len(n.plan)] })
	if err != nil {
		return nil, 0, err
	}
	z = withSlack(z)
	outputs = kernel.Floats(len(z))
	n.architecture.Loss.activate(outputs, z, size)
	return outputs, n.architecture.Loss.total(outputs, z, targets, size), nil
}

func outputsOf(n *Network) []float32 { return n.outputs }

// predict shares the examples among the cores, and collects `outputs` numbers for
// each from what take returns. It fails only if proceed returns false.
func predict[T Input](
	n *Network, p *pass, proceed func() bool, x []T, outputs int, take func(*Network) []float32,
) ([]float32, error) {
	count, inputs, chunk := n.count(len(x)), n.architecture.Input.Size(), n.chunk()
	result, feed := make([]float32, count*outputs), feeder[T]()
	run := func(net *Network, from, to int) {
		rows := make([][]T, 0, min(chunk, count))
		for i := from; i < to && net.interrupt.Going(); i += chunk {
			rows := rows[:min(chunk, to-i)]
			for j := range rows {
				rows[j] = x[(i+j)*inputs:][:inputs]
			}
			feed(net, rows)
			net.forward(p)
			copy(result[i*outputs:], take(net))
		}
	}
	first := n.borrow()
	defer n.giveBack(first)
	first.interrupt.Ask(proceed)

	var others sync.WaitGroup
	cores := n.coresFor(count)
	for core := 1; core < cores; core++ {
		others.Go(func() {
			net := n.borrow()
			defer n.giveBack(net)
			net.interrupt.Ask(first.interrupt.Going)
			run(net, count*core/cores, count*(core+1)/cores)
		})
	}
	run(first, 0, count/cores)
	others.Wait()
	if !first.interrupt.Going() {
		return nil, ErrInterrupted
	}
	return result, nil
}
