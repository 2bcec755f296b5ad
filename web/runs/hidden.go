package runs

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// NewRow returns a layer of some kind, as it is when first chosen.
func NewRow(kind nn.Kind) Row { return Row{Kind: string(kind), Size: kind.Description().Example} }

// Description describes the row's kind. It is empty if there is no such kind.
func (r Row) Description() nn.Description { return nn.Kind(r.Kind).Description() }

func (r Row) isActivation() bool { return r.Description().Activation }
func (r Row) isDense() bool      { return nn.Kind(r.Kind) == nn.Dense }

// AddHiddenLayer puts a layer of neurons before the last, with an activation that suits the other settings.
// A network that has lost its hidden layer gets back the one that it started with.
func (s *Settings) AddHiddenLayer() {
	rows := s.Form.Rows()
	hidden, last := rows[:len(rows)-1], len(rows)-1
	original := NewForm(s.Form["preset"]).With(s.author).Rows()
	original = original[:len(original)-1]

	neurons := NewRow(nn.Dense)
	if row, ok := lastRow(original, Row.isDense); ok && !slices.ContainsFunc(hidden, Row.isDense) {
		neurons = row
	}
	if len(hidden) == 1 && hidden[0].isActivation() { // its neurons were removed
		s.EditLayers(0, 0, neurons)
		return
	}
	s.EditLayers(last, 0, neurons, suitableActivation(hidden, original, s.Recipe.Init))
}

// suitableActivation returns the activation that a network uses, or else the one that it started with.
func suitableActivation(rows, original []Row, init nn.Init) Row {
	if row, ok := lastRow(rows, Row.isActivation); ok {
		return row
	}
	row, ok := lastRow(original, Row.isActivation)
	if !ok {
		row = NewRow(nn.Relu)
	}
	// Weights from N(0, 1) give large sums. A sigmoid bounds them, where a rectifier would pass them on.
	if init == nn.Normal && row.Description().Rectifier {
		return NewRow(nn.Sigmoid)
	}
	return row
}

func lastRow(rows []Row, matches func(Row) bool) (Row, bool) {
	for i := len(rows) - 1; i >= 0; i-- {
		if matches(rows[i]) {
			return rows[i], true
		}
	}
	return Row{}, false
}
