package runs

import (
	"math"
	"testing"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

// chartRun puts a run on a board, with a validation accuracy for each epoch.
func chartRun(b *Board, number int, accuracies ...float64) *Run {
	record := &protocol.RunRecord{Number: number, Epochs: len(accuracies), Origin: &protocol.Origin{}}
	for i, a := range accuracies {
		record.History = append(record.History, experiment.Epoch{Epoch: i + 1, Loss: -math.Log(a), Validation: &a})
	}
	r := &Run{Network: &models.Network{Record: protocol.Record{Run: record, Charted: true}}, board: b}
	b.runs = append(b.runs, r)
	return r
}

func TestARunAtChanceLeavesTheLinearChartsAndIsOnTheLogOnes(t *testing.T) {
	b := &Board{Settings: &Settings{}, Baselines: &Baselines{}}
	chartRun(b, 1, 0.91, 0.95)
	chartRun(b, 2, 0.1, 0.1)
	linear := b.Charts()
	if accuracy, loss := linear[0], linear[1]; accuracy.Y.Min != 90 || loss.Y.Max > 0.11 {
		t.Errorf("accuracy is from %v, and loss up to %v", accuracy.Y.Min, loss.Y.Max)
	}
	for i, want := range []string{"Run 2: 10.0% ↓", "Run 2: 2.3 ↑"} {
		if got := linear[i].Captions(); len(got) != 1 || got[0].Text != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
	b.LogScale = true
	for _, c := range b.Charts() {
		if !c.Y.Log || c.Clipped {
			t.Errorf("%s has the axis %+v", c.Title, c.Y)
		}
	}
	if rows := b.Charts()[0].Read(2).Rows; rows[0].Solid != "5.0%" || rows[1].Solid != "90.0%" {
		t.Errorf("the errors are %+v", rows)
	}
}

func TestRunsLookDifferentAndKeepTheirLooks(t *testing.T) {
	b := &Board{}
	looks := map[string]*Run{}
	for _, number := range []int{1, 2, 7, 11, 21, 31, 32, 61} {
		r := chartRun(b, number)
		if looks[r.Class()] != nil {
			t.Errorf("run %d looks like another: %s", number, r.Class())
		}
		looks[r.Class()] = r
	}
	b.runs = b.runs[2:]
	for look, r := range looks {
		if r.Class() != look {
			t.Errorf("run %d has gone from %s to %s", r.Record().Number, look, r.Class())
		}
	}
}

func TestAnEmptyChartHasRoomForAnyAccuracy(t *testing.T) {
	b := &Board{Settings: &Settings{}, Baselines: &Baselines{}}
	chartRun(b, 1)
	if y := b.Charts()[0].Y; y.Min != 0 || y.Max != 100 {
		t.Errorf("the axis is %+v", y)
	}
}
