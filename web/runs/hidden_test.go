package runs

import (
	"maps"
	"testing"
)

func TestAnAddedLayerSuitsTheRecipe(t *testing.T) {
	for _, c := range []struct {
		author       map[string]string
		before, want string
	}{
		{map[string]string{"preset": "classic"}, "dense 10", "dense 30, sigmoid, dense 10"},
		{map[string]string{"preset": "classic"}, "sigmoid, dense 10", "dense 30, sigmoid, dense 10"},
		{map[string]string{"preset": "no-hidden"}, "dense 10", "dense 32, sigmoid, dense 10"},
		{map[string]string{"preset": "no-hidden", "init": "scaled"}, "dense 10", "dense 32, relu, dense 10"},
		{map[string]string{"preset": "quick"}, "dense 10", "dense 128, relu, dense 10"},
		{map[string]string{"init": "normal"}, "dense 10", "dense 128, sigmoid, dense 10"},
		{map[string]string{"layers": "dense 7, tanh, dense 10"}, "dense 10", "dense 7, tanh, dense 10"},
		{nil, "dense 9, leaky-relu 0.2, dense 10", "dense 9, leaky-relu 0.2, dense 32, leaky-relu 0.2, dense 10"},
		{map[string]string{"preset": "conv"}, "conv 4x3, gelu, dense 10", "conv 4x3, gelu, dense 32, gelu, dense 10"},
	} {
		s := settingsWith()
		if err := s.Author(c.author, nil, nil); err != nil {
			t.Fatal(err)
		}
		s.Set("layers", c.before)
		s.AddHiddenLayer()
		wantLayers(t, s, c.want)
	}
}

func TestResetGoesBackToTheAuthorsSettings(t *testing.T) {
	s, attributes := settingsWith(), map[string]string{"preset": "classic", "epochs": "4", "then": "rate:0.1"}
	if err := s.Author(attributes, nil, nil); err != nil {
		t.Fatal(err)
	}
	want := maps.Clone(s.Form)
	s.ChoosePreset("conv")
	s.Set("rate", "fast")
	s.AddHiddenLayer()
	s.Reset(attributes)
	if !maps.Equal(s.Form, want) || len(s.Earlier) != 1 || !s.Valid() {
		t.Errorf("got %v after %d legs, want %v after one", s.Form, len(s.Earlier), want)
	}
}
