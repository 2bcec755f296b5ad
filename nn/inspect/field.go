package inspect

import "github.com/inkling-nn/inkling/nn"

// Field is a receptive field: the cells of a grid that can change a unit. It is every
// crossing of a marked row and a marked column, since a stride can leave gaps.
type Field struct{ Rows, Columns []bool }

// FieldOf returns the cells of layer from's input that can change a unit of a later layer, or of the same.
// From layer 0, they are pixels.
func FieldOf(plan nn.Plan, at Place, from int) Field {
	out := plan[at.Layer].Out
	f := Field{make([]bool, out.Height), make([]bool, out.Width)}
	f.Rows[at.Y], f.Columns[at.X] = true, true
	for layer := at.Layer; layer >= from; layer-- {
		stage := plan[layer]
		f = Field{reach(stage, f.Rows, stage.In.Height), reach(stage, f.Columns, stage.In.Width)}
	}
	return f
}

// reach returns the rows of a layer's input that some rows of its output are made from. Columns go likewise.
func reach(stage nn.Stage, outputs []bool, size int) []bool {
	window, step, border := 1, 1, 0 // for a layer that takes each number alone
	switch stage.Kind {
	case nn.Dense:
		window = size
	case nn.Conv, nn.Pool, nn.AvgPool:
		window, step = stage.Window, stage.Step()
		border, _ = stage.Padding()
	}
	inputs := make([]bool, size)
	for i, marked := range outputs {
		for j := i*step - border; marked && j < min(i*step-border+window, size); j++ {
			if j >= 0 {
				inputs[j] = true
			}
		}
	}
	return inputs
}

// Contains reports whether a cell is in the field.
func (f Field) Contains(x, y int) bool { return f.Columns[x] && f.Rows[y] }

// Run is the rows or the columns from From up to but not including To.
type Run struct{ From, To int }

// Runs returns the stretches of a field's rows or columns that have no gap.
func Runs(marks []bool) (runs []Run) {
	for i, marked := range marks {
		switch {
		case marked && i > 0 && marks[i-1]:
			runs[len(runs)-1].To++
		case marked:
			runs = append(runs, Run{i, i + 1})
		}
	}
	return runs
}
