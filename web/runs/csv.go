package runs

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// CSV returns every epoch of some runs, the same in every language.
func CSV(records ...*protocol.RunRecord) string {
	rows := [][]string{{"run", "settings", "epoch", "training_loss", "validation_loss", "training_accuracy", "validation_accuracy", "test_accuracy"}}
	for _, run := range records {
		settings := settingsCell(OriginOf(run))
		for _, e := range run.History {
			rows = append(rows, []string{
				strconv.Itoa(run.Number), settings, strconv.Itoa(e.Epoch),
				cell(&e.Loss), cell(e.ValidationLoss), cell(e.Training), cell(e.Validation), cell(e.Accuracy),
			})
		}
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder cannot fail
	return text.String()
}

// CSV returns every epoch of the runs on the charts.
func (b *Board) CSV() string {
	var records []*protocol.RunRecord
	for _, r := range b.Runs() {
		records = append(records, r.Record())
	}
	return CSV(records...)
}

// settingsCell is a run's label. Even a spreadsheet that splits it at semicolons finds no
// formula there: no separator is left in a user's text, and no part begins with a sign.
func settingsCell(o Origin) string {
	parts := o.labelParts(func(p words.Phrase, args ...any) string { return fmt.Sprintf(string(p), args...) })
	plain := strings.NewReplacer(";", " ", "\t", " ", "\n", " ", "\r", " ", "=", " ")
	for i, part := range parts {
		parts[i] = strings.TrimLeft(plain.Replace(part), " +-@")
	}
	return strings.Join(parts, "; ")
}

func cell(v *float64) string {
	if v == nil {
		return ""
	}
	return strconv.FormatFloat(*v, 'g', 6, 64)
}
