package preset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// MaxEpochs is the longest run that an option may ask for.
const MaxEpochs = 10_000

// Option is one setting of a recipe, as text.
type Option struct {
	Name    string
	Help    string
	Choices []string // if there are only a few
	Switch  bool     // it is true or false
	cased   bool     // letter case matters in its value
	get     func(*Recipe) string
	set     func(*Recipe, string) error
}

// losses are those that classify. [nn.Squared] is for regression.
var losses = []nn.Loss{nn.CrossEntropy, nn.BinaryCrossEntropy, nn.Quadratic}

// Reader is the init that takes the first weights from the shipped model of that name. See experiment.Start.
const Reader nn.Init = "reader"

var inits = []nn.Init{nn.Normal, nn.Scaled, nn.Zero, Reader}

// Options lists every option except "preset".
var Options = []Option{
	{Name: "layers", Help: `the network, such as "dense 30, sigmoid, dense 10"`,
		get: func(r *Recipe) string { return r.Layers.String() }, set: setLayers},
	choice("loss", "what training minimises", losses, func(r *Recipe) *nn.Loss { return &r.Loss }),
	choice("optimizer", "how gradients become steps", nn.Optimizers, func(r *Recipe) *nn.Optimizer { return &r.Optimizer }),
	number("rate", "step size (learning rate)", 1e-9, 1e30, func(r *Recipe) *float64 { return &r.Rate }),
	number("momentum", "share of its velocity that sgd keeps", 0, 0.9999, func(r *Recipe) *float64 { return &r.Momentum }),
	choice("schedule", "how the step size changes", nn.Schedules, func(r *Recipe) *nn.Schedule { return &r.Schedule }),
	whole("batch", "images for each step", 1, dataset.MaxImages, func(r *Recipe) *int { return &r.Batch }),
	whole("epochs", "passes through the training images", 1, MaxEpochs, func(r *Recipe) *int { return &r.Epochs }),
	number("l2", "pull toward small weights: λ, or the weight decay of adamw", 0, 1e6, func(r *Recipe) *float64 { return &r.L2 }),
	number("smoothing", "label smoothing", 0, 0.9, func(r *Recipe) *float64 { return &r.Smoothing }),
	choice("init", "the first weights", inits, func(r *Recipe) *nn.Init { return &r.Init }),
	number("gain", "multiplies the first weights", 1e-6, 1e6, func(r *Recipe) *float64 { return &r.Gain }),
	whole("frozen", "how many of the first layers keep their weights", 0, nn.MaxLayers-1,
		func(r *Recipe) *int { return &r.Frozen }),
	either("augment", "distort the training images at random", "false", "true", func(r *Recipe) *bool { return &r.Augment }),
	either("invert", "turn each pixel x into 1 − x", "false", "true", func(r *Recipe) *bool { return &r.Scaling.Invert }),
	either("shuffle", "shuffle the images before each epoch", "true", "false", func(r *Recipe) *bool { return &r.InOrder }),
	{Name: "classes", Help: "names for labels that are numbers, in order and separated by commas",
		cased: true, get: getClasses, set: setClasses},
	whole("samples", "how many training images to use", 1, dataset.MaxImages, func(r *Recipe) *int { return &r.Samples }),
	whole("seed", "the same seed replays the same run", 0, 1<<53-1, func(r *Recipe) *uint64 { return &r.Seed }),
	{Name: "evaluate", Help: "when to measure accuracy", Choices: evaluations, get: getEvaluate, set: setEvaluate},
}

// OptionError says which option is wrong.
type OptionError struct {
	Option string
	Err    error

	unknown bool // Option is only what the user typed
}

func (e *OptionError) Error() string { return e.Describe().Text }
func (e *OptionError) Unwrap() error { return e.Err }

// Describe implements [fault.Describer].
func (e *OptionError) Describe() fault.Message {
	if e.unknown {
		return fault.Describe(fault.New("named", "%.60s: %w", e.Option, e.Err))
	}
	return fault.Describe(fault.New("option", "%s: %w", e.Option, e.Err))
}

// Blame returns err as an [*OptionError] of an option, or nil for nil.
func Blame(option string, err error) error {
	if err == nil {
		return nil
	}
	return &OptionError{Option: option, Err: err}
}

// Parse returns the recipe of options["preset"], changed by the other options.
// [Recipe.Fit] then suits it to its images. Its error is an [*OptionError].
func Parse(options map[string]string) (Recipe, error) {
	p, err := Find(cmp.Or(options["preset"], Default))
	if err != nil {
		return Recipe{}, Blame("preset", err)
	}
	r := p.Recipe()
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if name == "preset" {
			continue
		}
		if err := r.Set(name, options[name]); err != nil {
			return Recipe{}, err
		}
	}
	return r, r.check()
}

