// Package runs is the training of networks, as the page sees it. An [Origin] says how a
// network came to be, and the address, label, CSV and embed code are all written from it.
// [Settings] are the origin of the next run, as it is being typed. A [Run] is a state machine,
// and the [Board] holds the runs that are compared. None of them knows of the browser.
package runs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// Origin is a starting network, some images, and one or more legs of training. Treat it as a
// value: its methods never change the legs that it shares with others.
type Origin protocol.Origin

// OriginOf returns the origin of a recorded run.
func OriginOf(run *protocol.RunRecord) Origin {
	if run.Origin != nil {
		return Origin(*run.Origin).complete()
	}
	// In release 0.1.0, every leg had the same options.
	options := NewForm(run.Options["preset"]).With(run.Options)
	o, whole := Origin{Data: protocol.Source{Name: run.Data}, Partial: true}, protocol.Leg{Options: options}
	if epochs := length(whole); run.Before%epochs == 0 {
		o.Legs = slices.Repeat([]protocol.Leg{whole}, run.Before/epochs)
	} else {
		o.Legs = []protocol.Leg{{Options: options, Stopped: true, Epochs: run.Before}}
	}
	if !run.Unfinished && len(run.History) < run.Epochs {
		whole.Stopped, whole.Epochs = true, len(run.History)-run.Before
	}
	return o.then(whole)
}

// complete gives each leg its preset's value for any option that its record lacks.
func (o Origin) complete() Origin {
	o.Legs = slices.Clone(o.Legs)
	for i, leg := range o.Legs {
		lacks := func(f Field) bool {
			_, has := leg.Options[f.Option]
			return !has
		}
		if slices.ContainsFunc(Fields, lacks) {
			o.Legs[i].Options = NewForm(leg.Options["preset"]).With(leg.Options)
		}
	}
	return o
}

// length returns how many epochs a leg had, or is to have.
func length(leg protocol.Leg) int {
	if leg.Stopped {
		return leg.Epochs
	}
	epochs, _ := strconv.Atoi(leg.Options["epochs"])
	return max(epochs, 1)
}

// Epochs returns how many epochs there are in all legs.
func (o Origin) Epochs() (epochs int) {
	for _, leg := range o.Legs {
		epochs += length(leg)
	}
	return epochs
}

// legAfter returns the index of the leg that is to be trained after so many epochs, or -1 if there is none.
func (o Origin) legAfter(epochs int) int {
	for i, leg := range o.Legs {
		if epochs == 0 && !leg.Stopped {
			return i
		}
		epochs -= length(leg)
	}
	return -1
}

// then adds a leg.
func (o Origin) then(leg protocol.Leg) Origin {
	o.Legs = append(slices.Clip(o.Legs), leg)
	return o
}

// upTo returns the origin with only its first legs.
func (o Origin) upTo(legs int) Origin {
	o.Legs = o.Legs[:legs]
	return o
}

func (o Origin) first() Form { return o.Legs[0].Options }
func (o Origin) last() Form  { return o.Legs[len(o.Legs)-1].Options }

// Preset returns the name of the preset that the origin started from.
func (o Origin) Preset() string { return o.first().Preset().Name }

// changes lists how a leg differs from the one before, or the first from its preset.
// A later leg always has its epochs, so that it is never empty.
func (o Origin) changes(leg int) []Param {
	if leg == 0 {
		return o.first().Changes(NewForm(o.Preset()))
	}
	before := Form(o.Legs[leg-1].Options).With(map[string]string{"epochs": ""})
	return Form(o.Legs[leg].Options).Changes(before)
}

// Published returns the accuracy in Nielsen's book, if this is the book's recipe with any seed, and otherwise 0.
func (o Origin) Published() float64 {
	changes := slices.DeleteFunc(o.changes(0), func(p Param) bool { return p.Name == "seed" })
	if len(changes) > 0 || len(o.Legs) > 1 || o.Start != (protocol.Source{}) || o.Data != (protocol.Source{}) {
		return 0
	}
	return o.first().Preset().Published
}

// Label describes the origin in the page's language: "quick · rate 0.1 · from classic".
func (o Origin) Label() string { return strings.Join(o.labelParts(words.Say), " · ") }

// labelParts begins with the preset's name, so it never begins with a user's text.
func (o Origin) labelParts(say func(words.Phrase, ...any) string) []string {
	parts := append([]string{o.Preset()}, describe(o.changes(0), say)...)
	if o.Start != (protocol.Source{}) {
		parts = append(parts, say("from %s", cmp.Or(o.Start.Address, o.Start.Name)))
	}
	if o.Data != (protocol.Source{}) {
		parts = append(parts, cmp.Or(o.Data.Name, o.Data.Address))
	}
	for leg := 1; leg < len(o.Legs); leg++ {
		parts = append(parts, say("then %s", strings.Join(describe(o.changes(leg), say), ", ")))
	}
	return parts
}

func describe(changes []Param, say func(words.Phrase, ...any) string) (parts []string) {
	for _, change := range changes {
		switch name := say(FieldOf(change.Name).Brief); {
		case change == Param{"evaluate", "validation"}: // as in every sweep; it alters neither weights nor curves
		case change.Name == "layers":
			parts = append(parts, change.Value)
		case change.Name == "classes":
			parts = append(parts, name+" "+words.Abridge(change.Value, 60))
		case change.Value == "true":
			parts = append(parts, name)
		case change.Value == "false":
			parts = append(parts, say("no %s", name))
		default:
			parts = append(parts, name+" "+change.Value)
		}
	}
	return parts
}
