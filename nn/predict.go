package nn

import "sync"

// Predict returns the outputs, after softmax or sigmoid, for a batch of inputs.
// It panics unless x holds a whole number of them.
func (n *Network) Predict(x []float32) []float32 { return predict(n, x) }

// PredictPixels is [Network.Predict] for pixels from 0 to 255, which it scales
// as the architecture says.
func (n *Network) PredictPixels(pixels []byte) []float32 { return predict(n, pixels) }

// predict shares the examples among the cores.
func predict[T Input](n *Network, x []T) []float32 {
	count, inputs, outputs, chunk := n.count(len(x)), n.architecture.Input.Size(), n.plan.Outputs(), n.chunk()
	result, feed := make([]float32, count*outputs), feeder[T]()
	run := func(net *Network, from, to int) {
		rows := make([][]T, 0, min(chunk, count))
		for i := from; i < to; i += chunk {
			rows := rows[:min(chunk, to-i)]
			for j := range rows {
				rows[j] = x[(i+j)*inputs:][:inputs]
			}
			feed(net, rows)
			net.forward(&predicting)
			copy(result[i*outputs:], net.outputs)
		}
	}
	var others sync.WaitGroup
	cores := n.coresFor(count)
	for core := 1; core < cores; core++ {
		net := n.replica(core)
		others.Go(func() { run(net, count*core/cores, count*(core+1)/cores) })
	}
	run(n, 0, count/cores)
	others.Wait()
	return result
}
