package engine

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"unsafe"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/weights"
)

// cachedModels is how many models a worker keeps built. The hub has the files of all.
const cachedModels = 4

// ModelArgs names the model of a request.
type ModelArgs struct {
	Model string `json:"model"`
}

// ModelInfo describes a model.
type ModelInfo struct {
	ID         string  `json:"id"`
	Layers     string  `json:"layers"`
	Loss       string  `json:"loss"`
	Parameters int     `json:"parameters"`
	Outputs    int     `json:"outputs"`
	Mean       float64 `json:"mean"`
	Deviation  float64 `json:"deviation"`
	Invert     bool    `json:"invert"`
}

func infoOf(id string, network *nn.Network) ModelInfo {
	a := network.Architecture()
	return ModelInfo{
		id, a.Layers.String(), string(a.Loss), network.Plan().Parameters(), network.Plan().Outputs(),
		a.Scaling.Mean, cmp.Or(a.Scaling.Deviation, 1), a.Scaling.Invert,
	}
}

// predictor returns a model ready to predict.
func (e *Engine) predictor(id string) (*nn.Network, error) {
	if i := slices.IndexFunc(e.models, func(m cachedModel) bool { return m.id == id }); i >= 0 {
		return e.remember(id, e.models[i].network), nil
	}
	network, err := Open(e.hub, id)
	if err != nil {
		return nil, err
	}
	return e.remember(id, network.Folded()), nil
}

func (e *Engine) remember(id string, network *nn.Network) *nn.Network {
	others := slices.DeleteFunc(e.models, func(m cachedModel) bool { return m.id == id })
	e.models = slices.Insert(others[:min(len(others), cachedModels-1)], 0, cachedModel{id, network})
	return network
}

// describe replies with a ModelInfo, or with nothing if the file needs importing.
func (e *Engine) describe(args ModelArgs, _ Request) (Reply, error) {
	network, err := Open(e.hub, args.Model)
	if errors.Is(err, weights.ErrNotSafetensors) || errors.Is(err, weights.ErrNoLayers) {
		return Reply{}, nil
	}
	if err != nil {
		return Reply{}, err
	}
	e.remember(args.Model, network.Folded())
	return Reply{Value: infoOf(args.Model, network)}, nil
}

// predict takes rows of pixels, and replies with the outputs as float32 bytes,
// which are valid until the next request.
func (e *Engine) predict(args ModelArgs, r Request) (Reply, error) {
	network, err := e.predictor(args.Model)
	if err != nil {
		return Reply{}, err
	}
	if r.Body.Len()%digit.Pixels != 0 {
		return Reply{}, fmt.Errorf("the pixels end with an image of %d bytes, but each must have %d", r.Body.Len()%digit.Pixels, digit.Pixels)
	}
	e.outputs = e.outputs[:0]
	for r.Body.Len() > 0 {
		pixels := e.pixels[:min(len(e.pixels), r.Body.Len())]
		if _, err := io.ReadFull(r.Body, pixels); err != nil {
			return Reply{}, err
		}
		e.outputs = append(e.outputs, network.PredictPixels(pixels)...)
	}
	return Reply{Bytes: unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(e.outputs))), 4*len(e.outputs))}, nil
}
