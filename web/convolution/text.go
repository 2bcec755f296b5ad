package convolution

import (
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/words"
)

// number writes a value in few enough figures for a cell.
func number(v float32) string {
	switch size := max(v, -v); {
	case size >= 1000:
		return words.Number("%.0e", v)
	case size >= 100 || v == float32(int(v)):
		return words.Number("%.0f", v)
	case size >= 10:
		return words.Number("%.1f", v)
	default:
		return words.Number("%.2f", v)
	}
}

// title names a map.
func (p *Pipeline) title(m int) string {
	switch {
	case m == inputMap && p.before.Kind == "":
		return tr("Input")
	case m == inputMap:
		return tr("After %s", p.before)
	case m == featureMap:
		return tr("Feature map")
	case p.isSupposed(m) && isPool(p.step(m-1).Layer):
		return tr("If pooled")
	case p.isSupposed(m):
		return tr("If relu followed")
	case isPool(p.step(m - 1).Layer):
		return tr("Pooled")
	default:
		return tr("After %s", p.step(m-1).Kind)
	}
}

// addition is the left side of the equation for a cell of the feature map.
func addition(n inspect.Neuron) string {
	return tr("sum %s + bias %s =", number(n.Sum-n.Bias), number(n.Bias))
}

// equation says what an activation or a pool makes of a cell.
func (p *Pipeline) equation(from, to Cell) string {
	switch kind, result := p.step(from.Map).Kind, number(p.value(to)); kind {
	case nn.Pool:
		return tr("largest = %s", result)
	case nn.AvgPool:
		return tr("mean = %s", result)
	default:
		if len(kind) > len(nn.Relu) {
			kind = "f" // the map's title has room for the name
		}
		return string(kind) + "(" + number(p.value(from)) + ") = " + result
	}
}

// Note says whose filter this is, and which of the steps its network lacks.
func (e *Explorer) Note() string {
	switch {
	case e.Filters() == 0:
		return tr("This network has no convolution over its input, so this filter is hand-made. Choose a weight to change it.")
	case e.ByHand():
		return tr("This filter is hand-made, and no part of the network. Choose a weight to change it.")
	}
	p := e.pipeline
	note := tr("Filter %d of %s.", e.filter(), e.network.Plan()[FirstLayer(e.network.Plan())].Layer)
	if before, after := p.step(0).Padding(); before+after > 0 {
		note += " " + tr("The shaded border is padding: zeros.")
	}
	if p.supposed > 0 {
		note += " " + tr("A dashed frame marks a step that this network does not take here: it goes on to %s.", p.next)
	}
	return note
}

// Describe returns the picture in words.
func (e *Explorer) Describe() string {
	switch {
	case e.Blank():
		return tr("Draw on the pad")
	case e.Playing():
		return tr("The filter is sliding over the input.")
	}
	p := e.pipeline
	path := p.path(e.cursor())
	n := p.neuron(path[0])
	parts := []string{
		tr("Row %d, column %d", path[0].Y, path[0].X),
		addition(n) + " " + number(p.value(path[0])),
	}
	for i, c := range path[1:] {
		parts = append(parts, p.title(c.Map)+": "+p.equation(path[i], c))
	}
	if p.step(0).Window <= 7 { // more numbers than that are of no use to a listener
		parts = append(parts, tr("patch")+": "+list(n.Inputs.Values), tr("filter")+": "+list(n.Weights.Values))
	}
	return strings.Join(parts, "; ")
}

func list(values []float32) string {
	var texts []string
	for _, v := range values {
		texts = append(texts, number(v))
	}
	return strings.Join(texts, ", ")
}
