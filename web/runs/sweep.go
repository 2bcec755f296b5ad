package runs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sweep"
	"github.com/inkling-nn/inkling/web/words"
)

// Sweep is the runs that one press of Train began. It has no record of its own: each run's has the plan
// and its place there, so a sweep is put together afresh from whichever are on the charts.
type Sweep struct {
	Key  string
	Plan sweep.Plan
	Runs []*Run // by their place in the plan; nil for one that is not on the charts

	earliest *Run
}

// SweepOf returns the sweep that a run belongs to, or nil. The run may be nil too.
func (b *Board) SweepOf(r *Run) *Sweep {
	if r == nil {
		return nil
	}
	return b.sweep(r.sweepKey())
}

func (b *Board) sweep(key string) (s *Sweep) {
	if key == "" {
		return nil
	}
	for _, r := range b.Runs() {
		if r.sweepKey() != key {
			continue
		}
		place := r.Network.Run.Sweep
		if s == nil {
			plan := sweep.Plan(place.Sweep)
			s = &Sweep{Key: key, Plan: plan, Runs: make([]*Run, plan.Len()), earliest: r}
		}
		s.Runs[place.Index] = cmp.Or(s.Runs[place.Index], r) // two tabs may each have made it
	}
	return s
}

func (r *Run) sweepKey() string {
	if place := r.Network.Run.Sweep; place != nil {
		return place.Key
	}
	return ""
}

// isSweeping reports whether a run has yet to give its sweep a result. Legs after the first are its own affair.
func (r *Run) isSweeping() bool {
	return r != nil && r.sweepKey() != "" && r.Network.Run.Unfinished && len(r.Origin().Legs) == 1
}

func (r *Run) isSweepingHere() bool { return r.isSweeping() && r.Going() }

// Going reports whether this tab is training any of the sweep's runs, other than further.
func (s *Sweep) Going() bool { return slices.ContainsFunc(s.Runs, (*Run).isSweepingHere) }

// AtRisk reports whether any of the sweep's networks could not be saved.
func (s *Sweep) AtRisk() bool {
	return slices.ContainsFunc(s.Runs, func(r *Run) bool { return r != nil && r.Network.AtRisk() })
}

// origin returns what the runs have in common, with the first seed. The option that varies has one run's value.
func (s *Sweep) origin(r *Run) Origin {
	o := r.Origin()
	seed := s.Plan.FirstSeed(r.Network.Run.Sweep.Index, o.first().seed())
	return o.changed(map[string]string{"seed": strconv.FormatUint(seed, 10)})
}

func (f Form) seed() uint64 {
	seed, _ := strconv.ParseUint(f["seed"], 10, 64) // a run's options are tidy
	return seed
}

// Query returns the sweep as the part of the app's address after "?".
func (s *Sweep) Query() string {
	return Query(WithSweep(s.origin(s.earliest).params(""), s.Plan.Form()))
}

// Label describes the sweep: "quick · epochs 3 · rate 0.1, 1, 10".
func (s *Sweep) Label() string {
	o := s.origin(s.earliest)
	o = o.changed(map[string]string{s.Plan.Option: NewForm(o.Preset())[s.Plan.Option]})
	return strings.Join([]string{o.Label(), planLabel(s.Plan)}, " · ")
}

// Results compares the runs, as they were at the end of their first legs.
func (s *Sweep) Results() sweep.Results {
	results := make([]sweep.Result, len(s.Runs))
	for i, r := range s.Runs {
		if r != nil {
			results[i] = r.result()
		}
		results[i].Index = i
	}
	return sweep.Compare(s.Plan, s.origin(s.earliest).first().seed(), results)
}

var sweepStates = map[Phase]sweep.State{
	Starting: sweep.Waiting, Training: sweep.Training, Elsewhere: sweep.Training, Paused: sweep.Paused,
	Failed: sweep.Failed, Interrupted: sweep.Interrupted,
}

func (r *Run) result() sweep.Result {
	record, leg := r.Network.Run, r.Origin().Legs[0]
	switch epochs := length(leg); {
	case record.Sweep.Diverged:
		return sweep.Result{State: sweep.Diverged}
	case r.isSweeping():
		return sweep.Result{State: sweepStates[r.Phase()]}
	case !leg.Stopped && epochs <= len(record.History) && record.History[epochs-1].Validation != nil:
		return sweep.Result{State: sweep.Finished, Validation: *record.History[epochs-1].Validation}
	case r.Failure != nil:
		return sweep.Result{State: sweep.Failed}
	}
	return sweep.Result{State: sweep.Stopped}
}

// leader returns the best run, or until there is one, the first that is still to finish.
func (s *Sweep) leader() *Run {
	if best := s.Results().Best; best >= 0 {
		return s.Runs[best]
	}
	if i := slices.IndexFunc(s.Runs, (*Run).isSweeping); i >= 0 {
		return s.Runs[i]
	}
	return s.earliest
}

// Progress returns the share of the sweep's work that is done. Each run counts the same.
func (s *Sweep) Progress() (share float64) {
	for _, r := range s.Runs {
		if !r.isSweeping() {
			share++
		} else if p := r.Progress; p.Total > 0 {
			share += float64(p.Images) / float64(p.Total)
		}
	}
	return share / float64(len(s.Runs))
}

// Status says how far the sweep has come, or which value is best.
func (s *Sweep) Status() string {
	results := s.Results()
	if left := results.Count(sweep.Waiting, sweep.Training, sweep.Paused); left > 0 {
		return words.Say("Sweeping: %d of %d runs to go.", left, len(s.Runs))
	}
	return results.Verdict(OptionName(results.Option))
}

// noteDivergence records that a sweep's run has failed because its loss overflowed, which is a result too.
func (r *Run) noteDivergence() {
	if r.isSweeping() && r.Failure != nil && diverged(r.Failure.Message) {
		record, place := *r.Network.Run, *r.Network.Run.Sweep
		place.Diverged, record.Sweep = true, &place
		r.board.library.AmendRun(r.Network, record)
	}
}

func diverged(m fault.Message) bool {
	return m.Code == fault.Describe(nn.ErrDiverged).Code || slices.ContainsFunc(m.Args, diverged)
}

// place returns what a run's record says of the sweep.
func (s *Sweep) place(index int) *protocol.SweepPlace {
	return &protocol.SweepPlace{Sweep: protocol.Sweep(s.Plan), Key: s.Key, Index: index}
}
