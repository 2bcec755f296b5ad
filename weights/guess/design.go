package guess

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// block is a layer that has weights, and the layers between it and the next. A zero layer stands for none.
type block struct {
	layer  nn.Layer
	inputs int  // channels of a convolution, or numbers of a dense layer
	known  bool // the file gives the convolution's stride and padding

	norm, activation, pool nn.Layer
	order, usualOrder      order
	shrink                 nn.Layer // a last pool, such as a global one, down to the size that the dense layers take
}

// order is that of a block's batchnorm, activation and pool, by their initials.
type order string

// orders has the most usual first.
var orders = []order{"nap", "anp", "apn", "npa", "pna"}

// design is a network's blocks. The first has no layer, and holds what comes before the weights.
type design []block

var relu = nn.Layer{Kind: nn.Relu}

// blocksOf returns the design that has only a state dict's layers, with relu between them.
func blocksOf(d weights.StateDict, clues Clues) (design, error) {
	if len(d) > nn.MaxLayers {
		return nil, fault.New("layer-count", "there are %d layers, but there must be from 1 to %d", len(d), nn.MaxLayers)
	}
	blocks := design{{layer: nn.Layer{Units: digit.Shape.Channels}, order: orders[0]}}
	for i, m := range d {
		previous := &blocks[len(blocks)-1]
		if m.Kind() == "" || slices.Min(m.Shape) < 1 || slices.Max(m.Shape) > nn.MaxParameters {
			return nil, fault.New("module-kind",
				"the weights of %.60q, of shape %v, are not those of a dense layer, a square convolution or a batchnorm",
				m.Name, m.Shape[:min(len(m.Shape), 5)])
		}
		b := block{activation: relu, order: orders[0], usualOrder: orders[0]}
		b.layer = nn.Layer{Kind: m.Kind(), Units: m.Shape[0]}
		follows := m.Shape[min(1, len(m.Shape)-1)] == previous.layer.Units
		switch m.Kind() {
		case nn.BatchNorm:
			follows = follows && previous.norm.Kind == ""
			previous.norm, previous.usualOrder = nn.Layer{Kind: nn.BatchNorm}, orderBy(m)
			previous.order = previous.usualOrder
		case nn.Dense:
			follows = follows || previous.layer.Kind != nn.Dense // what it flattens is still to be worked out
			b.inputs = m.Shape[1]
			blocks = append(blocks, b)
		case nn.Conv:
			b.inputs, b.layer.Window = m.Shape[1], m.Shape[2]
			if given, ok := clues.Convs[m.Name]; ok {
				b.layer.Same, b.layer.Stride, b.known = given.Same, given.Stride, true
			}
			blocks = append(blocks, b)
		}
		if !follows || i == len(d)-1 && m.Kind() == nn.BatchNorm {
			return nil, fault.New("module-not-in-chain",
				"the layer %.60q, of shape %v, does not fit after the others: Inkling opens one chain of layers "+
					"from a grey 28×28 image, without branches such as a ResNet's", m.Name, m.Shape)
		}
	}
	for i := 2; i < len(blocks); i++ {
		if b := &blocks[i]; b.layer.Window == 1 && b.norm.Kind == "" && blocks[i-1].norm.Kind != "" {
			b.activation = nn.Layer{} // a bare 1×1 convolution among normalized ones usually only mixes channels
		}
	}
	last := &blocks[len(blocks)-1]
	last.activation = nn.Layer{}
	if last.layer.Kind == nn.Conv { // which is a dense layer, once its input is pooled to its size
		last.inputs *= last.layer.Window * last.layer.Window
		last.layer = nn.Layer{Kind: nn.Dense, Units: last.layer.Units}
	}
	return blocks, nil
}

// orderBy returns the likely order for a batchnorm. If the means that it measured are all positive, it came after a relu.
func orderBy(norm *weights.Module) order {
	t := norm.Tensors["running_mean"]
	if !slices.Equal(t.Shape, norm.Shape) || t.Shape[0] > nn.MaxUnits {
		return orders[0] // building the network will report it, as it will an error in reading
	}
	if means, _ := t.Read(); len(means) > 3 && slices.Min(means) >= 0 && slices.Max(means) > 0 {
		return "anp"
	}
	return orders[0]
}

func (d design) layers() (all nn.Layers) {
	for _, b := range d {
		order := b.order
		if b.norm.Kind == "" && b.pool.Kind != nn.AvgPool && b.activation.Kind != nn.Gelu {
			order = orders[0] // a rising activation gives the same before a max pool as after it
		}
		all = append(all, b.layer)
		for _, initial := range order {
			all = append(all, map[rune]nn.Layer{'n': b.norm, 'a': b.activation, 'p': b.pool}[initial])
		}
		all = append(all, b.shrink)
	}
	return slices.DeleteFunc(all, func(l nn.Layer) bool { return l.Kind == "" })
}

// with returns a copy of the design in which change has been made to each hidden block that is chosen.
func (d design) with(chosen func(index int) bool, change func(*block)) design {
	d = slices.Clone(d)
	for i := 1; i < len(d)-1; i++ {
		if chosen(i) {
			change(&d[i])
		}
	}
	return d
}

// architecture gives a trial network linear outputs, which are its logits.
func architecture(layers nn.Layers) nn.Architecture {
	return nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.Squared}
}
