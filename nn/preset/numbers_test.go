package preset

import (
	"fmt"
	"strings"
	"testing"
)

// outcome is a number as text, or else its error.
func outcome[T any](x T, err error) string {
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint("= ", x, ".")
}

func TestADecimalMarkIsAPointOrAComma(t *testing.T) {
	for text, want := range map[string]string{
		"0.5": "= 0.5.", "0,5": "= 0.5.", " ,5 ": "= 0.5.", "0,001": "= 0.001.",
		"-1,25": "= -1.25.", "−0，5": "= -0.5.",
		"1,5e-3": "= 0.0015.", "1.000": "= 1.", "0,1307": "= 0.1307.", "1,000,000": "= 1e+06.",
		"1,000": "could mean 1 or 1000", "-12,500": "could mean -12.5 or -12500",
		"1,2,3": "not a number", "1,000.5": "not a number", ",": "not a number", "": "not a number", "NaN": "not between",
	} {
		if got := outcome(ParseNumber(text, -1e6, 1e6)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestThousandsAreNeverReadAsDecimals(t *testing.T) {
	for text, want := range map[string]string{
		"10,000": "= 10000.", "1,000": "= 1000.", "1,000,000": "= 1000000.", "1e4": "= 10000.",
		"10,0": "not a whole", "10.0": "= 10.",
		"10.000": "could mean 10 or 10000", "1.000.000": "not a whole", "2,5": "not a whole", "2.5": "not a whole",
		"0": "not a whole", "Inf": "not a whole", "NaN": "not a whole", "1,0000": "not a whole", "10,00": "not a whole",
	} {
		if got := outcome(ParseWhole(text, 1, 1e6)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestADropoutRateMayHaveAComma(t *testing.T) {
	r, err := Parse(map[string]string{"layers": "dense 30,dropout 0,25,dense 10", "rate": "0,5"})
	if err != nil || r.Layers.String() != "dense 30, dropout 0.25, dense 10" || r.Rate != 0.5 {
		t.Errorf("got %v at %g, %v", r.Layers, r.Rate, err)
	}
}
