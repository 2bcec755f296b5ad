// Package torch reads what torch.save writes: a state dict, a checkpoint that holds one, or a whole module.
// Nothing in the file is run: its pickle is read as inert data.
package torch

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/torch/pickle"
)

// Model is what a file says about a network that reads 28×28 images. A state dict has only Weights.
type Model struct {
	Weights weights.StateDict

	// Convs has the stride and padding of a whole module's convolutions, by name.
	Convs map[string]nn.Layer

	// Layers is a whole module's parts, in the order that it defines them. Its forward method, which
	// the file does not have, may use them in another order, and use functions as well.
	Layers nn.Layers

	// Complete says that Layers is the whole network, because the module is a Sequential.
	Complete bool

	// Loss is cross-entropy, unless a Sequential ends in a sigmoid.
	Loss nn.Loss
}

// Decode reads a file for which [Is] holds.
func Decode(file []byte) (*Model, error) {
	root, store, err := open(file)
	if err != nil {
		return nil, err
	}
	model, source := &Model{Loss: nn.CrossEntropy}, findModel(root)
	var tensors []weights.Tensor
	switch source := source.(type) {
	case *pickle.Dict:
		tensors = store.tensors("", source)
	case module:
		if tensors, err = model.describe(source, store); err != nil {
			return nil, err
		}
	}
	if model.Weights, err = weights.NewStateDict(tensors); err != nil {
		return nil, err
	}
	if len(model.Weights) == 0 {
		return nil, fault.New("pickle-no-weights",
			"this Python pickle holds no PyTorch module, and no state dict with tensors named like fc1.weight")
	}
	return model, nil
}

// maxVisits bounds a search through a pickle's values, which may contain themselves.
const maxVisits = 200_000

// findModel searches a checkpoint, breadth first, for a module or a state dict. An optimizer's state
// is neither, because none of its tensors is named "weight". It returns nil if there is none.
func findModel(root any) any {
	queue := []any{root}
	for i := 0; i < len(queue); i++ {
		if m, ok := asModule(queue[i]); ok && m.holdsWeights() {
			return m
		}
		room := maxVisits - len(queue)
		if list, ok := queue[i].(*pickle.List); ok {
			containers := list.Items
			if !isContainer(list.At(0)) && !isContainer(list.At(1)) { // a long history of losses would use up the room
				containers = nil
			}
			queue = append(queue, containers[:min(len(containers), room)]...)
		} else if dict := asDict(queue[i]); dict != nil {
			for _, key := range dict.Keys[:min(len(dict.Keys), room)] {
				if strings.HasSuffix("."+key, ".weight") && isLayerWeight(dict.Get(key)) {
					return dict
				}
				queue = append(queue, dict.Get(key))
			}
		}
	}
	return nil
}

func isContainer(value any) bool { return asDict(value) != nil }

// isLayerWeight tells a layer's weight from a vector, such as the weight that a loss has for each class.
func isLayerWeight(value any) bool {
	v, ok := asView(value)
	return ok && len(v.shape) > 1
}

// asDict returns the entries of a dict, or of an object whose class may be a kind of dict, or else nil.
func asDict(value any) *pickle.Dict {
	if object, ok := value.(*pickle.Object); ok {
		return &object.Items
	}
	dict, _ := value.(*pickle.Dict)
	return dict
}

// mayCall approves of what builds tensors, and the containers and plain values that checkpoints keep beside them.
// Not even these are called. Any other call is refused, because such a file could do harm if Python opened it.
func mayCall(function pickle.Global) bool {
	switch library, _, _ := strings.Cut(function.Module, "."); library {
	case "torch":
		return strings.HasPrefix(function.Name, "_rebuild") || strings.HasSuffix(function.Name, "Tensor") ||
			slices.Contains(torchMakers, function.Name)
	case "numpy":
		return slices.Contains([]string{"dtype", "scalar", "_reconstruct", "_frombuffer"}, function.Name)
	case "builtins", "__builtin__":
		return slices.Contains(builtinMakers, function.Name)
	case "collections", "datetime", "pathlib":
		return true
	}
	return slices.Contains([]string{"_codecs.encode", "copyreg._reconstructor", "copy_reg._reconstructor"}, function.String())
}

var (
	torchMakers = []string{
		"Parameter", "Size", "device", "TorchVersion", "_get_layout", "_load_from_bytes", "_get_thnn_function_backend",
	}
	builtinMakers = []string{"set", "frozenset", "list", "dict", "bytes", "bytearray", "range", "slice", "getattr"}
)
