package lab

import (
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"

	"github.com/inkling-nn/inkling/nn/experiment"
)

func TestEveryWrongSettingGetsItsOwnMessage(t *testing.T) {
	f := NewForm("classic")
	f["rate"], f["samples"], f["epochs"], f["layers"] = "0,5", "60001", "", "pool 29, dense 10"
	_, problems := f.Check(new(dataset.Sharded))
	if len(problems) != 4 || !strings.Contains(problems["rate"], "comma") || !strings.Contains(problems["samples"], "60000") || f["rate"] != "0,5" {
		t.Errorf("got %v", problems)
	}
}

func TestEditingLayers(t *testing.T) {
	f := NewForm("")
	f.Edit(2, 0, Row{"dropout", "0,5"}, Row{"dense", "0"})
	if _, problems := f.Check(new(dataset.Sharded)); len(f.Plan()) != 3 || !strings.Contains(problems["layers"], "layer 4 (dense 0)") {
		t.Errorf("%d layers are placed, and the problems are %v", len(f.Plan()), problems)
	}
	f.Edit(3, 1)
	f["seed"] = "2"
	if got, want := strings.Join(f.Changes(), "|"), "dense 128, relu, dropout 0.5, dense 10|seed 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCSV(t *testing.T) {
	r := &Record{Number: 2, Form: NewForm("conv"), Changes: []string{"dense 5, dense 10"}, History: []experiment.Epoch{{Epoch: 1, Loss: 0.25, Accuracy: new(0.9)}}}
	if _, got, _ := strings.Cut(CSV([]*Record{r}), "\n"); got != `2,"conv; dense 5, dense 10",1,0.25,,,,0.9`+"\n" {
		t.Errorf("got %s", got)
	}
}
