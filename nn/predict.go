package nn

import (
	"sync"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Predict returns the outputs, after the loss's softmax or sigmoid if it has one,
// for a batch of inputs. It panics unless x holds a whole number of them.
func (n *Network) Predict(x []float32) []float32 { return predict(n, x, n.plan.Outputs(), outputsOf) }

// PredictPixels is [Network.Predict] for pixels from 0 to 255, which it scales
// as the architecture says.
func (n *Network) PredictPixels(pixels []byte) []float32 {
	return predict(n, pixels, n.plan.Outputs(), outputsOf)
}

// Features returns what enters a layer, for a batch of pixels.
func (n *Network) Features(pixels []byte, layer int) []float32 {
	if layer == 0 {
		x := make([]float32, len(pixels))
		scale, shift := n.architecture.Scaling.line()
		kernel.Widen(x, pixels, scale, shift)
		return x
	}
	return predict(n, pixels, n.plan[layer].In.Size(), func(net *Network) []float32 { return net.values[layer] })
}

// Assess returns the outputs for a batch of pixels, and the sum of their losses.
func (n *Network) Assess(pixels []byte, targets []float32) (outputs []float32, loss float64) {
	size := n.plan.Outputs()
	z := withSlack(predict(n, pixels, size, func(net *Network) []float32 { return net.values[len(n.plan)] }))
	outputs = kernel.Floats(len(z))
	n.architecture.Loss.activate(outputs, z, size)
	return outputs, n.architecture.Loss.total(outputs, z, targets, size)
}

func outputsOf(n *Network) []float32 { return n.outputs }

// predict shares the examples among the cores, and collects `outputs` numbers for
// each from what take returns.
func predict[T Input](n *Network, x []T, outputs int, take func(*Network) []float32) []float32 {
	count, inputs, chunk := n.count(len(x)), n.architecture.Input.Size(), n.chunk()
	result, feed := make([]float32, count*outputs), feeder[T]()
	run := func(from, to int) {
		net := n.borrow()
		defer n.giveBack(net)
		rows := make([][]T, 0, min(chunk, count))
		for i := from; i < to; i += chunk {
			rows := rows[:min(chunk, to-i)]
			for j := range rows {
				rows[j] = x[(i+j)*inputs:][:inputs]
			}
			feed(net, rows)
			net.forward(&predicting)
			copy(result[i*outputs:], take(net))
		}
	}
	var others sync.WaitGroup
	cores := n.coresFor(count)
	for core := 1; core < cores; core++ {
		others.Go(func() { run(count*core/cores, count*(core+1)/cores) })
	}
	run(0, count/cores)
	others.Wait()
	return result
}
