package preset

import (
	"strings"
	"testing"
)

func TestAnUnknownNameIsToldTheNearest(t *testing.T) {
	for name, want := range map[string]string{
		"lr": "rate", "learning-rate": "rate", "learning_rate": "rate", "learningRate": "rate", "lerning-rate": "rate",
		"eta": "rate", "batch-size": "batch", "weight-decay": "l2", "optimiser": "optimizer", "epoch": "epochs",
		"n_epochs": "epochs", "Seed": "seed", "form": "from", "colour": "", "beta": "", "-": "",
	} {
		_, got, _ := strings.Cut(Unknown(name, "from").Error(), "did you mean ")
		if strings.TrimSuffix(got, "?") != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	for _, name := range append(Names(), "from") {
		if err := Unknown(name, "from"); err != nil {
			t.Error(err)
		}
	}
}
