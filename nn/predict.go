package nn

import "sync"

// Predict returns the outputs, after softmax or sigmoid, for a batch of inputs.
// It panics unless x holds a whole number of them.
func (n *Network) Predict(x []float32) []float32 {
	return n.predict(n.count(len(x)), func(input []float32, from int) { copy(input, x[from:]) })
}

// PredictPixels is [Network.Predict] for pixels from 0 to 255, which it scales
// as the architecture says.
func (n *Network) PredictPixels(pixels []byte) []float32 {
	return n.predict(n.count(len(pixels)), func(input []float32, from int) { n.architecture.Scaling.Apply(input, pixels[from:]) })
}

// predict shares count examples among the cores. fill sets an input to the
// batch's values from an index onward.
func (n *Network) predict(count int, fill func(input []float32, from int)) []float32 {
	inputs, outputs, chunk := n.architecture.Input.Size(), n.plan.Outputs(), n.chunk()
	result := make([]float32, count*outputs)
	run := func(net *Network, from, to int) {
		for i := from; i < to; i += chunk {
			fill(net.input(min(chunk, to-i)), i*inputs)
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
