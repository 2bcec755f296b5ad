package runs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sweep"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

// Settings are what pressing Train would do. They describe the chosen run until they are edited.
type Settings struct {
	Draft

	// These follow from the draft.
	Recipe   preset.Recipe
	Plan     nn.Plan
	Problems map[string]error // by option

	// AddressErr is what was wrong with the address, other than an option's value. An edit clears it.
	AddressErr error

	library *models.Library
	images  *models.Images
	loop    tasks.Loop
	start   start
	data    protocol.Source   // as the images last were
	classes class.Names       // likewise
	author  map[string]string // in a figure, the options among its attributes; nil in the app
}

// Draft is the settings as they have been typed.
type Draft struct {
	Form    Form           // the last leg, which is the one on screen
	Earlier []protocol.Leg // the legs before it
	Gap     Gap            // of the run that it describes, or whose link it came from
	Fit     bool           // samples is to be what the preset takes of the images: see [preset.Recipe.SamplesOf]
	Sweep   sweep.Form     // what is to differ among several runs

	FitOutputs bool // the last layer is to have a neuron for each class that the images turn out to have
	Describing bool // it is the origin of the chosen run, or the sweep that the board is following
}

func newSettings(library *models.Library, images *models.Images, loop tasks.Loop) *Settings {
	s := &Settings{Draft: Draft{Form: NewForm(""), Fit: true, FitOutputs: true}, library: library, images: images, loop: loop}
	images.OnChange(s.imagesChanged)
	s.check()
	return s
}

// Origin returns the settings as an origin. They are tidy if they are [Settings.Valid].
func (s *Settings) Origin() Origin {
	o := Origin{Start: s.start.source, Data: s.images.Chosen()}
	for _, leg := range append(slices.Clip(s.Earlier), protocol.Leg{Options: s.Form}) {
		form := maps.Clone(Form(leg.Options))
		if s.Valid() {
			form = form.Tidy()
		}
		o = o.then(protocol.Leg{Options: form})
	}
	return o
}

// Valid reports whether every option has a value that can be used.
func (s *Settings) Valid() bool { return len(s.Problems) == 0 }

// Query returns the settings as the part of the app's address after "?".
func (s *Settings) Query() string {
	params := s.Origin().params(s.Gap)
	if s.images.Missing() { // so what depends on them is still open
		fitsLayers := s.FitOutputs && s.Form["layers"] == NewForm(s.Form["preset"])["layers"]
		params = slices.DeleteFunc(params, func(p Param) bool {
			return p.Name == "samples" && s.Fit || p.Name == "layers" && fitsLayers
		})
	}
	return Query(WithSweep(params, s.Sweep))
}

// readQuery takes the settings from the app's address.
func (s *Settings) readQuery(query string) {
	params, unknown := parseQuery(query)
	s.images.Choose(parseSource(models.DataAddress(params["data"])))
	s.want(parseSource(strings.TrimSpace(params["model"])))
	s.AddressErr = cmp.Or(unknown, s.take(params))
	if gap := Gap(params["inexact"]); gap.Text() != "" {
		s.Gap = gap
	}
}

func optionsAmong(params map[string]string) map[string]string {
	options := map[string]string{}
	for _, name := range preset.Names() {
		if value, given := params[name]; given {
			options[name] = words.Shorten(value, MaxText(name))
		}
	}
	return options
}

// take replaces the draft with a preset, and what the other params change.
func (s *Settings) take(params map[string]string) error {
	options := optionsAmong(params)
	first := NewForm(options["preset"]).With(options)
	first["preset"] = cmp.Or(first["preset"], preset.Default)
	s.Draft, s.AddressErr = Draft{Form: first, Fit: options["samples"] == "", FitOutputs: options["layers"] == ""}, nil
	s.Sweep = sweep.Read(params)
	s.check()
	if !s.Valid() {
		return nil // the first leg stays on screen, to be put right
	}
	legs, err := parseLegs(first, params["then"])
	s.showLegs(legs)
	return err
}

func (s *Settings) showLegs(legs []protocol.Leg) {
	s.Earlier, s.Form = slices.Clone(legs[:len(legs)-1]), maps.Clone(legs[len(legs)-1].Options)
	s.check()
}

// describe makes the settings those of a run, or of a sweep. A figure's network and images stay its author's.
func (s *Settings) describe(o Origin, varied sweep.Form) {
	if s.author == nil {
		if s.images.Chosen() != o.Data {
			s.images.Choose(o.Data)
		}
		s.want(o.Start)
	}
	s.Draft, s.AddressErr = Draft{Gap: o.Gap(), Sweep: varied, Describing: true}, nil
	s.showLegs(o.Legs)
}

