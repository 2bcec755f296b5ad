package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// Folded returns a copy of the network that predicts the same with less work.
// Dropout is gone, and so is each batchnorm that follows a dense or conv layer:
// in prediction it is only y = x·scale + shift, which that layer's weights absorb.
func (n *Network) Folded() *Network {
	replica := n.borrow() // whose batchnorms work out their scale and shift
	defer n.giveBack(replica)
	a := n.architecture
	a.Layers = nil
	var source []int                // for each layer kept, its index in n
	absorbs := map[int]*batchNorm{} // by the index in n of the layer that absorbs it
	for i, stage := range n.plan {
		switch {
		case stage.Kind == Dropout:
		case stage.Kind == BatchNorm && i > 0 && n.plan[i-1].Products > 0:
			absorbs[i-1] = replica.operations[i].(*batchNorm)
		default:
			a.Layers, source = append(a.Layers, stage.Layer), append(source, i)
		}
	}
	folded, err := New(a)
	if err != nil {
		panic(err) // the layers that were removed change no shape
	}
	for _, p := range folded.params {
		copy(p.value.Data, n.Param(source[p.Layer], p.Role).value.Data)
		if norm := absorbs[source[p.Layer]]; norm != nil {
			p.absorb(norm)
		}
	}
	return folded
}

// absorb uses (x·w + b)·scale + shift = x·(w·scale) + (b·scale + shift).
func (p *Param) absorb(norm *batchNorm) {
	norm.useRunningAverages()
	scale, shift := norm.affine()
	for i := range p.value.Rows {
		row := p.value.Row(i)
		for unit := range row {
			row[unit] *= scale[unit]
			if p.Role == Bias {
				row[unit] += shift[unit]
			}
		}
	}
}

// A relu and then a max pool give the same as the pool and then the relu, which has fewer numbers
// to bend that way. So a pass that wants only the network's outputs takes them in that order.

// lateRelu is a relu before a max pool. In such a pass it only notes its input.
type lateRelu struct {
	operation
	x []float32
}

// earlyPool is the pool after a lateRelu.
type earlyPool struct {
	operation
	relu *lateRelu
}

// poolEarly finds the pairs of layers that can change places.
func (n *Network) poolEarly() {
	for i, stage := range n.plan[1:] {
		if n.plan[i].Kind == Relu && stage.Kind == Pool {
			relu := &lateRelu{operation: n.operations[i]}
			n.operations[i], n.operations[i+1] = relu, &earlyPool{n.operations[i+1], relu}
		}
	}
}

func (l *lateRelu) forward(y, x []float32, p *pass) {
	if l.x = x; !p.outputsOnly {
		l.operation.forward(y, x, p)
	}
}

func (e *earlyPool) forward(y, x []float32, p *pass) {
	if !p.outputsOnly {
		e.operation.forward(y, x, p)
		return
	}
	e.operation.forward(y, e.relu.x, p)
	kernel.Relu(y, y)
}
