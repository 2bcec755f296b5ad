package train

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/words"
)

// Layers edits the layers, a row for each.
type Layers struct{ Settings *runs.Settings }

// newRows is each kind of layer as it is when chosen.
var newRows = []runs.Row{
	{Kind: "dense", Size: "32"}, {Kind: "conv", Size: "8x3"}, {Kind: "pool", Size: "2"}, {Kind: "relu"},
	{Kind: "sigmoid"}, {Kind: "tanh"}, {Kind: "dropout", Size: "0.2"}, {Kind: "batchnorm"},
}

// newRow returns a layer of some kind as it is when chosen, and whether there is such a kind.
func newRow(kind string) (runs.Row, bool) {
	if i := slices.IndexFunc(newRows, func(r runs.Row) bool { return r.Kind == kind }); i >= 0 {
		return newRows[i], true
	}
	return runs.Row{Kind: kind}, false
}

func isKnown(row runs.Row) bool {
	_, known := newRow(row.Kind)
	return known
}

func sizeClass(row runs.Row) string {
	if usual, _ := newRow(row.Kind); row.Size == "" && usual.Size == "" {
		return "unused"
	}
	return ""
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

func (c *Layers) setKind(i int, kind string) {
	row, _ := newRow(kind)
	c.Settings.EditLayers(i, 1, row)
}

func (c *Layers) setSize(i int, row runs.Row, size string) {
	c.Settings.EditLayers(i, 1, runs.Row{Kind: row.Kind, Size: size})
}

func (c *Layers) insert(i int) { c.Settings.EditLayers(i, 0, newRows[0]) }
func (c *Layers) remove(i int) { c.Settings.EditLayers(i, 1) }

// addHidden puts a layer of neurons before the last. They are sigmoids if the network or its preset has any.
func (c *Layers) addHidden() {
	form, activation := c.Settings.Form, runs.Row{Kind: "relu"}
	if strings.Contains(form["layers"]+runs.NewForm(form["preset"])["layers"], "sigmoid") && !strings.Contains(form["layers"], "relu") {
		activation.Kind = "sigmoid"
	}
	c.Settings.EditLayers(len(form.Rows())-1, 0, newRows[0], activation)
}
