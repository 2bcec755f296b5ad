package weights

import (
	"slices"
	"strings"
	"unicode"

	"github.com/inkling-nn/inkling/nn"
)

// forwardOrder arranges modules as an image passes through them: the convolutions and then the dense
// layers, each followed by its batchnorm. A batchnorm that follows no layer comes first, and any other module last.
func forwardOrder(listed []*Module) (ordered []*Module) {
	normOf := map[*Module]*Module{}
	for _, norm := range ofKind(listed, nn.BatchNorm) {
		if layer := normalizedLayer(listed, norm, normOf); layer != nil {
			normOf[layer] = norm
		} else {
			ordered = append(ordered, norm)
		}
	}
	for _, layer := range slices.Concat(chain(ofKind(listed, nn.Conv)), chain(ofKind(listed, nn.Dense))) {
		if ordered = append(ordered, layer); normOf[layer] != nil {
			ordered = append(ordered, normOf[layer])
		}
	}
	return append(ordered, ofKind(listed, "")...)
}

func ofKind(modules []*Module, kind nn.Kind) []*Module {
	return slices.DeleteFunc(slices.Clone(modules), func(m *Module) bool { return m.Kind() != kind })
}

// chain orders layers so that each takes as many inputs as the one before has outputs. It searches
// depth first, so the listed order stands wherever it can, and also if there is no such order.
func chain(listed []*Module) []*Module {
	steps := 100_000 // many layers of one shape have too many orders to try
	var extend func(done, left []*Module) []*Module
	extend = func(done, left []*Module) []*Module {
		if len(left) == 0 {
			return done
		}
		for i, next := range left {
			if steps--; steps < 0 || len(done) > 0 && next.Shape[1] != done[len(done)-1].Shape[0] {
				continue
			}
			steps -= len(left)
			if whole := extend(append(done, next), slices.Concat(left[:i], left[i+1:])); whole != nil {
				return whole
			}
		}
		return nil
	}
	if whole := extend(nil, listed); whole != nil {
		return whole
	}
	return listed
}

// normalizedLayer returns the layer whose outputs a batchnorm takes, or nil. normOf has the pairs made so far.
func normalizedLayer(listed []*Module, norm *Module, normOf map[*Module]*Module) *Module {
	var free, freeBefore []*Module
	waiting := 0 // batchnorms of this size, from this one on
	for _, m := range listed {
		switch kind := m.Kind(); {
		case m.Shape[0] != norm.Shape[0] || kind == "" || normOf[m] != nil:
		case m == norm:
			waiting, freeBefore = 1, free
		case kind != nn.BatchNorm:
			free = append(free, m)
		case waiting > 0:
			waiting++
		}
	}
	namesake := slices.IndexFunc(free, func(m *Module) bool { return areNamesakes(m.Name, norm.Name) })
	switch {
	case len(free) == 0:
		return nil
	case len(free) <= waiting: // each has one, so they pair up in order
		return free[0]
	case namesake >= 0:
		return free[namesake]
	case len(freeBefore) > 0:
		return freeBefore[len(freeBefore)-1]
	}
	return free[0]
}

// areNamesakes reports whether two names end in the same number, as conv2 and bn2 do.
// The indices in a Sequential, as in features.2, do not count.
func areNamesakes(a, b string) bool {
	stemA, stemB := strings.TrimRightFunc(a, unicode.IsDigit), strings.TrimRightFunc(b, unicode.IsDigit)
	return stemA != a && a[len(stemA):] == b[len(stemB):] && !strings.HasSuffix(stemA, ".")
}
