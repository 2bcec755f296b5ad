package sweep

import (
	"slices"

	"github.com/inkling-nn/inkling/web/words"
)

// State is what has become of one of a sweep's runs.
type State int

// The states. Only a finished run has a result: one that was cut short cannot fairly be compared.
const (
	Absent State = iota // it never began, or has been taken off the charts
	Waiting
	Training
	Paused
	Finished
	Diverged
	Failed
	Stopped
	Interrupted
)

var stateNames = [...]words.Phrase{
	Absent: "no result", Waiting: "waiting", Training: "training", Paused: "paused",
	Diverged: "diverged", Failed: "failed", Stopped: "stopped", Interrupted: "interrupted",
}

// Result is one run's part in a sweep.
type Result struct {
	Index      int // in the plan
	State      State
	Validation float64 // its accuracy on the validation images, if it has finished
}

// Text gives the accuracy, or says why there is none.
func (r Result) Text() string {
	if r.State == Finished {
		return words.Percent(r.Validation)
	}
	return words.Say(stateNames[r.State])
}

// Row is the runs that have one value.
type Row struct {
	Value string
	Runs  []Result // one for each seed
	Spread
}

// Spread sums up the validation accuracy of the finished ones among some runs.
type Spread struct {
	Count           int
	Mean, Low, High float64
}

func spreadOf(runs []Result) Spread {
	s := Spread{Low: 1}
	for _, r := range runs {
		if r.State == Finished {
			s = Spread{s.Count + 1, s.Mean + r.Validation, min(s.Low, r.Validation), max(s.High, r.Validation)}
		}
	}
	s.Mean /= float64(max(s.Count, 1))
	return s
}

func (r Row) diverges() bool {
	return slices.ContainsFunc(r.Runs, func(run Result) bool { return run.State == Diverged })
}

// beats reports whether a value is better than another. One that never diverges beats one that does.
func (r Row) beats(other Row) bool {
	if r.diverges() != other.diverges() {
		return other.diverges()
	}
	return r.Mean > other.Mean
}

// Results are a sweep's runs by value. Test accuracy has no part in them, so it stays a fair test of the best.
type Results struct {
	Option string
	Rows   []Row

	// BestRow has the highest mean, and Best is the index of its best run. The earlier wins a tie.
	// Both are -1 until a run has finished.
	BestRow, Best int

	runs []Result
}

// Compare returns the results of a plan's runs, which are in its order. seed is the first seed.
func Compare(p Plan, seed uint64, runs []Result) Results {
	results := Results{Option: p.Option, Rows: make([]Row, len(p.Values)), BestRow: -1, Best: -1, runs: runs}
	if p.Option == "" {
		results.Option, results.Rows = "seed", make([]Row, p.Seeds)
	}
	for i, run := range runs {
		row := &results.Rows[i%len(results.Rows)]
		row.Value, row.Runs = p.Changes(i, seed)[results.Option], append(row.Runs, run)
		row.Spread = spreadOf(row.Runs)
	}
	for i, row := range results.Rows {
		if row.Count > 0 && (results.BestRow < 0 || row.beats(results.Rows[results.BestRow])) {
			best := slices.IndexFunc(row.Runs, func(r Result) bool { return r.State == Finished && r.Validation == row.High })
			results.BestRow, results.Best = i, row.Runs[best].Index
		}
	}
	return results
}

// Count returns how many runs are in any of some states.
func (r Results) Count(states ...State) (count int) {
	for _, run := range r.runs {
		if slices.Contains(states, run.State) {
			count++
		}
	}
	return count
}

// HasSeeds reports whether each value has several runs.
func (r Results) HasSeeds() bool { return len(r.runs) > len(r.Rows) }

// Verdict names the best value. name is the option's, as the page words it.
func (r Results) Verdict(name string) string {
	if r.Best < 0 {
		return words.Say("No run has finished, so there is no best.")
	}
	row := r.Rows[r.BestRow]
	best, accuracy := name+" "+row.Value, words.Percent(row.Mean)
	verdict := words.Say("Best by validation: %s, at %s.", best, accuracy)
	switch all := spreadOf(r.runs); {
	case r.Count(Finished, Diverged) < len(r.runs):
		verdict = words.Say("Best of those that have finished: %s, at %s.", best, accuracy)
	case r.Option == "seed" && all.Count > 1:
		verdict += " " + words.Say("Chance alone gives %s to %s, with a mean of %s.",
			words.Percent(all.Low), words.Percent(all.High), words.Percent(all.Mean))
	case r.isClose():
		verdict += " " + words.Say("Another value is within the spread of its seeds, so the lead may be luck.")
	}
	return verdict
}

// isClose reports whether a run with another value has done as well as one with the best.
func (r Results) isClose() bool {
	best := r.Rows[r.BestRow]
	return r.HasSeeds() && slices.ContainsFunc(r.Rows, func(row Row) bool {
		return row.Value != best.Value && row.Count > 0 && row.High >= best.Low
	})
}
