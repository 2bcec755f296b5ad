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
	return &OptionError{Option: name, Err: fault.Suggest(err, Meant(name, names)), unknown: true}
}

// Meant returns the one of names that word misspells or is another term for, or "" if there is none.
func Meant(word string, names []string) string {
	word = strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(word))
	if word == "" {
		return ""
	}
	for _, s := range synonyms {
		if slices.Contains(names, s.name) && among(word, strings.Fields(s.terms)) {
			return s.name
		}
	}
	// A word with another first letter is seldom a slip: "date" is not meant as "rate".
	alike := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, word[:1]) })
	return fault.Nearest(word, alike)
}

// among reports whether word is one of the terms. Only a long word may be misspelt too: "beta" is not "eta".
func among(word string, terms []string) bool {
	const long = 8
	return slices.Contains(terms, word) || len(word) >= long && fault.Nearest(word, terms) != ""
}

// synonyms are what books and other libraries call the options, without hyphens or underscores.
var synonyms = []struct{ name, terms string }{
	{"layers", "architecture hiddenlayers"},
	{"loss", "cost criterion lossfunction costfunction"},
	{"optimizer", "optimiser optim solver"},
	{"rate", "lr eta η learningrate stepsize"},
	{"schedule", "scheduler lrschedule"},
	{"batch", "bs batchsize minibatch minibatchsize"},
	{"epochs", "nepochs numepochs maxepochs"},
	{"l2", "wd weightdecay decay lambda λ regularization"},
	{"smoothing", "labelsmoothing"},
	{"init", "initializer initialization"},
	{"frozen", "freeze"},
	{"augment", "augmentation"},
	{"samples", "numsamples trainsize"},
	{"seed", "randomseed randomstate"},
	{"evaluate", "eval evaluation"},
	{"deviation", "std stddev"},
}