// ChoosePreset replaces the form with a preset's. Any sweep stays.
func (s *Settings) ChoosePreset(name string) {
	varied := s.Sweep
	_ = s.take(Form{}.With(s.author).With(map[string]string{"preset": name})) // there is no `then` to be wrong
	s.Sweep = varied
	s.check()
}

// Set changes one option.
func (s *Settings) Set(option, text string) {
	s.Form[option], s.Fit = text, s.Fit && option != "samples"
	s.FitOutputs = s.FitOutputs && option != "layers"
	s.edited()
}

// EditLayers replaces `remove` rows, from row i, with others.
func (s *Settings) EditLayers(i, remove int, with ...Row) {
	s.Form.Edit(i, remove, with...)
	s.FitOutputs = false
	s.edited()
}

// Acknowledge goes on without what was wrong with the address.
func (s *Settings) Acknowledge() { s.AddressErr = nil }

// edited makes the settings those of a new run, of one leg.
func (s *Settings) edited() {
	s.Earlier, s.Gap, s.Describing, s.AddressErr = nil, "", false, nil
	s.check()
}

func (s *Settings) imagesChanged() {
	before, classesBefore := s.data, s.classes
	s.data, s.classes = s.images.Chosen(), s.images.Data().Classes
	if models.Same(before, s.data) { // the images that were missing have come
		s.check()
		return
	}
	s.Fit = s.author["samples"] == ""
	s.followClasses(before, classesBefore)
	s.sourceChanged()
}

// sourceChanged follows a change of the images or the first weights. In a figure that is the author's
// doing, and the legs stay.
func (s *Settings) sourceChanged() {
	if s.author != nil && !s.Describing {
		s.check()
	} else {
		s.edited()
	}
}

// check brings all that follows from the draft up to date.
func (s *Settings) check() {
	images, known := s.images.Data().Source(), !s.images.Missing()
	fixed, forms := s.startingOptions(), s.ownForms()
	if s.Fit && known {
		recipe := s.Form.Preset().Recipe()
		fixed["samples"] = fmt.Sprint(recipe.SamplesOf(images))
	}
	if s.FitOutputs && known && s.startsAtRandom() {
		fixed["layers"] = s.fittedLayers()
	}
	firstSamples := forms[0]["samples"]
	for _, form := range forms {
		if form["samples"] != firstSamples { // a later leg has asked for a number
			delete(fixed, "samples")
		}
		maps.Copy(form, fixed)
	}
	s.checkForm(known)
	s.checkSweep(known)
}

// checkForm finds the form's recipe and problems. known says that the images are here.
func (s *Settings) checkForm(known bool) {
	s.Recipe, s.Problems = s.Form.Check()
	s.Plan = s.Form.Plan()
	if _, err := dataset.Spans(s.images.Data().Source(), s.Recipe.Samples, false); err != nil && known {
		s.Problems["samples"] = err
	}
	if known {
		s.checkClasses()
	}
}

// ownForms returns the options of every leg, which it first copies from any run that shares them.
func (s *Settings) ownForms() (forms []Form) {
	for i, leg := range s.Earlier {
		s.Earlier[i].Options = maps.Clone(leg.Options)
		forms = append(forms, s.Earlier[i].Options)
	}
	return append(forms, s.Form)
}

// Locked reports whether an option is that of the starting network, and so not the user's to change.
func (s *Settings) Locked(option string) bool {
	return Shapes(option) && !s.startsAtRandom()
}

// Changed reports whether the settings are more than a preset.
func (s *Settings) Changed() bool { return len(s.Origin().Attributes()) > 1 || s.Sweep.Given() }

// shardMegabytes is the mean size of one of MNIST's shards, compressed.
const shardMegabytes = 0.33

// Outlook says what pressing Train will do. The settings must be valid.
func (s *Settings) Outlook() string {
	if s.Sweep.Given() {
		return s.sweepOutlook()
	}
	epochs, images := words.Epochs(s.Recipe.Epochs), words.Images(s.Recipe.Samples)
	if len(s.Earlier) > 0 {
		earlier := Origin{Legs: s.Origin().Legs[:len(s.Earlier)]}.Epochs()
		return words.Say("It repeats the whole run: %s, and then %s with these settings.", words.Epochs(earlier), epochs)
	}
	if s.images.Chosen() != (protocol.Source{}) {
		return words.Say("%s over %s.", epochs, images)
	}
	spans, _ := dataset.Spans(new(dataset.Sharded), s.Recipe.Samples, !s.Recipe.AtEndOnly) // check has reported any error
	shards := len(spans[0].Shards()) + len(spans[1].Shards()) + len(spans[2].Shards())
	return words.Say("%s over %s. It downloads about %.0f MB, once.", epochs, images, float64(shards)*shardMegabytes)
}
