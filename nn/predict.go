package nn

import "sync"

// Predict returns the outputs, after softmax or sigmoid, for a batch of inputs.
// It panics unless x holds a whole number of them.
func (n *Network) Predict(x []float32) []float32 {
	return n.predict(n.count(len(x)), func(net *Network, from, to int) { copy(net.input(n.count(to-from)), x[from:to]) })
}

// PredictPixels is [Network.Predict] for pixels from 0 to 255, which it scales
// as the architecture says.
func (n *Network) PredictPixels(pixels []byte) []float32 {
	return n.predict(n.count(len(pixels)), func(net *Network, from, to int) { net.inputPixels(pixels[from:to]) })
}

// predict shares count examples among the cores. fill gives a network the batch's
// values between two indices.
func (n *Network) predict(count int, fill func(net *Network, from, to int)) []float32 {
	inputs, outputs, chunk := n.architecture.Input.Size(), n.plan.Outputs(), n.chunk()
	result := make([]float32, count*outputs)
	run := func(net *Network, from, to int) {
		for i := from; i < to; i += chunk {
			fill(net, i*inputs, min(i+chunk, to)*inputs)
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
