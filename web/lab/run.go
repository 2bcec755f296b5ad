package lab

import (
	"encoding/csv"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/store"
)

// Record is what a run has shown so far.
type Record struct {
	Number  int // from 1
	Form    Form
	Changes []string // from its preset
	Data    string   // the name of its images, unless they are MNIST
	History []experiment.Epoch
	Epochs  int // planned, in all

	// Losses is the training loss through the run, finer than History has it.
	Losses []chart.Point
}

// Recall returns the record of a run from the store.
func Recall(run *store.Run) *Record {
	r := &Record{Number: run.Number, Form: NewForm(run.Options["preset"]), Data: run.Data, History: run.History, Epochs: run.Epochs}
	maps.Copy(r.Form, run.Options)
	r.Changes, r.Losses = r.Form.Changes(), r.points(1, func(e experiment.Epoch) *float64 { return &e.Loss })
	return r
}

// Label names the run by its preset, what it changes, and its images.
func (r *Record) Label() string {
	parts := append([]string{r.Form.Preset().Name}, r.Changes...)
	if r.Data != "" {
		parts = append(parts, r.Data)
	}
	return strings.Join(parts, " · ")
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

// CSV returns every epoch of the runs. A label begins with a preset's name, and a
// file's name in it has no separator left, so a spreadsheet never finds a formula there.
func CSV(records []*Record) string {
	number := func(v *float64) string {
		if v == nil {
			return ""
		}
		return strconv.FormatFloat(*v, 'g', 6, 64)
	}
	cell := strings.NewReplacer(" · ", "; ", ";", " ", "\t", " ", "\n", " ", "\r", " ", "=", " ")
	rows := [][]string{{"run", "settings", "epoch", "training_loss", "validation_loss", "training_accuracy", "validation_accuracy", "test_accuracy"}}
	for _, r := range records {
		for _, e := range r.History {
			rows = append(rows, []string{
				strconv.Itoa(r.Number), cell.Replace(r.Label()), strconv.Itoa(e.Epoch),
				number(&e.Loss), number(e.ValidationLoss), number(e.Training), number(e.Validation), number(e.Accuracy),
			})
		}
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder cannot fail
	return text.String()
}
