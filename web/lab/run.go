package lab

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/chart"
)

// Record is what a run has shown so far.
type Record struct {
	Number  int // from 1
	Form    Form
	Changes []string // from its preset
	History []experiment.Epoch
	Epochs  int // planned, in all

	// Losses is the training loss through the run, finer than History has it.
	Losses []chart.Point
}

// Label names the run by its preset and what it changes.
func (r *Record) Label() string {
	return strings.Join(append([]string{r.Form.Preset().Name}, r.Changes...), " · ")
}

// Class names the run's colour.
func (r *Record) Class() string { return fmt.Sprint("series-", (r.Number-1)%6) }

// Accuracy returns the run's curves in percent: training dashed, validation solid.
// Where training leaves no images for validation, the solid one is the test set's.
func (r *Record) Accuracy() []chart.Series {
	return []chart.Series{
		{Class: r.Class(), Dashed: true, Points: r.points(100, func(e experiment.Epoch) *float64 { return e.Training })},
		{Class: r.Class(), Points: r.points(100, func(e experiment.Epoch) *float64 {
			if e.Validation == nil {
				return e.Accuracy
			}
			return e.Validation
		})},
	}
}

// Loss returns the run's curves: training dashed, validation solid.
func (r *Record) Loss() []chart.Series {
	return []chart.Series{
		{Class: r.Class(), Dashed: true, Points: r.Losses},
		{Class: r.Class(), Points: r.points(1, func(e experiment.Epoch) *float64 { return e.ValidationLoss })},
	}
}

func (r *Record) points(scale float64, of func(experiment.Epoch) *float64) (points []chart.Point) {
	for _, e := range r.History {
		if v := of(e); v != nil {
			points = append(points, chart.Point{float64(e.Epoch), scale * *v})
		}
	}
	return points
}

// CSV returns every epoch of the runs. A label begins with a preset's name, so a
// spreadsheet never takes one for a formula.
func CSV(records []*Record) string {
	number := func(v *float64) string {
		if v == nil {
			return ""
		}
		return strconv.FormatFloat(*v, 'g', 6, 64)
	}
	rows := [][]string{{"run", "settings", "epoch", "training_loss", "validation_loss", "training_accuracy", "validation_accuracy", "test_accuracy"}}
	for _, r := range records {
		for _, e := range r.History {
			rows = append(rows, []string{
				strconv.Itoa(r.Number), strings.ReplaceAll(r.Label(), " · ", "; "), strconv.Itoa(e.Epoch),
				number(&e.Loss), number(e.ValidationLoss), number(e.Training), number(e.Validation), number(e.Accuracy),
			})
		}
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder cannot fail
	return text.String()
}
