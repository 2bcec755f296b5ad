package keras

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// dense works along the last dimension. On an image, that makes it a 1×1 convolution. On any
// other input that is not flat, it is a wider dense layer with a copy of the kernel for each row.
func (c *chain) dense(l layer) error {
	sizes, inputs := l.sizes("units", "output_dim"), c.dims[len(c.dims)-1]
	if len(sizes) != 1 {
		return l.refuse("units")
	}
	units, rows := sizes[0], c.shape.Size()/inputs
	t, err := c.load(l, []int{inputs, units}, optional(l.enabled("use_bias", "bias"), units))
	if err != nil {
		return err
	}
	kernel, bias := t[0], t[1].orConstant(0)
	switch {
	case rows == 1:
		err = c.addDense(units, kernel, bias)
	case c.isImage(false):
		transposed := func(i int) float32 { return kernel(i%inputs*units + i/inputs) }
		err = c.add(nn.Layer{Kind: nn.Conv, Units: units, Window: 1}, transposed, bias)
	default:
		repeated := func(i int) float32 { return bias(i % units) }
		err = c.addDense(rows*units, blockDiagonal(kernel, inputs, units, rows), repeated)
	}
	if err != nil {
		return err
	}
	c.dims, c.channelsFirst = append(slices.Clone(c.dims[:len(c.dims)-1]), units), false
	return c.activation(l)
}

// blockDiagonal returns a matrix of zeros with copies of an inputs×units kernel along its diagonal.
func blockDiagonal(kernel numbers, inputs, units, copies int) numbers {
	return func(i int) float32 {
		input, unit := i/(copies*units), i%(copies*units)
		if input/inputs != unit/units {
			return 0
		}
		return kernel(input%inputs*units + unit%units)
	}
}

// addDense takes Keras's kernel, which is [input][unit], and gives package nn [unit][channel][pixel].
func (c *chain) addDense(units int, kernel, bias numbers) error {
	inputs, channels, channelsFirst := c.shape.Size(), c.shape.Channels, c.channelsFirst
	pixels := inputs / channels
	if c.affine != nil {
		kernel, bias = c.affine.fold(inputs, units, kernel, bias)
		c.affine = nil
	}
	reordered := func(i int) float32 {
		unit, input := i/inputs, i%inputs
		if !channelsFirst {
			input = input%pixels*channels + input/pixels
		}
		return kernel(input*units + unit)
	}
	return c.add(nn.Layer{Kind: nn.Dense, Units: units}, reordered, bias)
}
