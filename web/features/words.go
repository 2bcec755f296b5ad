package features

import (
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/words"
)

func number(v float32) string {
	if v <= -100 || v >= 100 {
		return words.Number("%.3g", v)
	}
	return words.Number("%.2f", v)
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

// measure words that number.
func (g *Gallery) measure(unit int, sum float32) string {
	if g.showsSums(unit) {
		return "Σ " + number(sum)
	}
	return number(g.Activate(sum))
}

// note says what the numbers under a unit's images are.
func (g *Gallery) note(unit int) string {
	switch {
	case g.Images.Len() == 0:
		return ""
	case len(g.Top[unit]) == 0:
		return tr("Its sums are not numbers.")
	case g.Dead(unit):
		return tr("Dead: 0 for every image. These sums come nearest.")
	case g.Saturated(unit):
		return tr("Saturated: all give %s, so they are ranked by sum.", number(g.Activate(g.Top[unit][0].Sum)))
	case g.isOutput() && g.Network.Architecture().Loss == nn.CrossEntropy:
		return tr("Its largest sums, before %s.", "softmax")
	case g.isOutput():
		return tr("Its largest sums, before %s.", "sigmoid")
	case g.Side() < digit.Side:
		return tr("Its largest activations. It sees %d×%d pixels.", g.Side(), g.Side())
	default:
		return tr("Its largest activations.")
	}
}

// Describe words one of a unit's hits.
func (g *Gallery) Describe(unit int, hit inspect.Hit) string {
	return tr("Test image %d", hit.Image) + ", " + words.AClass(g.Class(hit.Image)) + g.describePlace(unit, hit)
}

func (g *Gallery) describePlace(unit int, hit inspect.Hit) string {
	text := ": " + g.measure(unit, hit.Sum)
	if g.Side() == digit.Side {
		return text
	}
	field := g.Field(hit)
	rows, columns := extent(field.Rows), extent(field.Columns)
	return text + " " + tr("in rows %d–%d, columns %d–%d", rows.From, rows.To-1, columns.From, columns.To-1)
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
		parts = append(parts, d.Describe(d.Unit, hit)+".")
	}
	if hit, ok := d.ownHit(); ok {
		parts = append(parts, tr("Your drawing")+d.describePlace(d.Unit, hit)+".")
	}
	return strings.Join(parts, " ")
}
