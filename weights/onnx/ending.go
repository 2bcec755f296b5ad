package onnx

import (
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/fault"
)

// A classifier's graph may go on after its scores: to probabilities, to the index of the
// greatest, and to that class's label. None of this is a layer. skl2onnx writes
//
//	Softmax → ZipMap
//	        → ArgMax → ArrayFeatureExtractor → Reshape → Cast

func (c *chain) softmax(n node) error {
	axis, ok := axisIn(n.whole("axis", -1), len(c.dims)+1)
	if _, given := n.attributes["axis"]; !given && len(c.dims) > 1 {
		axis = 1 // which was the default before opset 13
	}
	if !ok || axis == 0 || c.dims[axis-1] != product(c.dims) {
		return fault.New("onnx-softmax-axis", "it must be over the outputs of each image")
	}
	c.softmaxed = true
	return nil
}

// end takes a node that only presents the answer, and reports whether this is one.
func (c *chain) end(n node, at int) bool {
	switch {
	case n.op == "Log": // half of a LogSoftmax, as old exporters write it
		return c.softmaxed
	case n.op == "ArgMax":
		c.decided = true
	case n.op == "ai.onnx.ml.ZipMap":
		c.decided, c.labels = true, n.texts(n.attributes["classlabels_strings"], attributeTexts)
		if c.labels == nil {
			c.labels = spell(n.list("classlabels_int64s"))
		}
	case n.op == "ai.onnx.ml.ArrayFeatureExtractor" && c.decided && at == 1 && n.operand(0) != nil:
		if c.labels = n.operand(0).texts; c.labels == nil {
			c.labels = spell(n.operand(0).ints())
		}
	default:
		return c.decided && views[n.op] != nil
	}
	return true
}

func spell(numbers []int) (names []string) {
	for _, number := range numbers {
		names = append(names, strconv.Itoa(number))
	}
	return names
}

// giveLabels names an architecture's outputs, unless the labels are only their indexes.
func (c *chain) giveLabels(a *nn.Architecture) error {
	if c.labels == nil || slices.Equal(c.labels, class.Numbered(len(c.labels)).List()) {
		return nil
	}
	classes, err := class.New(c.labels...)
	if err != nil {
		return err
	}
	classes.Give(a)
	return classes.CheckOutputs(c.shape().Size())
}
