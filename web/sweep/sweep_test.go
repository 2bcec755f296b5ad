package sweep

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/preset"
)

func read(sweep, seeds string) Form { return Read(map[string]string{"sweep": sweep, "seeds": seeds}) }

func TestValuesAreDividedAndTidied(t *testing.T) {
	for typed, want := range map[string]string{
		"rate:0.1,1,10":             "rate:0.1,1,10",
		" Rate : 10, .10,1, ":       "rate:0.1,1,10",
		"rate:0,1; 0,5":             "rate:0.1,0.5",
		"rate:0,1 0,5":              "rate:0.1,0.5",
		"rate:0,1, 0,5":             "rate:0.1,0.5",
		"rate:1，2、3":                "rate:1,2,3",
		"batch:8,16, 32":            "batch:8,16,32",
		"batch:1,100":               "batch:1,100",
		"samples:1,000, 10,000":     "samples:1000,10000",
		"optimizer:SGD,adam":        "optimizer:sgd,adam",
		"optimizer:sgd,adam, adamw": "optimizer:sgd,adam,adamw",
		"layers:dense 10; Dense 30, ReLU, dense 10; ": "layers:dense 10;dense 30, relu, dense 10",
	} {
		got, _ := read(typed, "").Params()
		if again, _ := read(got, "").Params(); got != want || again != want {
			t.Errorf("%q became %q and then %q, want %q", typed, got, again, want)
		}
	}
}

func TestWhatIsWrongIsNamed(t *testing.T) {
	for _, c := range []struct{ sweep, seeds, want string }{
		{"rate:0.1,abc", "", `sweep: rate: "abc" is not a number`},
		{"rate:0,1,0,5", "", "sweep: rate: 0 is not between"},
		{"rate:0.5,.50", "", "sweep: 0.5 is there twice"},
		{"rate:0.5", "", `two values or more, with ","`},
		{"rate", "3", "two values or more"},
		{"layers:dense 30, relu, dense 10", "", `two values or more, with ";"`},
		{"lr:1,2", "", "did you mean rate"},
		{":1,2", "", "is not an option"},
		{"preset:quick,conv", "", "is not an option that a sweep can vary"},
		{"rate:1,2,3,4", "8", "32 runs, and a sweep may have 30"},
		{"", "0", `seeds: "0" is not a whole number from 1 to 30`},
		{"seed:1,2", "2", "seeds: the values are seeds already"},
	} {
		if _, err := read(c.sweep, c.seeds).Plan(); !strings.Contains(strings.ReplaceAll(fmt.Sprint(err), `"rate"`, "rate"), c.want) {
			t.Errorf("%q with %q seeds: got %v, want %s", c.sweep, c.seeds, err, c.want)
		}
	}
}

func TestOneSeedIsNoSweep(t *testing.T) {
	for _, seeds := range []string{"", " 1", "01", "1.0"} {
		if read("", seeds).Given() {
			t.Errorf("%q seeds make a sweep", seeds)
		}
	}
}

func TestEverySuggestionCanBeUsed(t *testing.T) {
	for _, p := range preset.All {
		for _, option := range Options() {
			if _, err := (Form{Option: option, Values: Suggest(option, p.Recipe())}).Plan(); err != nil {
				t.Errorf("%s: %v", p.Name, err)
			}
		}
	}
}

// compare returns the results of runs with these accuracies, or for 0, that have diverged.
func compare(t *testing.T, sweep, seeds string, accuracies ...float64) Results {
	t.Helper()
	plan, err := read(sweep, seeds).Plan()
	if err != nil || plan.Len() != len(accuracies) {
		t.Fatalf("%d runs, and %v", plan.Len(), err)
	}
	runs := make([]Result, len(accuracies))
	for i, accuracy := range accuracies {
		if runs[i] = (Result{i, Finished, accuracy}); accuracy == 0 {
			runs[i].State = Diverged
		}
	}
	return Compare(plan, 5, runs)
}

func TestTheBestHasTheHighestMeanAndNeverDiverges(t *testing.T) {
	r := compare(t, "rate:1,2,3", "2", 0.95, 0.8, 0.99, 0.55, 0.9, 0)
	if row := r.Rows[1]; r.BestRow != 1 || r.Best != 4 || math.Abs(row.Mean-0.85) > 1e-12 || row.Low != 0.8 || row.High != 0.9 {
		t.Errorf("got %+v", r)
	}
	if got := r.Verdict("rate"); !strings.Contains(got, "rate 2, at 85.0%") || !strings.Contains(got, "luck") {
		t.Errorf("got %s", got)
	}
	if r := compare(t, "rate:1,2", "", 0, 0); r.Best != -1 {
		t.Errorf("run %d is best of those that diverged", r.Best)
	}
	if got := compare(t, "", "3", 0.7, 0.9, 0.9).Verdict("seed"); !strings.Contains(got, "seed 6, at 90.0%") {
		t.Errorf("got %s", got)
	}
}

func TestTheAxisSuitsTheValues(t *testing.T) {
	for _, c := range []struct {
		sweep  string
		middle float64 // where the second value lies between the others
		labels string
	}{
		{"rate:0.00001,0.001,10", 1.0 / 3, "1e-05 0.001 10"},
		{"epochs:1,3,9", 0.25, "1 3 9"},
		{"l2:0,1,100", 0.5, "0 1 100"},
		{"seed:1,2,900", 0.5, "1 2 900"},
		{"optimizer:sgd,adam,adamw", 0.5, "sgd adam adamw"},
		{"layers:dense 10;dense 9, relu, dense 10;dense 8, relu, dense 10", 0.5, "A B C"},
	} {
		picture := compare(t, c.sweep, "", 0.5, 0, 0.9).Chart("")
		var shares []float64
		var labels, classes []string
		for i, dot := range picture.Dots {
			shares, classes = append(shares, picture.X.Share(dot.Point[0])), append(classes, dot.Class)
			labels = append(labels, picture.X.Named[i].Label)
		}
		if middle := (shares[1] - shares[0]) / (shares[2] - shares[0]); math.Abs(middle-c.middle) > 1e-9 {
			t.Errorf("%s: the second value is at %g", c.sweep, middle)
		}
		if strings.Join(labels, " ") != c.labels || !slices.Equal(classes, []string{"swept", "large lost", "large best"}) {
			t.Errorf("%s: the labels are %q, and the dots %q", c.sweep, labels, classes)
		}
	}
}
