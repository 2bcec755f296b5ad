package keras

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// maxNesting is how deep models may lie within models.
const maxNesting = 8

// layer is one of a model's layers, which may itself be a model.
type layer struct {
	object      // its settings
	class, name string
	ordinal     int    // how many layers of its class come before it in its model
	model       *layer // the nested model that it is in, or nil
}

func (l layer) blame(err error) error {
	return fault.New("in-keras-layer", "layer %.60q (%.40s): %w", l.name, l.class, err)
}

func (l layer) depth() int {
	if l.model == nil {
		return 1
	}
	return 1 + l.model.depth()
}

func isModel(class string) bool {
	return class == "Sequential" || class == "Functional" || class == "Model"
}

var errBranch = fault.New("keras-branch", "the model branches or joins here, and Inkling opens only a chain of layers")

// listLayers returns a model's layers from input to output, with those of nested models in their places.
func listLayers(model object, within *layer) ([]layer, error) {
	class, config := model.text("class_name"), asObject(model["config"])
	if class == "" {
		return nil, fault.New("keras-no-class", "the model's description of its layers is damaged: it has no class_name")
	}
	if !isModel(class) {
		return nil, fault.New("keras-subclass",
			"the model's class is %.40q, whose layers are in Python code: only Sequential and Functional models open", class)
	}
	entries, ok := model["config"].([]any) // as before Keras 2.2.3
	if !ok {
		entries, _ = config["layers"].([]any)
	}
	var layers []layer
	var last layer
	ordinals := map[string]int{}
	for i, value := range entries {
		entry := asObject(value)
		l := layer{object: asObject(entry["config"]), class: entry.text("class_name"), model: within}
		l.name, l.ordinal = cmp.Or(entry.text("name"), l.text("name")), ordinals[l.class]
		ordinals[l.class]++
		if class != "Sequential" && i > 0 && !refersOnlyTo(last, entry["inbound_nodes"]) {
			return nil, l.blame(errBranch)
		}
		last = l
		switch {
		case !isModel(l.class):
			layers = append(layers, l)
		case l.depth() > maxNesting:
			return nil, l.blame(errUnsupported)
		default:
			inner, err := listLayers(entry, &l)
			if err != nil {
				return nil, err
			}
			layers = append(layers, inner...)
		}
	}
	if class != "Sequential" && !refersOnlyTo(last, config["output_layers"]) {
		return nil, last.blame(errBranch)
	}
	return layers, nil
}

func refersOnlyTo(l layer, value any) bool {
	return slices.Equal(appendReferences(nil, value), []string{l.name})
}

// appendReferences adds the layers whose outputs a value mentions. In every version of
// Keras, a reference is a list that begins with the layer's name and two numbers.
func appendReferences(names []string, value any) []string {
	switch v := value.(type) {
	case map[string]any:
		for _, item := range v {
			names = appendReferences(names, item)
		}
	case []any:
		if len(v) >= 3 {
			name, named := v[0].(string)
			if _, numbered := v[1].(float64); named && numbered {
				names = append(names, name)
			}
		}
		for _, item := range v {
			names = appendReferences(names, item)
		}
	}
	return names
}

// inputDims returns the shape of one example. Where the model leaves that open, it is a digit's.
func inputDims(model object, layers []layer) []int {
	var first layer
	if len(layers) > 0 {
		first = layers[0]
	}
	for _, shape := range [][]int{
		first.sizes("batch_shape", "batch_input_shape"),
		asObject(model["config"]).sizes("build_input_shape"),
		asObject(model["build_config"]).sizes("input_shape"),
	} {
		if len(shape) > 1 && !slices.Contains(shape[1:], -1) {
			return shape[1:]
		}
	}
	if first.class == "InputLayer" && len(layers) > 1 {
		first = layers[1]
	}
	if first.class == "Dense" {
		return []int{digit.Pixels}
	}
	return dimsOf(digit.Shape, false)
}

// dimsOf returns an image's shape as Keras has it.
func dimsOf(s nn.Shape, channelsFirst bool) []int {
	if channelsFirst {
		return []int{s.Channels, s.Height, s.Width}
	}
	return []int{s.Height, s.Width, s.Channels}
}
