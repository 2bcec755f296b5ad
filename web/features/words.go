package features

import (
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/words"
)

// number writes three figures, or two decimals if it is small.
func number(v float32) string {
	switch size := max(v, -v); {
	case size >= 99.95:
		return words.Number("%.3g", v)
	case size >= 9.995:
		return words.Number("%.1f", v)
	default:
		return words.Number("%.2f", v)
	}
}

// Name returns what a unit is called.
func (g *Gallery) Name(unit int) string {
	switch classes := class.Of(g.Network); {
	case g.isOutput() && classes.Len() == len(g.Top):
		return tr("The output for %s", words.AClass(classes.Name(unit)))
	case g.isOutput():
		return tr("Output %d", unit)
	case g.stage().Kind == nn.Conv:
		return tr("Filter %d", unit)
	default:
		return tr("Neuron %d", unit)
	}
}

// Count returns how many units the layer has, as in "48 filters".
func (g *Gallery) Count() string {
	switch {
	case g.isOutput():
		return words.Plural(len(g.Top), "%s output", "%s outputs")
	case g.stage().Kind == nn.Conv:
		return words.Plural(len(g.Top), "%s filter", "%s filters")
	default:
		return words.Plural(len(g.Top), "%s neuron", "%s neurons")
	}
}

// showsSums reports whether activations would not explain the order of a unit's hits.
// A softmax depends on the other outputs too.
func (g *Gallery) showsSums(unit int) bool { return g.isOutput() || g.Dead(unit) || g.Saturated(unit) }

// amount returns the number that is shown for a sum.
func (g *Gallery) amount(unit int, sum float32) float32 {
	if g.showsSums(unit) {
		return sum
	}
	return g.Activate(sum)
}

// note says what the numbers under a unit's images are.
func (g *Gallery) note(unit int) string {
	switch {
	case g.Images.Len() == 0:
		return ""
	case len(g.Top[unit]) == 0:
		return tr("Its sums are not numbers.")
	case g.Dead(unit):
		return tr("Dead: no image lifts its sum above 0.")
	case g.Saturated(unit):
		return tr("Saturated at %s, so these are its sums.", number(g.Activate(g.Top[unit][0].Sum)))
	case g.isOutput() && g.Network.Architecture().Loss == nn.CrossEntropy:
		return tr("Its largest sums, before %s.", "softmax")
	case g.isOutput():
		return tr("Its largest sums, before %s.", "sigmoid")
	case g.Side() < digit.Side:
		return tr("Its largest activations, from %d×%d pixels.", g.Side(), g.Side())
	default:
		return tr("Its largest activations.")
	}
}

// Describe words a hit.
func (g *Gallery) Describe(hit inspect.Hit) string {
	return tr("Test image %d", hit.Image) + ", " + words.AClass(g.Class(hit.Image)) + g.measure(hit)
}

func (g *Gallery) measure(hit inspect.Hit) string {
	text := ": " + tr("sum %s", number(hit.Sum))
	if g.activation() != "" {
		text += ", " + string(g.activation()) + " " + number(g.Activate(hit.Sum))
	}
	return text
}

// place words where a hit's receptive field is, or is empty if the layer sees whole images.
func (g *Gallery) place(hit inspect.Hit) string {
	if g.stage().Kind != nn.Conv {
		return ""
	}
	field := g.Field(hit)
	rows, columns := extent(field.Rows), extent(field.Columns)
	return ", " + tr("rows %d–%d, columns %d–%d", rows.From, rows.To-1, columns.From, columns.To-1)
}

// extent returns the stretch from the first mark to the last.
func extent(marks []bool) inspect.Run {
	runs := inspect.Runs(marks)
	if len(runs) == 0 {
		return inspect.Run{}
	}
	return inspect.Run{From: runs[0].From, To: runs[len(runs)-1].To}
}

// Text is the whole picture in words.
func (d Detail) Text() string {
	parts := []string{d.Name(d.Unit) + ". " + d.note(d.Unit)}
	for _, hit := range d.Top[d.Unit] {
		parts = append(parts, d.Describe(hit)+d.place(hit)+".")
	}
	if hit, ok := d.ownHit(); ok {
		parts = append(parts, tr("Your drawing")+d.measure(hit)+d.place(hit)+".")
	}
	return strings.Join(parts, " ")
}
