package runs

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sweep"
	"github.com/inkling-nn/inkling/web/words"
)

// This file is the part of the settings that asks for a sweep.

// Vary chooses the option that is to have several values, or none, and suggests some.
func (s *Settings) Vary(option string) {
	s.Sweep.Option, s.Sweep.Values = option, sweep.Suggest(option, s.Recipe)
	if option == "seed" {
		s.Sweep.Seeds = ""
	}
	s.edited()
}

// SetValues changes the values of the option that varies.
func (s *Settings) SetValues(text string) {
	s.Sweep.Values = text
	s.edited()
}

// SetSeeds changes how many seeds each value has.
func (s *Settings) SetSeeds(text string) {
	s.Sweep.Seeds = text
	s.edited()
}

// checkSweep notes what is wrong with the sweep, or with any of its runs. known says that the images are here.
func (s *Settings) checkSweep(known bool) {
	if !s.Sweep.Given() {
		return
	}
	if slices.Contains(sweep.Options(), s.Sweep.Option) {
		delete(s.Problems, s.Sweep.Option) // its single value is not used
	}
	plan, err := s.Sweep.Plan()
	if err == nil && s.Valid() {
		err = preset.Blame("sweep", s.checkPlan(plan, known))
	}
	if bad, ok := errors.AsType[*preset.OptionError](err); ok {
		s.Problems[bad.Option] = bad.Err
	}
}

func (s *Settings) checkPlan(plan sweep.Plan, known bool) error {
	most := s.mostSamples()
	switch {
	case s.Locked(plan.Option):
		return fault.New("sweep-locked", "%s cannot vary, since it is that of the starting network", plan.Option)
	case len(s.Earlier) > 0:
		return fault.New("sweep-with-legs", "a sweep's runs have one leg, so it cannot have a then")
	case known && most == s.images.Data().Source().Len(dataset.Train):
		return fault.New("sweep-no-validation", "there are too few training images to keep any for validation")
	}
	for i := range plan.Len() {
		run := *s
		run.Form = s.Form.With(plan.Changes(i, s.Recipe.Seed))
		run.checkForm(known)
		if known && plan.Option == "samples" && run.Recipe.Samples > most {
			return fault.New("sweep-too-many-samples",
				"%d is too many: a sweep trains on at most %d images, and keeps the rest for validation", run.Recipe.Samples, most)
		}
		for _, o := range preset.Options {
			if problem := run.Problems[o.Name]; problem != nil {
				return fault.New("named", "%.60s: %w", run.Form[cmp.Or(plan.Option, "seed")], preset.Blame(o.Name, problem))
			}
		}
	}
	return nil
}

// mostSamples returns how many images a run can train on, and leave the validation images alone.
func (s *Settings) mostSamples() int {
	spans, _ := dataset.Spans(s.images.Data().Source(), 0, true) // none are not too many
	return spans[1].From
}

// sweepOrigin returns what the runs of the sweep have in common. Whatever the form says, they are all validated,
// and meet the test images only at their end.
func (s *Settings) sweepOrigin() Origin {
	o := s.Origin()
	o.first()["samples"], o.first()["evaluate"] = strconv.Itoa(min(s.Recipe.Samples, s.mostSamples())), "validation"
	return o
}

// changed returns an origin of one leg with some other options.
func (o Origin) changed(options map[string]string) Origin {
	return o.upTo(0).then(protocol.Leg{Options: o.first().With(options)})
}

// WithSweep returns an origin's params with those of a sweep, in place of the option that it varies.
func WithSweep(params []Param, form sweep.Form) []Param {
	values, seeds := form.Params()
	if values != "" {
		params = slices.DeleteFunc(params, func(p Param) bool {
			return p.Name == form.Option && slices.Contains(sweep.Options(), p.Name)
		})
		params = append(params, Param{"sweep", values})
	}
	if seeds != "" {
		params = append(params, Param{"seeds", seeds})
	}
	return params
}

// sweepOutlook says what pressing Train will do.
func (s *Settings) sweepOutlook() string {
	plan, _ := s.Sweep.Plan() // the settings are valid
	samples := min(s.Recipe.Samples, s.mostSamples())
	outlook := words.Say("%d runs: %s.", plan.Len(), planLabel(plan))
	if plan.Option != "epochs" && plan.Option != "samples" {
		outlook += " " + words.Say("Each is %s over %s.", words.Epochs(s.Recipe.Epochs), words.Images(samples))
	}
	if samples < s.Recipe.Samples && plan.Option != "samples" {
		outlook += " " + words.Say("The other images are kept for validation.")
	}
	if s.Recipe.AtEndOnly {
		outlook += " " + words.Say("A sweep measures accuracy after every epoch.")
	}
	return outlook
}

// planLabel describes a plan: "rate 0.1, 1, 10 · 3 seeds".
func planLabel(plan sweep.Plan) string {
	values, seeds := OptionName(plan.Option)+" "+words.Abridge(plan.Form().Values, 160), words.Say("%d seeds", plan.Seeds)
	switch {
	case plan.Option == "":
		return seeds
	case plan.Seeds == 1:
		return values
	}
	return values + " · " + seeds
}

// OptionName returns an option's name as a run's label has it.
func OptionName(option string) string { return words.Say(cmp.Or(FieldOf(option).Brief, "layers")) }
