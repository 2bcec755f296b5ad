package keras

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
)

// inert lists the classes that pass their input on unchanged, except in training.
var inert = strings.Fields(`InputLayer Identity ActivityRegularization
	SpatialDropout1D SpatialDropout2D AlphaDropout GaussianDropout GaussianNoise
	RandomBrightness RandomContrast RandomElasticTransform RandomErasing RandomFlip RandomGaussianBlur
	RandomHeight RandomInvert RandomPerspective RandomRotation RandomSharpness RandomShear
	RandomTranslation RandomWidth RandomZoom`)

// extend adds what a layer of the model does to the chain.
func (c *chain) extend(l layer) error {
	switch l.class {
	case "Dense":
		return c.dense(l)
	case "Conv2D", "Convolution2D":
		return c.conv(l)
	case "ZeroPadding2D":
		return c.zeroPadding(l)
	case "MaxPooling2D":
		return c.pool(l, nn.Pool)
	case "AveragePooling2D":
		return c.pool(l, nn.AvgPool)
	case "GlobalMaxPooling2D":
		return c.globalPool(l, nn.Pool)
	case "GlobalAveragePooling2D":
		return c.globalPool(l, nn.AvgPool)
	case "BatchNormalization", "BatchNormalizationV1":
		return c.batchNorm(l)
	case "Normalization":
		return c.normalization(l)
	case "Rescaling":
		return c.rescaling(l)
	case "Flatten":
		return c.flatten(l)
	case "Reshape":
		return c.reshape(l)
	case "Dropout":
		return c.dropout(l)
	case "Activation":
		return c.activation(l)
	case "ReLU", "LeakyReLU", "Softmax":
		return c.activationLayer(l)
	}
	if slices.Contains(inert, l.class) {
		return nil
	}
	return errUnsupported
}

// dense works along the last dimension. On an image, that makes it a 1×1 convolution.
func (c *chain) dense(l layer) error {
	sizes, inputs := l.sizes("units", "output_dim"), c.dims[len(c.dims)-1]
	flat := inputs == c.shape.Size()
	if len(sizes) != 1 {
		return l.refuse("units")
	}
	if !flat && !c.isImage(false) {
		return c.errShape()
	}
	units := sizes[0]
	t, err := c.load(l, []int{inputs, units}, optional(l.enabled("use_bias", "bias"), units))
	if err != nil {
		return err
	}
	kernel, bias := t[0], t[1].orConstant(0)
	if flat {
		err = c.addDense(units, kernel, bias)
	} else {
		transposed := func(i int) float32 { return kernel(i%inputs*units + i/inputs) }
		err = c.add(nn.Layer{Kind: nn.Conv, Units: units, Window: 1}, transposed, bias)
	}
	if err != nil {
		return err
	}
	c.dims, c.channelsFirst = append(slices.Clone(c.dims[:len(c.dims)-1]), units), false
	return c.activation(l)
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

// flatten first moves the channels to the end, if it is told that they come first.
func (c *chain) flatten(l layer) error {
	if l.channelsFirst() && len(c.dims) > 1 {
		if !c.isImage(true) || c.affine != nil {
			return c.errShape()
		}
		c.channelsFirst = false
	}
	c.dims = []int{c.shape.Size()}
	return nil
}

// reshape changes no number and no order. One of its dimensions may be -1, for whatever is left.
func (c *chain) reshape(l layer) error {
	dims := l.sizes("target_shape")
	if i := slices.Index(dims, -1); i >= 0 {
		dims[i] = 1
		dims[i] = c.shape.Size() / max(product(dims), 1)
	}
	if len(dims) == 0 || len(dims) > 3 || product(dims) != c.shape.Size() {
		return l.refuse("target_shape")
	}
	c.dims = dims
	return nil
}

// dropout is kept for further training, wherever it is between two layers.
func (c *chain) dropout(l layer) error {
	rate := l.number(0, "rate", "p")
	if rate == 0 || len(c.layers) == 0 || c.ended || c.border != nil {
		return nil
	}
	return c.add(nn.Layer{Kind: nn.Dropout, Rate: rate})
}
