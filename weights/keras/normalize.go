package keras

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// The layers here all compute y = x·scale + shift, once they have been trained.

// affine is such a layer that package nn has no match for, since its numbers are not one for each channel.
// They repeat along the flattened input, every period numbers.
type affine struct {
	from   layer
	period int
	line   func(i int) (scale, shift float64)
}

// fold returns the kernel and bias of a dense layer that also does the affine layer's work before its own:
//
//	(x·scale + shift)·w + b = x·(scale·w) + (shift·w + b)
func (a *affine) fold(inputs, units int, kernel, bias numbers) (numbers, numbers) {
	scaled := func(i int) float32 {
		scale, _ := a.line(i / units % a.period)
		return float32(scale * float64(kernel(i)))
	}
	shifted := func(unit int) float32 {
		sum := float64(bias(unit))
		for input := range inputs {
			_, shift := a.line(input % a.period)
			sum += shift * float64(kernel(input*units+unit))
		}
		return float32(sum)
	}
	return scaled, shifted
}

// addAffine makes the layer part of the input's scaling if it can, and otherwise keeps it for the next Dense.
func (c *chain) addAffine(a affine) error {
	switch {
	case c.ended || c.border != nil || c.affine != nil:
		return errNeeds("Dense")
	case a.period > 1 || len(c.layers) > 0:
		c.affine = &a
		return nil
	}
	scale, shift := a.line(0)
	if c.scale, c.shift = c.scale*scale, c.shift*scale+shift; c.scale == 0 || c.scale*0+c.shift*0 != 0 {
		return fault.New("keras-scaling", "it must multiply by one finite number other than 0, and add one")
	}
	return nil
}

func (c *chain) rescaling(l layer) error {
	scale, offset := l.number(1, "scale"), l.number(0, "offset")
	if math.IsNaN(scale) {
		return l.refuse("scale")
	}
	return c.addAffine(affine{l, 1, func(int) (float64, float64) { return scale, offset }})
}

// axis returns a layer's axis as an index in dims, which lack the batch. It is negative if there is no such index.
func (c *chain) axis(l layer) int {
	switch axis := l.number(-1, "axis"); {
	case axis < 0 && axis >= -float64(len(c.dims)):
		return int(axis) + len(c.dims)
	case axis > 0 && axis <= float64(len(c.dims)):
		return int(axis) - 1
	}
	return -1
}

// normalization subtracts a mean and divides by a deviation, for the whole input or along its last axis.
func (c *chain) normalization(l layer) error {
	const leastDeviation = 1e-7
	period := 1
	if l.value("axis") != nil && len(l.sizes("axis")) > 0 {
		if period = c.dims[len(c.dims)-1]; c.axis(l) != len(c.dims)-1 {
			return l.refuse("axis")
		}
	}
	if l.value("invert") == true {
		return l.refuse("invert")
	}
	mean, variance := flatten(l.value("mean")), flatten(l.value("variance"))
	if l.value("mean") == nil { // they were measured, and are among the weights
		t, err := c.tensors(l)
		if err != nil {
			return err
		}
		if len(t) < 2 || product(t[0].shape) != period || product(t[1].shape) != period {
			return l.refuse("mean")
		}
		mean, variance = t[0].at.list(period), t[1].at.list(period)
	}
	if len(mean) != len(variance) || len(mean) != 1 && len(mean) != period {
		return l.refuse("mean")
	}
	return c.addAffine(affine{l, len(mean), func(i int) (scale, shift float64) {
		scale = 1 / max(math.Sqrt(variance[i]), leastDeviation)
		return scale, -mean[i] * scale
	}})
}

func (n numbers) list(count int) []float64 {
	list := make([]float64, count)
	for i := range list {
		list[i] = float64(n(i))
	}
	return list
}

// batchNorm computes gamma·(x − mean) / √(variance + epsilon) + beta along one axis.
func (c *chain) batchNorm(l layer) error {
	const ourEpsilon = 1e-5 // package nn's
	axis, epsilon := c.axis(l), l.number(1e-3, "epsilon")
	if axis < 0 {
		return l.refuse("axis")
	}
	if l.number(0, "mode") != 0 { // Keras 1 could also predict with the statistics of a batch
		return l.refuse("mode")
	}
	n := c.dims[axis]
	t, err := c.load(l, optional(l.enabled("scale"), n), optional(l.enabled("center"), n), []int{n}, []int{n})
	if err != nil {
		return err
	}
	gamma, beta, mean, variance := t[0].orConstant(1), t[1].orConstant(0), t[2], t[3]
	line := func(i int) (scale, shift float64) {
		scale = float64(gamma(i)) / math.Sqrt(float64(variance(i))+epsilon)
		return scale, float64(beta(i)) - scale*float64(mean(i))
	}
	gain := func(i int) float32 { // which makes up for the other epsilon
		scale, _ := line(i)
		return float32(scale * math.Sqrt(float64(variance(i))+ourEpsilon))
	}
	first, last := axis == 0, axis == len(c.dims)-1
	switch {
	case n == c.shape.Channels && (first && c.ordered(true) || last && c.ordered(false)):
		return c.add(nn.Layer{Kind: nn.BatchNorm}, gain, beta, mean, variance)
	case last:
		return c.addAffine(affine{l, n, line})
	}
	return l.refuse("axis")
}
