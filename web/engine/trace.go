package engine

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/protocol"
)

// trace answers [protocol.Trace].
func (e *engine) trace(args protocol.ModelArgs, r protocol.Request) ([]protocol.TracedLayer, []byte, error) {
	network, err := e.built(args.Model, asSaved)
	if err != nil {
		return nil, nil, err
	}
	trace, err := traceImage(network, r.Body)
	if err != nil {
		return nil, nil, err
	}

	shape := []int{1, digit.Side, digit.Side}
	layers, values := []protocol.TracedLayer{{Layer: "input", Shape: shape}}, trace.Values[0]
	for i, stage := range network.Plan() {
		if out := stage.Out; stage.Kind == nn.Dense || len(shape) == 1 {
			shape = []int{out.Size()}
		} else {
			shape = []int{out.Channels, out.Height, out.Width}
		}
		layers = append(layers, protocol.TracedLayer{Layer: stage.String(), Shape: shape})
		values = append(values, inspect.PictureOf(stage.Out, trace.Values[i+1]).Values...)
	}
	last := protocol.TracedLayer{Layer: "sigmoid", Shape: shape}
	if network.Architecture().Loss == nn.CrossEntropy {
		last.Layer = "softmax"
	}
	return append(layers, last), BytesOf(append(values, trace.Outputs...)), nil
}

// gradient answers [protocol.Gradient].
func (e *engine) gradient(args protocol.GradientArgs, r protocol.Request) (protocol.None, []byte, error) {
	network, err := e.predictor(args.Model)
	if err != nil {
		return nil, nil, err
	}
	dz := make([]float32, network.Plan().Outputs())
	if args.Output < 0 || args.Output >= len(dz) {
		return nil, nil, fault.New("no-such-output",
			"the index is %d, but the model's outputs are numbered from 0 to %d", args.Output, len(dz)-1)
	}
	trace, err := traceImage(network, r.Body)
	if err != nil {
		return nil, nil, err
	}
	dz[args.Output] = 1
	return nil, BytesOf(trace.PixelGradient(dz)), nil
}

func traceImage(network *nn.Network, body protocol.Body) (nn.Trace, error) {
	pixels, err := protocol.ReadAll(body, nil)
	if err != nil {
		return nn.Trace{}, err
	}
	if len(pixels) != digit.Pixels {
		return nn.Trace{}, fault.New("not-one-image", "there are %d pixels, but one image has %d", len(pixels), digit.Pixels)
	}
	return network.Trace(pixels), nil
}
