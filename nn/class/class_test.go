package class

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func names(t *testing.T, list ...string) Names {
	t.Helper()
	n, err := New(list...)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestBadNamesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"a,,b":                         "has no name",
		"a, b,a":                       `have the name "a"`,
		"a\tb,c":                       "not plain text",
		"\xff,c":                       "not plain text",
		"[]":                           "there are 0 classes",
		strings.Repeat("a", MaxName+1): "longer than",
		strings.Repeat("a,", Most):     "there are 1001 classes",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestNamesSurviveTextAndJSON(t *testing.T) {
	for _, n := range []Names{Digits, names(t, "cat", "川"), names(t, ",", " a"), names(t, `["a"`, `"b"]`), names(t, "[", "]")} {
		parsed, _ := Parse(n.Text())
		text, _ := json.Marshal(n)
		var decoded Names
		if err := json.Unmarshal(text, &decoded); err != nil || parsed != n || decoded != n {
			t.Errorf("%q came back as %q and %q (%v)", n.List(), parsed.List(), decoded.List(), err)
		}
	}
	if Numbered(10) != Digits {
		t.Error("0 to 9 are not the digits")
	}
}

func TestClassesAgreeByName(t *testing.T) {
	known := names(t, "cat", "dog", "bird")
	if labels, err := names(t, "bird", "cat").Among(known); err != nil || !slices.Equal(labels, []int{2, 0}) {
		t.Errorf("got %v, %v", labels, err)
	}
	if _, err := names(t, "cat", "fish").Among(known); err == nil || !strings.Contains(err.Error(), `"fish"`) {
		t.Errorf("got %v for an unknown class", err)
	}
}

func TestFourOutputsAreBinaryOnlyForDigits(t *testing.T) {
	outputs := []float32{0.9, 0.8, 0, 0}
	if asDigit, asClass := Digits.Decode(outputs), Numbered(4).Decode(outputs); asDigit != 3 || asClass != 0 {
		t.Errorf("got the digit %d and the class %d", asDigit, asClass)
	}
	if p := Numbered(4).Probabilities(make([]float32, 4)); !slices.Equal(p, []float32{0.25, 0.25, 0.25, 0.25}) {
		t.Errorf("outputs of zero have the probabilities %v", p)
	}
}
