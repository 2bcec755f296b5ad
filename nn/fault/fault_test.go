package fault

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
)

func TestAnErrorIsDescribedByItsCodeAndArguments(t *testing.T) {
	err := New("outer", "%.3q is 100%% wrong: %w", "abcdef", New("inner", "at %.1f: %w", 0.26, io.EOF))
	want := Message{`"abc" is 100% wrong: at 0.3: EOF`, "outer", []Message{
		{Text: `"abc"`},
		{"at 0.3: EOF", "inner", []Message{{Text: "0.3"}, {Text: "EOF"}}},
	}}
	if got := Describe(err); !reflect.DeepEqual(got, want) || !errors.Is(err, io.EOF) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOneOf(t *testing.T) {
	for value, want := range map[string]string{
		"adma":  `"adma" is not one of sgd, adam, adamw; did you mean adam?`,
		"lbfgs": `"lbfgs" is not one of sgd, adam, adamw`,
	} {
		if got := OneOf(value, "sgd", "adam", "adamw").Error(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if err := OneOf("sgd", "sgd"); err != nil {
		t.Error(err)
	}
	if err := OneOf("sgd"); !strings.Contains(err.Error(), "nothing to choose from") {
		t.Error(err)
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"en", "relu", "sigmoid", "classic", "classic-15"}
	for word, want := range map[string]string{
		"RELU": "relu", "rleu": "relu", "sigmiod": "sigmoid", "sgmod": "sigmoid", "classic15": "classic-15",
		"es": "", "tanh": "", "": "", strings.Repeat("relu", 1000): "",
	} {
		if got := Nearest(word, choices); got != want {
			t.Errorf("%.20s: got %q, want %q", word, got, want)
		}
	}
}
