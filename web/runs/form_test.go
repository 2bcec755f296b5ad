package runs

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

func TestEveryWrongSettingGetsItsOwnMessage(t *testing.T) {
	s := newSettings(models.New(nil, nil), models.NewImages(nil, nil), nil)
	s.ChoosePreset("classic")
	wrong := map[string]string{"batch": "2.5", "samples": "60001", "epochs": "", "layers": "pool 29, dense 10"}
	for option, text := range wrong {
		s.Set(option, text)
	}
	s.Set("rate", "0,5")
	for option, text := range wrong {
		if s.Problems[option] == nil || s.Form[option] != text {
			t.Errorf("%s is %q, and its problem is %v", option, s.Form[option], s.Problems[option])
		}
	}
	if len(s.Problems) != len(wrong) || !strings.Contains(fmt.Sprint(s.Problems["samples"]), "60000") {
		t.Errorf("got %v", s.Problems)
	}
	if s.Recipe.Rate != 0.5 || s.Form["rate"] != "0,5" {
		t.Errorf("the rate is %v, and is shown as %q", s.Recipe.Rate, s.Form["rate"])
	}
}

func TestEditingLayers(t *testing.T) {
	f := NewForm("")
	f.Edit(2, 0, Row{"dropout", "0,5"}, Row{"dense", "0"})
	_, problems := f.Check()
	if len(f.Plan()) != 3 || !strings.Contains(fmt.Sprint(problems["layers"]), "layer 4 (dense 0)") {
		t.Errorf("%d layers are placed, and the problems are %v", len(f.Plan()), problems)
	}
	f.Edit(3, 1)
	f["seed"] = "2"
	got := Origin{}.then(protocol.Leg{Options: f}).Label()
	if want := "quick · dense 128, relu, dropout 0.5, dense 10 · seed 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCSV(t *testing.T) {
	form := NewForm("conv").With(map[string]string{"layers": "dense 5, dense 10"})
	record := &protocol.RunRecord{
		Number:  2,
		Origin:  &protocol.Origin{Legs: []protocol.Leg{{Options: form}}, Data: protocol.Source{Name: "=1;+2.csv"}},
		History: []experiment.Epoch{{Epoch: 1, Loss: 0.25, Accuracy: new(0.9)}},
	}
	if _, got, _ := strings.Cut(CSV(record), "\n"); got != `2,"conv; dense 5, dense 10; 1 +2.csv",1,0.25,,,,0.9`+"\n" {
		t.Errorf("got %s", got)
	}
}
