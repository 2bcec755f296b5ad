package torch

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
)

// These classes add no layer. The first three only run their parts in order.
var noLayer = []string{"Sequential", "DataParallel", "DistributedDataParallel", "Flatten", "Unflatten", "Identity"}

// listLayers sets the model's Convs, Layers, Complete and Loss.
func (model *Model) listLayers(modules []module) error {
	model.Convs = map[string]nn.Layer{}
	model.Complete = !slices.ContainsFunc(modules, func(m module) bool { return m.builtIn() == "" })
	in := digit.Shape
	for i, m := range modules {
		class, last := m.builtIn(), model.Complete && i == len(modules)-1
		if slices.Contains(noLayer, class) || last && (class == "Softmax" || class == "LogSoftmax") {
			continue
		}
		if last && class == "Sigmoid" {
			model.Loss = nn.BinaryCrossEntropy
			continue
		}
		layer, ok := m.layer(in)
		if !ok && (model.Complete || class == "Conv2d") {
			return m.unsupported()
		}
		if !ok || layer.Kind == nn.Dropout && (layer.Rate == 0 || !model.Complete) {
			continue
		}
		if model.Layers = append(model.Layers, layer); layer.Kind == nn.Conv {
			model.Convs[m.name] = layer
		}
		if stage, err := nn.TabLimits.Place(layer, in); err == nil { // whoever uses the layers checks them
			in = stage.Out
		}
	}
	// Where the last layer is not dense, the layers can still be worked out from the weights.
	model.Complete = model.Complete && len(model.Layers) > 0 && model.Layers[len(model.Layers)-1].Kind == nn.Dense
	return nil
}

// layer returns the layer that does what the module does, to an input of this shape.
func (m module) layer(in nn.Shape) (l nn.Layer, ok bool) {
	switch class := m.builtIn(); class {
	case "Linear":
		return nn.Layer{Kind: nn.Dense, Units: m.square("out_features")}, true
	case "Conv2d":
		return m.conv(in)
	case "MaxPool2d":
		return m.pool(nn.Pool, in)
	case "AvgPool2d":
		return m.pool(nn.AvgPool, in)
	case "AdaptiveMaxPool2d":
		return m.adaptivePool(nn.Pool, in)
	case "AdaptiveAvgPool2d":
		return m.adaptivePool(nn.AvgPool, in)
	case "BatchNorm1d", "BatchNorm2d":
		return nn.Layer{Kind: nn.BatchNorm}, true
	case "Dropout", "Dropout1d", "Dropout2d":
		rate, _ := m.attributes.Get("p").(float64)
		return nn.Layer{Kind: nn.Dropout, Rate: rate}, true
	case "LeakyReLU":
		slope, ok := m.attributes.Get("negative_slope").(float64)
		return nn.Layer{Kind: nn.LeakyRelu, Slope: slope}, ok && slope > 0 && slope < 1
	default:
		for _, d := range nn.Kinds() {
			if d.Activation && d.PyTorch == class {
				return nn.Layer{Kind: d.Kind}, m.text("approximate") != "tanh"
			}
		}
		return l, false
	}
}

func (m module) conv(in nn.Shape) (l nn.Layer, ok bool) {
	l = nn.Layer{Kind: nn.Conv, Units: m.square("out_channels"), Window: m.square("kernel_size")}
	l = withStride(l, m.square("stride"))
	switch padding := m.square("padding"); {
	case padding == 0 || m.text("padding") == "valid":
		ok = true
	case m.text("padding") == "same":
		l.Same, ok = true, true
	default:
		// An even filter has one more row of zeros below than above, which matters only if a window reaches it.
		l.Same = true
		before, after := l.Padding()
		ok = padding == before && l.Step() > 0 && (before == after || (in.Height+2*before-l.Window+1)%l.Step() != 0)
	}
	zeros := !l.Same || m.text("padding_mode") == "" || m.text("padding_mode") == "zeros"
	return l, ok && zeros && m.square("dilation") == 1 && m.square("groups") == 1 && min(l.Window, l.Step()) > 0
}

func (m module) pool(kind nn.Kind, in nn.Shape) (l nn.Layer, ok bool) {
	l = withStride(nn.Layer{Kind: kind, Window: m.square("kernel_size")}, m.square("stride"))
	if min(l.Window, l.Step()) < 1 {
		return l, false
	}
	roundsUp, _ := m.attributes.Get("ceil_mode").(bool)
	keepsRemainder := roundsUp && (in.Height-l.Window)%l.Step() != 0
	plain := m.square("padding") == 0 && m.square("dilation") <= 1 && m.attributes.Get("divisor_override") == nil
	return l, plain && !keepsRemainder
}

func (m module) adaptivePool(kind nn.Kind, in nn.Shape) (l nn.Layer, ok bool) {
	side := m.square("output_size")
	if side < 1 || in.Height%side != 0 {
		return l, false
	}
	return nn.Layer{Kind: kind, Window: in.Height / side}, true
}
