package preset

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Names returns "preset", and the name of each of the Options.
func Names() []string {
	names := []string{"preset"}
	for _, o := range Options {
		names = append(names, o.Name)
	}
	return names
}

// Unknown returns an [*OptionError] if name is neither an option nor one of more, and otherwise nil.
func Unknown(name string, more ...string) error {
	return UnknownAmong(name, append(Names(), more...))
}

// UnknownAmong is [Unknown] where the options are just these names.
func UnknownAmong(name string, names []string) error {
	if slices.Contains(names, name) {
		return nil
	}
	err := fault.New("unknown-option", "there is no such option; the options are %s", strings.Join(names, ", "))
	return &OptionError{name, fault.Suggest(err, Meant(name, names))}
}

// Meant returns the one of names that word misspells or is another term for, or "" if there is none.
func Meant(word string, names []string) string {
	bare := strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(word))
	for _, s := range synonyms {
		if slices.Contains(names, s.name) && fault.Nearest(bare, strings.Fields(s.terms)) != "" {
			return s.name
		}
	}
	return fault.Nearest(bare, names)
}

// synonyms are what books and other libraries call the options, without hyphens or underscores.
var synonyms = []struct{ name, terms string }{
	{"layers", "architecture hiddenlayers"},
	{"loss", "cost criterion lossfunction costfunction"},
	{"optimizer", "optimiser optim solver"},
	{"rate", "lr eta η learningrate stepsize"},
	{"schedule", "scheduler lrschedule"},
	{"batch", "bs batchsize minibatch minibatchsize"},
	{"epochs", "numepochs maxepochs"},
	{"l2", "wd weightdecay decay lambda λ regularization"},
	{"smoothing", "labelsmoothing"},
	{"init", "initializer initialization"},
	{"augment", "augmentation"},
	{"samples", "numsamples trainsize"},
	{"seed", "randomseed randomstate"},
	{"evaluate", "eval evaluation"},
	{"deviation", "std stddev"},
}
