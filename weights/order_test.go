package weights

import (
	"strings"
	"testing"
)

func TestModulesAreOrderedAsAnImagePassesThem(t *testing.T) {
	type listed struct {
		name  string
		shape []int
	}
	dense := func(name string, outputs, inputs int) listed { return listed{name + ".weight", []int{outputs, inputs}} }
	conv := func(name string, outputs, inputs int) listed {
		return listed{name + ".weight", []int{outputs, inputs, 3, 3}}
	}
	norm := func(name string, channels int) listed { return listed{name + ".running_mean", []int{channels}} }
	for want, modules := range map[string][]listed{
		"input hidden output": {dense("hidden", 8, 8), dense("output", 10, 8), dense("input", 8, 784)},
		"f.0 f.1 c.0 c.1 c.3": {dense("c.0", 4, 9), norm("c.1", 4), dense("c.3", 10, 4), conv("f.0", 4, 1), norm("f.1", 4)},
		"c1 a c2 b":           {conv("c1", 4, 1), conv("c2", 4, 4), norm("a", 4), norm("b", 4)},
		"conv1 conv2 bn2":     {norm("bn2", 4), conv("conv1", 4, 1), conv("conv2", 4, 4)},
		"0 2 3 5":             {conv("0", 4, 1), conv("2", 4, 4), norm("3", 4), conv("5", 4, 4)},
		"first c":             {conv("c", 4, 1), norm("first", 1)},
	} {
		var tensors []Tensor
		for _, m := range modules {
			tensors = append(tensors, Tensor{m.name, m.shape, func() ([]float32, error) { return nil, nil }})
		}
		d, err := NewStateDict(tensors)
		var names []string
		for _, m := range d {
			names = append(names, m.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}
