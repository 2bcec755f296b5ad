package keras

import (
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/hdf5"
)

// IsHDF5 reports whether a file begins as a .h5 does.
func IsHDF5(file []byte) bool { return hdf5.Is(file) }

// DecodeHDF5 opens a .h5 file. The config is an attribute, and each layer has a group in
// "model_weights", whose attribute "weight_names" lists its datasets.
func DecodeHDF5(file []byte) (*nn.Network, error) {
	if len(file) > weights.MaxFileSize {
		return nil, weights.ErrTooLarge
	}
	root, err := hdf5.Open(file)
	if err != nil {
		return nil, err
	}
	config, err := root.Strings("model_config")
	if err != nil {
		return nil, err
	}
	if len(config) == 0 {
		return nil, errNoLayers
	}
	var model object
	if err := parse([]byte(config[0]), &model); err != nil {
		return nil, err
	}
	groups, err := root.Find("model_weights")
	if err != nil {
		return nil, err
	}
	backend, err := groups.Strings("backend")
	if err != nil {
		return nil, err
	}
	return decode(model, store{
		tensors: func(l layer) ([]tensor, error) { return namedTensors(groups, l) },
		flipped: slices.Contains(backend, "theano"),
	})
}

// namedTensors finds a layer's tensors in a .h5. The layers of a nested model share its group.
func namedTensors(groups *hdf5.Object, l layer) ([]tensor, error) {
	outermost := l
	for outermost.model != nil {
		outermost = *outermost.model
	}
	group, err := groups.Find(outermost.name)
	if err != nil {
		return nil, err
	}
	names, err := group.Strings("weight_names")
	if err != nil {
		return nil, err
	}
	if l.model != nil {
		names = slices.DeleteFunc(names, func(name string) bool { return !l.owns(name) })
	}
	return l.datasets(group, names)
}

// owns reports whether a name such as "sequential/dense/kernel:0" is that of one of the layer's tensors.
func (l layer) owns(name string) bool { return strings.HasSuffix("/"+path.Dir(name), "/"+l.name) }

func (l layer) datasets(group *hdf5.Object, names []string) ([]tensor, error) {
	if l.class == "Normalization" { // whose third is an integer: how many examples it has seen
		names = names[:min(len(names), 2)]
	}
	var tensors []tensor
	for _, name := range names {
		member, err := group.Find(name)
		if err != nil {
			return nil, err
		}
		d, err := member.Dataset()
		if err != nil {
			return nil, err
		}
		tensors = append(tensors, tensor{d.Shape, d.At})
	}
	return tensors, nil
}
