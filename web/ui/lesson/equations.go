package lesson

import (
	"fmt"

	"github.com/inkling-nn/inkling/web/toy"
	"github.com/inkling-nn/inkling/web/words"
)

// Equations writes out equations of matrices, with every number in them.
type Equations struct{ Equations [][]toy.Matrix }

func matrixClass(m toy.Matrix) string { return fmt.Sprint("matrix columns-", m.Columns) }
func shapeText(m toy.Matrix) string   { return fmt.Sprint(len(m.Values)/m.Columns, "×", m.Columns) }
func entryText(v float32) string      { return words.Number("%.2f", v) }
