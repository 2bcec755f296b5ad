package nn

// Batch is a few images on their way through a network. Its numbers are valid until the next batch.
type Batch struct {
	First   int       // the index of its first image
	Values  []float32 // that enter the layer, for one image after another
	Outputs []float32 // nil unless they were asked for
}

// Scan takes images through the network a batch at a time, and shows what enters a layer, numbered as in
// [Trace.Values]. Nothing is kept, so the layer may be wide. Unless outputs are wanted, later layers do not run.
func (n *Network) Scan(pixels []byte, layer int, outputs bool, see func(Batch)) {
	// A relu and a pool may change places, unless the values between them are the ones wanted.
	p := pass{outputsOnly: layer == len(n.plan) || n.plan[layer].Kind != Pool}
	if !outputs {
		p.skip = len(n.plan) - layer
	}
	net := n.borrow()
	defer n.giveBack(net)
	net.interrupt.Ask(nil)
	count, size, feed := n.count(len(pixels)), n.architecture.Input.Size(), feeder[byte]()
	rows := make([][]byte, n.chunk())
	for first := 0; first < count; first += len(rows) {
		rows = rows[:min(len(rows), count-first)]
		for i := range rows {
			rows[i] = pixels[(first+i)*size:][:size]
		}
		feed(net, rows)
		net.forward(&p)
		batch := Batch{First: first, Values: net.values[layer]}
		if layer == 0 { // the first layer may have read the pixels themselves
			batch.Values = n.Features(pixels[first*size:][:len(rows)*size], 0)
		}
		if outputs {
			batch.Outputs = net.outputs
		}
		see(batch)
	}
}
