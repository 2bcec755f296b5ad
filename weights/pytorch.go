package weights

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/inkling-nn/inkling/nn"
)

// PyTorch returns Python that builds a network's twin, loads a model file into
// it, and defines predict(pixels) to give the same outputs.
func PyTorch(a nn.Architecture, file string) (string, error) {
	plan, err := a.Plan()
	if err != nil {
		return "", err
	}
	var modules []string
	flat := false
	for _, s := range plan {
		if s.Kind == nn.Dense && !flat {
			modules, flat = append(modules, "Flatten()"), true
		}
		modules = append(modules, module(s, flat))
	}
	x, activation := "pixels.reshape(-1, 1, 28, 28) / 255", "sigmoid()"
	if a.Scaling.Invert {
		x = "1 - " + x
	}
	if deviation := cmp.Or(a.Scaling.Deviation, 1); a.Scaling.Mean != 0 || deviation != 1 {
		x = fmt.Sprintf("(%s - %g) / %g", x, a.Scaling.Mean, deviation)
	}
	if a.Loss == nn.CrossEntropy {
		activation = "softmax(1)"
	}
	return fmt.Sprintf(`from safetensors.torch import load_file
from torch import nn

net = nn.Sequential(
    nn.%s,
).eval()
net.load_state_dict(load_file(%q), strict=True)

def predict(pixels):  # a tensor of values from 0 (background) to 255
    return net(%s).%s
`, strings.Join(modules, ",\n    nn."), file, x, activation), nil
}

func module(s nn.Stage, flat bool) string {
	switch {
	case s.Kind == nn.Dense:
		return fmt.Sprintf("Linear(%d, %d)", s.In.Size(), s.Units)
	case s.Kind == nn.Conv && s.Same:
		return fmt.Sprintf(`Conv2d(%d, %d, %d, padding="same")`, s.In.Channels, s.Units, s.Window)
	case s.Kind == nn.Conv:
		return fmt.Sprintf("Conv2d(%d, %d, %d)", s.In.Channels, s.Units, s.Window)
	case s.Kind == nn.Pool:
		return fmt.Sprintf("MaxPool2d(%d)", s.Window)
	case s.Kind == nn.Dropout:
		return fmt.Sprintf("Dropout(%g)", s.Rate)
	case s.Kind == nn.BatchNorm && flat:
		return fmt.Sprintf("BatchNorm1d(%d)", s.In.Channels)
	case s.Kind == nn.BatchNorm:
		return fmt.Sprintf("BatchNorm2d(%d)", s.In.Channels)
	}
	return map[nn.Kind]string{nn.Sigmoid: "Sigmoid()", nn.Tanh: "Tanh()", nn.Relu: "ReLU()"}[s.Kind]
}
