package sum

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/fault"
)

// outcome is a result, with ≈ before it if it is rounded, or else the code of the error.
func outcome(sum string) string {
	switch result, err := Evaluate(sum); {
	case err != nil:
		return fault.Describe(err).Code
	case !result.Exact:
		return "≈" + result.Text
	default:
		return result.Text
	}
}

func TestSums(t *testing.T) {
	for _, c := range [][2]string{
		{"88+122", "210"}, {"7", "7"}, {"007", "7"}, {" 1 + 2 ", "3"}, {"0.1+0.2", "0.3"}, {"1.50×2", "3"},
		{"2+3×4", "14"}, {"2×3+4", "10"}, {"10-3-2", "5"}, {"8÷4÷2", "1"}, {"8/4/2", "1"}, {"6/2×3", "9"},
		{"6÷2×3", "9"}, {"3÷1/2", "6"}, {"1/3×3", "1"}, {"1/3+1/6", "0.5"},
		{"-5+2", "−3"}, {"5--3", "8"}, {"5×-3", "−15"}, {"+5", "5"}, {"-0", "0"}, {"1÷-8", "−0.125"}, {"0÷5", "0"},
		{"0,1+0,2", "0,3"}, {".5+,25", "0,75"}, {"0,125×2", "0,25"}, {"1.000+1", "2"},
		{"1,234.5+1", "1235.5"}, {"1.234,5+1", "1235,5"}, {"1,000,000÷8", "125000"},
		{"1/3", "≈0.333333"}, {"-2/3", "≈−0.666667"}, {"22÷7", "≈3.142857"}, {"1/30000", "≈0.0000333333"},
		{"1-1/30000000", "≈1.000000"}, {"1/1024", "0.0009765625"}, {"1,0/3", "≈0,333333"},
		{"999999999×999999999", "999999998000000001"}, {"9007199254740993+0", "9007199254740993"},
		{"1/999999999999999999", "≈0.00000000000000000100000"},

		{"1÷0", "sum-divides-by-zero"}, {"0/0.0", "sum-divides-by-zero"}, {"1÷0/5", "sum-divides-by-zero"},
		{"1+", "sum-lacks-number"}, {"×2", "sum-lacks-number"}, {"1---2", "sum-lacks-number"}, {"", "sum-lacks-number"},
		{"12 34+1", "sum-lacks-sign"}, {"1.2.3", "sum-bad-number"}, {"5.+1", "sum-bad-number"}, {".", "sum-bad-number"},
		{"1,23,4", "sum-bad-number"}, {"1,000+5", "sum-ambiguous-comma"},
		{"9999999999×9999999999", "sum-too-long"}, {strings.Repeat("9", 40), "sum-too-long"},
		{"0." + strings.Repeat("0", 30) + "1", "sum-too-long"},
	} {
		if got := outcome(c[0]); got != c[1] {
			t.Errorf("%s gives %s, want %s", c[0], got, c[1])
		}
	}
}

func TestOnlyALineThatEndsInEqualsAsks(t *testing.T) {
	for line, want := range map[string]string{
		"1+2=": "1+2", "1+2 = ": "1+2", "1+2=3×4=": "3×4", "1+2=3": "", "1+2": "", "=": "", "1==": "", "": "",
	} {
		if got, ok := Asked(line); ok != (want != "") || ok && got != want {
			t.Errorf("%q asks for %q (%v), want %q", line, got, ok, want)
		}
	}
}

func TestAgainstMathBig(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	number := func() (string, *big.Rat) {
		text := fmt.Sprintf("%d.%d", random.Int64N(1<<random.IntN(40))-50, 1+random.IntN(99))
		value, _ := new(big.Rat).SetString(text)
		return text, value
	}
	results := 0
	for range 5000 {
		textA, a := number()
		textB, b := number()
		textC, c := number()
		sum, want := textA+"-"+textB+"×"+textC, new(big.Rat).Mul(b, c)
		if random.IntN(2) == 0 {
			sum, want = textA+"-"+textB+"÷"+textC, want.Quo(b, c)
		}
		want.Sub(a, want)
		got, err := Evaluate(sum)
		if err != nil {
			continue
		}
		results++
		text := strings.Replace(got.Text, "−", "-", 1)
		_, decimals, _ := strings.Cut(text, ".")
		value, _ := new(big.Rat).SetString(text)
		if text != want.FloatString(len(decimals)) || got.Exact != (value.Cmp(want) == 0) {
			t.Fatalf("%s gives %+v, want %s", sum, got, want.FloatString(20))
		}
	}
	if results < 2500 {
		t.Errorf("only %d sums have a result", results)
	}
}
