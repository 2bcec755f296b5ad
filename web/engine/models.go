package engine

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"unsafe"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// A worker keeps so many models built, and fewer if they are large. The hub has the files of all.
const cachedModels, cachedParameters = 4, 4_000_000

type cachedModel struct {
	id      string
	form    form
	network *nn.Network
}

// form is one of the two ways in which a model can be built.
type form int

const (
	folded  form = iota // which predicts sooner
	asSaved             // with every layer of its file
)

func infoOf(id string, network *nn.Network) protocol.ModelInfo {
	a, plan := network.Architecture(), network.Plan()
	info := protocol.ModelInfo{
		ID: id, Layers: a.Layers.String(), Loss: string(a.Loss), Parameters: plan.Parameters(), Outputs: plan.Outputs(),
		Mean: a.Scaling.Mean, Deviation: cmp.Or(a.Scaling.Deviation, 1), Invert: a.Scaling.Invert,
		Classes: class.Of(network), Framing: a.Framing,
	}
	info.Digest = modelDigest(network, info)
	return info
}

// predictor returns a model ready to predict.
func (e *engine) predictor(id string) (*nn.Network, error) { return e.built(id, folded) }

// built returns a model in one form. Requests take turns, so that two for the same model build it once.
func (e *engine) built(id string, f form) (*nn.Network, error) {
	e.building <- struct{}{}
	defer func() { <-e.building }()
	if i := slices.IndexFunc(e.models, func(m cachedModel) bool { return m.id == id && m.form == f }); i >= 0 {
		return e.remember(id, f, e.models[i].network), nil
	}
	network, err := Open(e.hub, id)
	if err != nil {
		return nil, err
	}
	if f == folded {
		network = network.Folded()
	}
	return e.remember(id, f, network), nil
}

func (e *engine) remember(id string, f form, network *nn.Network) *nn.Network {
	others := slices.DeleteFunc(e.models, func(m cachedModel) bool { return m.id == id && m.form == f })
	e.models = slices.Insert(others[:min(len(others), cachedModels-1)], 0, cachedModel{id, f, network})
	parameters := 0
	for i, m := range e.models {
		if parameters += m.network.Plan().Parameters(); i > 0 && parameters > cachedParameters {
			e.models = slices.Delete(e.models, i, len(e.models))
			break
		}
	}
	return network
}

// describe answers [protocol.DescribeModel].
func (e *engine) describe(args protocol.ModelArgs, _ protocol.Request) (*protocol.ModelInfo, error) {
	network, err := Open(e.hub, args.Model)
	if errors.Is(err, weights.ErrNotSafetensors) || errors.Is(err, weights.ErrNoLayers) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	e.remember(args.Model, folded, network.Folded())
	return new(infoOf(args.Model, network)), nil
}

// predict answers [protocol.Predict]. Its bytes are valid until the next request.
func (e *engine) predict(args protocol.ModelArgs, r protocol.Request) (protocol.None, []byte, error) {
	network, err := e.predictor(args.Model)
	if err != nil {
		return nil, nil, err
	}
	if extra := r.Body.Len() % digit.Pixels; extra != 0 {
		return nil, nil, fault.New("partial-image",
			"the pixels end with an image of %d bytes, but each must have %d", extra, digit.Pixels)
	}
	e.outputs = e.outputs[:0]
	for r.Body.Len() > 0 {
		pixels := e.pixels[:min(len(e.pixels), r.Body.Len())]
		if _, err := io.ReadFull(r.Body, pixels); err != nil {
			return nil, nil, err
		}
		e.outputs = append(e.outputs, network.PredictPixels(pixels)...)
	}
	return nil, BytesOf(e.outputs), nil
}

// BytesOf returns the memory of some numbers, which in WebAssembly is little-endian.
func BytesOf(numbers []float32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(numbers))), 4*len(numbers))
}
