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
