package torch

import (
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/torch/pickle"
)

// module is a pickled nn.Module.
type module struct {
	name       string // its path from the root, such as "features.0"
	class      pickle.Global
	attributes *pickle.Dict
}

func asModule(value any) (m module, ok bool) {
	object, ok := value.(*pickle.Object)
	if !ok {
		return m, false
	}
	class := object.Maker
	if persistent, ok := class.(pickle.Persistent); ok { // the legacy format has ("module", class, file, source)
		id, _ := persistent.ID.(*pickle.List)
		class = id.At(1)
	}
	m.class, _ = class.(pickle.Global)
	m.attributes, _ = object.State.(*pickle.Dict)
	return m, m.dict("_modules") != nil && m.dict("_parameters") != nil && m.dict("_buffers") != nil
}

func (m module) dict(attribute string) *pickle.Dict { return asDict(m.attributes.Get(attribute)) }

// holdsWeights tells a network from a loss, which is also a module.
func (m module) holdsWeights() bool {
	return len(m.dict("_modules").Keys)+len(m.dict("_parameters").Keys) > 0
}

// builtIn returns the name of the module's class if that is one of torch.nn's, and otherwise "".
func (m module) builtIn() string {
	if strings.HasPrefix(m.class.Module, "torch.nn.") {
		return m.class.Name
	}
	return ""
}

// These bound a tree of modules, which a damaged file could make endless.
const (
	maxDepth   = 16
	maxEntries = 10_000 // modules, parameters and buffers
)

// flatten returns a module and all that it contains, in the order that they were defined.
func (m module) flatten(depth int, entries *int) ([]module, error) {
	children := m.dict("_modules")
	*entries += len(children.Keys) + len(m.dict("_parameters").Keys) + len(m.dict("_buffers").Keys)
	if depth > maxDepth || *entries > maxEntries {
		return nil, fault.New("torch-too-many-modules", "the PyTorch module has too many parts, or they are nested too deeply")
	}
	all := []module{m}
	for _, key := range children.Keys {
		if child, ok := asModule(children.Get(key)); ok {
			child.name = m.prefix() + key
			inner, err := child.flatten(depth+1, entries)
			if err != nil {
				return nil, err
			}
			all = append(all, inner...)
		}
	}
	return all, nil
}

func (m module) prefix() string { return strings.TrimPrefix(m.name+".", ".") }

// describe fills in what a whole module says about its layers, and returns its tensors.
func (model *Model) describe(root module, s store) (tensors []weights.Tensor, err error) {
	modules, err := root.flatten(0, new(int))
	if err != nil {
		return nil, err
	}
	for _, m := range modules {
		tensors = append(tensors, s.tensors(m.prefix(), m.dict("_parameters"))...)
		for _, t := range s.tensors(m.prefix(), m.dict("_buffers")) {
			if epsilon, ok := m.attributes.Get("eps").(float64); ok && t.Name == m.prefix()+"running_var" {
				t.Read = withEpsilon(t.Read, epsilon)
			}
			tensors = append(tensors, t)
		}
	}
	return tensors, model.listLayers(modules)
}

// withEpsilon changes a batchnorm's variances so that they give the same results with package nn's epsilon.
func withEpsilon(read func() ([]float32, error), epsilon float64) func() ([]float32, error) {
	const usual = 1e-5
	return func() ([]float32, error) {
		if !(epsilon >= 0 && epsilon < 1e6) {
			return nil, errDamaged
		}
		variances, err := read()
		for i, variance := range variances {
			if variance >= 0 { // a negative one stays, to be refused
				variances[i] = max(variance+float32(epsilon-usual), 0)
			}
		}
		return variances, err
	}
}

// square returns an attribute that is one number or two equal ones, and otherwise -1.
func (m module) square(attribute string) int {
	if side, ok := asCount(m.attributes.Get(attribute)); ok {
		return side
	}
	if sides, _ := asCounts(m.attributes.Get(attribute)); len(sides) == 2 && sides[0] == sides[1] {
		return sides[0]
	}
	return -1
}

func (m module) text(attribute string) string {
	text, _ := m.attributes.Get(attribute).(string)
	return text
}

func (m module) unsupported() error {
	return fault.New("torch-layer", "the module %.60q is a %.40s, of a kind or with settings that Inkling has no layer for",
		m.name, m.class.Name)
}

// withStride sets a layer's stride, unless that is its default.
func withStride(l nn.Layer, stride int) nn.Layer {
	if stride != l.Step() {
		l.Stride = stride
	}
	return l
}
