package preset

import (
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Fit suits the recipe of a new network to its images. Unless the options ask otherwise, it takes
// [Recipe.SamplesOf] them, and its last layer gets a neuron for each class. Its error is an [*OptionError].
func (r *Recipe) Fit(options map[string]string, source dataset.Source) error {
	r.fitSamples(options, source)
	about := dataset.About(source)
	classes, err := r.Rename(about.Classes)
	if err != nil {
		return err
	}
	outputs := &r.Layers[len(r.Layers)-1].Units
	if options["layers"] == "" && classes != class.Digits {
		*outputs = classes.Len()
	}
	if _, err := classes.Among(class.Digits); err == nil && *outputs != classes.Len() && (*outputs == digit.Count || *outputs == digit.Bits) {
		classes = class.Digits // of which the images have only some
	}
	classes.Give(&r.Architecture)
	r.Framing = about.Framing
	plan, err := nn.TabLimits.Plan(r.Architecture)
	if err == nil {
		err = classes.Check(plan, r.Loss)
	}
	return Blame("layers", err)
}

// FitFurther is Fit for a network that exists already, and has these classes. They must include those of the images.
func (r *Recipe) FitFurther(options map[string]string, source dataset.Source, known class.Names) error {
	r.fitSamples(options, source)
	classes, err := r.Rename(dataset.About(source).Classes)
	if err == nil {
		_, err = classes.Among(known)
	}
	return err
}

func (r *Recipe) fitSamples(options map[string]string, source dataset.Source) {
	if options["samples"] == "" {
		r.Samples = r.SamplesOf(source)
	}
}

// SamplesOf returns how many of a source's training images a preset's recipe uses. A preset's own number
// is chosen for MNIST, so other data is used whole, unless having few images is the preset's lesson.
func (r *Recipe) SamplesOf(source dataset.Source) int {
	const few = 1000 // as in the preset overfit
	all := source.Len(dataset.Train)
	if r.Samples <= few || dataset.IsMNIST(source) {
		return min(r.Samples, all)
	}
	return all
}

// NameLabels is [Recipe.Rename] for the text of a classes option alone.
func NameLabels(labels class.Names, option string) (class.Names, error) {
	var r Recipe
	if err := r.Set("classes", option); err != nil {
		return labels, err
	}
	return r.Rename(labels)
}

// Rename returns some images' classes as the classes option names them: in order if there
// is a name for each, and otherwise by their numbers. Its error is an [*OptionError].
func (r *Recipe) Rename(classes class.Names) (class.Names, error) {
	if r.Names == nil {
		return classes, nil
	}
	names, labels := r.Names.List(), classes.List()
	for i, label := range labels {
		number, err := strconv.Atoi(label)
		switch {
		case err != nil && slices.Contains(names, label): // it has that name already
		case err != nil:
			return classes, Blame("classes", fault.New("labels-not-numbers", "it names labels that are numbers, but the images have the label %.40q", label))
		case len(names) == len(labels):
			labels[i] = names[i]
		case number < 0 || number >= len(names):
			return classes, Blame("classes", fault.New("too-few-names", "there are %d names, but the images have %d classes, and the label %d", len(names), len(labels), number))
		default:
			labels[i] = names[number]
		}
	}
	renamed, err := class.New(labels...)
	return renamed, Blame("classes", err)
}
