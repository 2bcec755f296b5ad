package train

import (
	"fmt"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/words"
)

// Layers edits the layers, a row for each.
type Layers struct{ Settings *runs.Settings }

// kinds returns the choices for a row.
func (c *Layers) kinds() []nn.Description { return nn.Kinds() }

func isKnown(row runs.Row) bool { return row.Description().Kind != "" }

func sizeClass(row runs.Row) string {
	if row.Size == "" && row.Description().Fields == 0 {
		return "unused"
	}
	return ""
}

// hints says what else can be typed in the rows that there are.
func (c *Layers) hints() string {
	var used nn.Fields
	for _, row := range c.Settings.Form.Rows() {
		used |= row.Description().Fields
	}
	var hints []string
	if used&nn.SameField != 0 {
		hints = append(hints, tr("“8x3 same” is 8 filters of 3×3, with a border of zeros."))
	}
	if used&nn.StrideField != 0 {
		hints = append(hints, tr("End a size with “stride 2” to move the window 2 pixels at a time."))
	}
	if used&nn.SlopeField != 0 {
		hints = append(hints, tr("The number after leaky-relu is its slope below zero."))
	}
	return strings.Join(hints, " ")
}

func (c *Layers) problem() error { return c.Settings.Problems["layers"] }

func (c *Layers) heading() string {
	if c.problem() != nil {
		return tr("Layers")
	}
	return tr("Layers: %s parameters", words.Count(c.Settings.Plan.Parameters()))
}

// isFirstWrong reports whether the plan ends before a row.
func (c *Layers) isFirstWrong(row int) bool { return row == len(c.Settings.Plan) }

func (c *Layers) canRemove() bool { return len(c.Settings.Form.Rows()) > 1 }

// shape words a row's output, and its number of parameters.
func (c *Layers) shape(row int) string {
	if row >= len(c.Settings.Plan) {
		return ""
	}
	stage := c.Settings.Plan[row]
	if stage.Parameters == 0 {
		return fmt.Sprint("→ ", stage.Out)
	}
	return fmt.Sprint("→ ", stage.Out, " · ", words.Count(stage.Parameters))
}

func (c *Layers) setKind(i int, kind string) { c.Settings.EditLayers(i, 1, runs.NewRow(nn.Kind(kind))) }

func (c *Layers) setSize(i int, row runs.Row, size string) {
	c.Settings.EditLayers(i, 1, runs.Row{Kind: row.Kind, Size: size})
}

func (c *Layers) insert(i int) { c.Settings.EditLayers(i, 0, runs.NewRow(nn.Dense)) }
func (c *Layers) remove(i int) { c.Settings.EditLayers(i, 1) }
