package nn

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Role says what a parameter is for.
type Role int

// The roles of parameters.
const (
	Weight   Role = iota // of a dense or conv layer; the only role that weight decay shrinks
	Bias                 // added to each neuron or channel
	Gain                 // batchnorm's factor for each channel
	Mean                 // batchnorm's running mean, which is measured and not learned
	Variance             // batchnorm's running variance, likewise
)

// roleNames are PyTorch's.
var roleNames = [...]string{Weight: "weight", Bias: "bias", Gain: "weight", Mean: "running_mean", Variance: "running_var"}

// Param is one tensor of a network, with its gradient. Its name, shape and
// order are those of the matching PyTorch nn.Sequential.
type Param struct {
	Name  string // such as "1.weight"
	Shape []int  // such as [outputs, inputs]
	Layer int    // index in the network's Layers
	Role  Role

	// Inside, a tensor is a matrix with a row for each input and a column for each
	// unit, which is the transpose of PyTorch's. A bias is a single row.
	value, gradient kernel.Matrix
	channels        int // of the input, which PyTorch puts first and this package last
}

// Len returns how many numbers the tensor holds.
func (p *Param) Len() int { return p.value.Rows * p.value.Cols }

// Values returns a copy of the tensor.
func (p *Param) Values() []float32 { return p.copyOut(p.value) }

// Gradient returns a copy of the gradient that has built up since the last update.
func (p *Param) Gradient() []float32 {
	if p.gradient.Data == nil {
		return make([]float32, p.Len())
	}
	return p.copyOut(p.gradient)
}

// SetValues replaces the tensor with values, which must hold Len numbers.
func (p *Param) SetValues(values []float32) {
	if len(values) != p.Len() {
		panic(fmt.Sprintf("nn: %s holds %d numbers, not %d", p.Name, p.Len(), len(values)))
	}
	data, rows := p.value.Data, p.rows()
	for unit := range p.value.Cols {
		for i, v := range values[unit*len(rows):][:len(rows)] {
			data[rows[i]+unit] = v
		}
	}
}

func (p *Param) copyOut(m kernel.Matrix) []float32 {
	values, rows := make([]float32, p.Len()), p.rows()
	for unit := range p.value.Cols {
		inputs := values[unit*len(rows):][:len(rows)]
		for i, row := range rows {
			inputs[i] = m.Data[row+unit]
		}
	}
	return values
}

// rows returns where each input's row begins in our matrix, with the inputs in PyTorch's order: channels first.
func (p *Param) rows() []int {
	rows := make([]int, 0, p.value.Rows)
	for channel := range p.channels {
		for pixel := range p.value.Rows / p.channels {
			rows = append(rows, (pixel*p.channels+channel)*p.value.Stride)
		}
	}
	return rows
}

func (p *Param) learned() bool { return p.Role != Mean && p.Role != Variance }

// builder makes the parameters of one layer, and adds them to the network.
type builder struct {
	Stage
	network *Network
	shared  []*Param // if not nil, those whose values to share
	layer   int
	module  int // the layer's index in PyTorch, which counts a Flatten before the first dense
}

// weights returns a parameter with a weight from each input in a patch to each unit.
func (b *builder) weights(shape ...int) *Param {
	return b.add(Weight, b.Patch(), shape)
}

// perChannel returns a parameter with one number for each channel of the output.
func (b *builder) perChannel(role Role) *Param {
	return b.add(role, Vector(1), []int{b.Out.Channels})
}

func (b *builder) add(role Role, in Shape, shape []int) *Param {
	p := &Param{
		Name: fmt.Sprintf("%d.%s", b.module, roleNames[role]), Shape: shape, Layer: b.layer, Role: role,
		channels: in.Channels,
	}
	if b.shared != nil {
		p.value = b.shared[len(b.network.params)].value
	} else {
		p.value = kernel.Padded(in.Size(), shape[0])
		p.reset()
	}
	b.network.params = append(b.network.params, p)
	return p
}

// reset makes the parameter neutral: zeros, or ones for a factor.
func (p *Param) reset() {
	clear(p.value.Data)
	if p.Role == Gain || p.Role == Variance {
		kernel.Repeat(p.value.Row(0), []float32{1})
	}
}
