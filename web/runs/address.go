package runs

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// This file writes an origin as text, and reads it back. The app's address and a train
// figure's attributes have the same names: the options of the first leg, and
//
//	model   the starting network
//	data    the images
//	then    what each later leg changes, as "rate:0.1 epochs:2; epochs:5"
//	sweep   an option and several values of it, as "rate:0.1,1,10"
//	seeds   how many seeds each of those has

// Param is one name and value of an address, or one attribute.
type Param struct{ Name, Value string }

// Query returns params as the part of a URL after "?".
func Query(params []Param) string {
	var parts []string
	for _, p := range params {
		value := url.QueryEscape(p.Value)
		if p.Name == "sweep" { // which people edit by hand
			value = strings.NewReplacer("%3A", ":", "%2C", ",").Replace(value)
		}
		parts = append(parts, url.QueryEscape(p.Name)+"="+value)
	}
	return strings.Join(parts, "&")
}

// A Gap is why an origin, run again, would not give the same network.
type Gap string

// The gaps, as the address spells them.
const (
	StoppedByHand Gap = "stopped"
	UnknownStart  Gap = "start"
)

// Gap returns what the origin cannot tell, or nothing.
func (o Origin) Gap() Gap {
	switch {
	case slices.ContainsFunc(o.Legs, func(leg protocol.Leg) bool { return leg.Stopped }):
		return StoppedByHand
	case o.Partial:
		return UnknownStart
	}
	return ""
}

// Text explains the gap.
func (g Gap) Text() string {
	switch g {
	case StoppedByHand:
		return words.Say("The run was stopped part-way, which a link or a figure cannot repeat: they train to the end.")
	case UnknownStart:
		return words.Say("An earlier Inkling saved the run without its first weights. A link or a figure starts from random ones.")
	}
	return ""
}

// Local reports whether a source is something that only this device has.
func Local(source protocol.Source) bool { return source.Address == "" && source != protocol.Source{} }

// localScheme begins the name of what only one device has: "local:DIGEST:NAME".
const localScheme = "local:"

func spell(source protocol.Source) string {
	if Local(source) {
		return localScheme + source.Digest + ":" + source.Name
	}
	return source.Address
}

func parseSource(text string) protocol.Source {
	if rest, ok := strings.CutPrefix(text, localScheme); ok {
		digest, name, _ := strings.Cut(rest, ":")
		return protocol.Source{Name: cmp.Or(words.Shorten(name, models.MaxName), "?"), Digest: digest}
	}
	return protocol.Source{Address: text}
}

// Query returns the origin as the part of the app's address after "?".
func (o Origin) Query() string { return Query(o.params(o.Gap())) }

// params returns the origin with every option, so that it outlasts a change to its preset.
func (o Origin) params(gap Gap) (params []Param) {
	for _, name := range preset.Names() {
		if value := o.first()[name]; value != "" || name != "classes" {
			params = append(params, Param{name, value})
		}
	}
	if params = append(params, o.beyondOptions()...); gap != "" {
		params = append(params, Param{"inexact", string(gap)})
	}
	return params
}

// Attributes returns the origin with only the options that it needs.
func (o Origin) Attributes() []Param {
	changes := o.changes(0)
	if o.Start != (protocol.Source{}) {
		changes = slices.DeleteFunc(changes, func(p Param) bool { return Shapes(p.Name) })
	}
	// A user's images are used whole unless the number is given, even if it is the preset's.
	if o.Data != (protocol.Source{}) && !slices.ContainsFunc(changes, func(p Param) bool { return p.Name == "samples" }) {
		changes = append(changes, Param{"samples", o.Legs[0].Options["samples"]})
	}
	return slices.Concat([]Param{{"preset", o.Preset()}}, changes, o.beyondOptions())
}

func (o Origin) beyondOptions() []Param {
	var legs []string
	for leg := 1; leg < len(o.Legs); leg++ {
		var changes []string
		for _, change := range o.changes(leg) {
			changes = append(changes, change.Name+":"+change.Value)
		}
		legs = append(legs, strings.Join(changes, " "))
	}
	params := []Param{{"model", spell(o.Start)}, {"data", spell(o.Data)}, {"then", strings.Join(legs, "; ")}}
	return slices.DeleteFunc(params, func(p Param) bool { return p.Value == "" })
}

// MaxText returns how many bytes of an option's value are kept. Nothing longer is a setting.
func MaxText(option string) int {
	if option == "classes" {
		return 12_000
	}
	return 2000
}

// parseQuery returns the params of an address by name, and an error for the first name that means nothing.
func parseQuery(query string) (params map[string]string, err error) {
	params = map[string]string{}
	for part := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(part, "=")
		if name = strings.ToLower(unescape(name)); name == "" {
			continue
		}
		if unknown := preset.Unknown(words.Shorten(name, 40), "model", "data", "then", "inexact", "sweep", "seeds"); unknown != nil {
			err = cmp.Or(err, unknown)
		} else {
			params[name] = unescape(value)
		}
	}
	return params, err
}

// unescape leaves text as it is if it has a bare "%", so that an error can quote it.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		text = plain
	}
	return strings.ToValidUTF8(text, "�")
}

// maxLegs is the most that an address may ask for.
const maxLegs = 1000

// parseLegs returns a first leg, and those that a `then` adds to it. If that is wrong, there is only the first.
func parseLegs(first Form, then string) ([]protocol.Leg, error) {
	legs := []protocol.Leg{{Options: first}}
	if strings.Count(then, ";") >= maxLegs {
		return legs, &preset.OptionError{Option: "then", Err: fault.New("too-many-legs", "it has more than %d parts", maxLegs)}
	}
	for text := range strings.SplitSeq(then, ";") {
		changes, err := parseChanges(text)
		if err != nil {
			return legs[:1], &preset.OptionError{Option: "then", Err: err}
		}
		if len(changes) > 0 {
			legs = append(legs, protocol.Leg{Options: Form(legs[len(legs)-1].Options).With(changes)})
		}
	}
	return legs, nil
}

func parseChanges(text string) (map[string]string, error) {
	changes := map[string]string{}
	for _, change := range strings.Fields(text) {
		name, value, _ := strings.Cut(change, ":")
		changes[strings.ToLower(name)] = value
	}
	var recipe preset.Recipe
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if Fixed(name) || name == "preset" {
			return nil, fault.New("fixed-option", "%s cannot change once training has begun", name)
		}
		if err := recipe.Set(name, changes[name]); err != nil {
			return nil, err
		}
	}
	return changes, nil
}