// check finds what is wrong with options that are each right on their own.
func (r *Recipe) check() error {
	plan, err := nn.TabLimits.Plan(r.Architecture)
	if err == nil {
		err = digit.CheckInput(plan, r.Loss)
	}
	if err != nil {
		return Blame("layers", err)
	}
	return cmp.Or(r.CheckFrozen(plan), Blame("batch", r.Check(plan)))
}

// CheckFrozen returns an [*OptionError] if the recipe leaves no layer of a network to learn.
func (r *Recipe) CheckFrozen(plan nn.Plan) error {
	if r.Frozen < len(plan) {
		return nil
	}
	return Blame("frozen", fault.New("all-frozen",
		"%d layers are frozen, but the network has %d, and its last must learn", r.Frozen, len(plan)))
}

// Set changes one option. Its error is an [*OptionError].
func (r *Recipe) Set(name, value string) error {
	if name == "preset" {
		return Blame(name, fault.New("preset-too-late", "it can only be chosen before the other options"))
	}
	i := slices.IndexFunc(Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Unknown(name)
	}
	if value = strings.TrimSpace(value); !Options[i].cased {
		value = strings.ToLower(value)
	}
	return Blame(name, Options[i].set(r, value))
}

// Get returns the option's value in a recipe, as Set reads it.
func (o Option) Get(r Recipe) string { return o.get(&r) }

func getClasses(r *Recipe) string {
	if r.Names == nil {
		return ""
	}
	return r.Names.Text()
}

func setClasses(r *Recipe, value string) error {
	if r.Names = nil; value == "" {
		return nil
	}
	names, err := class.Parse(value)
	if err == nil {
		r.Names = &names
	}
	return err
}

func setLayers(r *Recipe, value string) error {
	layers, err := nn.TabLimits.ParseLayers(value)
	if err == nil {
		r.Layers = layers
	}
	return err
}

func choice[T ~string](name, help string, choices []T, field func(*Recipe) *T) Option {
	o := Option{Name: name, Help: help, get: func(r *Recipe) string { return string(*field(r)) }}
	for _, c := range choices {
		o.Choices = append(o.Choices, string(c))
	}
	o.set = func(r *Recipe, value string) error {
		if err := fault.OneOf(value, o.Choices...); err != nil {
			return err
		}
		*field(r) = T(value)
		return nil
	}
	return o
}

var evaluations = []string{"epoch", "validation", "end"}

func getEvaluate(r *Recipe) string {
	switch {
	case r.AtEndOnly:
		return "end"
	case r.TestLast:
		return "validation"
	}
	return "epoch"
}

func setEvaluate(r *Recipe, value string) error {
	if err := fault.OneOf(value, evaluations...); err != nil {
		return err
	}
	r.AtEndOnly, r.TestLast = value == "end", value == "validation"
	return nil
}

// either is an option with two values: one that clears a field, and one that sets it.
func either(name, help, off, on string, field func(*Recipe) *bool) Option {
	o := Option{Name: name, Help: help, Choices: []string{off, on}, Switch: on == "true" || off == "true"}
	o.get = func(r *Recipe) string {
		if *field(r) {
			return on
		}
		return off
	}
	o.set = func(r *Recipe, value string) error {
		if b, err := strconv.ParseBool(cmp.Or(value, "true")); o.Switch && err == nil {
			value = strconv.FormatBool(b)
		}
		if value != off && value != on {
			return fault.New("neither", "%.40q is neither %s nor %s", value, off, on)
		}
		*field(r) = value == on
		return nil
	}
	return o
}

func number(name, help string, least, most float64, field func(*Recipe) *float64) Option {
	return Option{
		Name: name, Help: help,
		get: func(r *Recipe) string { return strconv.FormatFloat(*field(r), 'g', -1, 64) },
		set: func(r *Recipe, value string) error {
			x, err := ParseNumber(value, least, most)
			if err == nil {
				*field(r) = x
			}
			return err
		},
	}
}

func whole[T int | uint64](name, help string, least, most T, field func(*Recipe) *T) Option {
	return Option{
		Name: name, Help: help,
		get: func(r *Recipe) string { return fmt.Sprint(*field(r)) },
		set: func(r *Recipe, value string) error {
			x, err := ParseWhole(value, int64(least), int64(most))
			if err == nil {
				*field(r) = T(x)
			}
			return err
		},
	}
}
