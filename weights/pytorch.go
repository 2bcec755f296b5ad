package weights

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
)

// paddedConv is the Python for a strided "same" convolution with an even filter,
// whose border is lopsided. A padding module before it would renumber the tensors.
const paddedConv = `class PaddedConv2d(nn.Conv2d):  # with one more row of zeros below, and one more column on the right
    def forward(self, x):
        return super().forward(nn.functional.pad(x, (0, 1, 0, 1)))

`

// PyTorch returns Python that builds a network's twin, loads a model file into
// it, and defines a function predict that gives the same outputs. It lists any classes.
func PyTorch(a nn.Architecture, file string) (string, error) {
	plan, err := a.Plan()
	if err != nil {
		return "", err
	}
	var modules []string
	classes, flat := "", false
	for _, s := range plan {
		if s.Kind == nn.Dense && !flat {
			modules, flat = append(modules, "nn.Flatten()"), true
		}
		class := "nn." + s.Kind.Description().PyTorch
		if flat && s.Kind == nn.BatchNorm {
			class = "nn.BatchNorm1d"
		}
		if before, after := s.Padding(); before != after && s.Step() > 1 {
			class, classes = "PaddedConv2d", paddedConv
		}
		modules = append(modules, class+"("+strings.Join(arguments(s), ", ")+")")
	}
	return fmt.Sprintf(`from safetensors.torch import load_file
from torch import nn

%snet = nn.Sequential(
    %s,
).eval()
net.load_state_dict(load_file(%q), strict=True)

%s%s
`, classes, strings.Join(modules, ",\n    "), file, classList(a.Classes), predictFunction(a)), nil
}

// classList names the outputs. Python reads the escapes in a quoted Go string as Go does.
func classList(names []string) string {
	if names == nil {
		return ""
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return "classes = [" + strings.Join(quoted, ", ") + "]  # one for each output\n\n"
}

// arguments returns those of a layer's module, from the fields that the layer uses.
func arguments(s nn.Stage) (list []string) {
	add := func(format string, value any) { list = append(list, fmt.Sprintf(format, value)) }
	uses := s.Kind.Uses
	switch {
	case s.Kind == nn.Dense:
		add("%d", s.In.Size())
	case s.Parameters > 0:
		add("%d", s.In.Channels)
	}
	if uses(nn.UnitsField) {
		add("%d", s.Units)
	}
	if uses(nn.WindowField) {
		add("%d", s.Window)
	}
	if uses(nn.StrideField) && s.Stride != 0 {
		add("stride=%d", s.Stride)
	}
	if before, _ := s.Padding(); uses(nn.SameField) && s.Same {
		if s.Step() == 1 {
			add("padding=%q", "same")
		} else { // PyTorch has no "same" with a stride
			add("padding=%d", before)
		}
	}
	if uses(nn.RateField) {
		add("%g", s.Rate)
	}
	if uses(nn.SlopeField) {
		add("%g", s.Slope)
	}
	return list
}

// predictFunction takes pixels, unless the input is a vector that needs no scaling.
func predictFunction(a nn.Architecture) string {
	in, activation := a.Input, ".sigmoid()"
	switch a.Loss {
	case nn.CrossEntropy:
		activation = ".softmax(1)"
	case nn.Squared:
		activation = ""
	}
	reshape := fmt.Sprintf("reshape(-1, %d, %d, %d)", in.Channels, in.Height, in.Width)
	if scale, shift := a.Scaling.Line(); in == nn.Vector(in.Size()) && scale == 1 && shift == 0 {
		return fmt.Sprintf("def predict(x):\n    return net(x.%s)%s", reshape, activation)
	}
	x := "pixels." + reshape + " / 255"
	if a.Scaling.Invert {
		x = "1 - " + x
	}
	if deviation := cmp.Or(a.Scaling.Deviation, 1); a.Scaling.Mean != 0 || deviation != 1 {
		x = fmt.Sprintf("(%s - %g) / %g", x, a.Scaling.Mean, deviation)
	}
	const heading = "def predict(pixels):  # a tensor of values from 0 (background) to 255"
	return fmt.Sprintf("%s\n    return net(%s)%s", heading, x, activation)
}
