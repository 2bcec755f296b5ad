package figure

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// Check returns the first thing wrong with what a page wants of a figure, as a
// [*preset.OptionError]. controls are the figure's own, and those of its pad.
// It leaves out the accent, which only a browser can judge, and the values of options and sliders.
func Check(spec protocol.Spec, controls []string) error {
	a := Attributes(spec.Attributes)
	kind, found := Find(a.Show())
	if !found {
		var names []string
		for _, k := range Kinds {
			names = append(names, k.Name)
		}
		return OneOf("show", a.Show(), names...)
	}
	return cmp.Or(
		checkSpelling(a, kind.settings(controls)),
		OneOf("theme", a.Word("theme", "auto"), "auto", "light", "dark"),
		OneOf("lang", a.Language(), "en", "zh"),
		preset.Blame("controls", checkControls(a.controls(), controls)),
		preset.Blame("preset", kind.checkPreset(a.Word("preset", ""))),
		preset.Blame("model", checkModel(a.Model(), spec.Link)),
		preset.Blame("name", checkName(a["name"], spec.NameTaken)),
	)
}

// toolbarControls are the controls that every figure has.
var toolbarControls = []string{"present", "save"}

// OneOf is [fault.OneOf] for an attribute's value.
func OneOf(attribute, value string, choices ...string) error {
	return preset.Blame(attribute, fault.OneOf(value, choices...))
}

// settings returns the attributes that give a figure's options or sliders their first values.
func (k Kind) settings(controls []string) []string {
	if k.Trains {
		return append(preset.Names(), "sweep", "seeds")
	}
	return slices.DeleteFunc(slices.Clone(controls), func(name string) bool { return slices.Contains(PadControls, name) })
}

// checkSpelling finds an attribute that is evidently meant as one of the settings.
// Any other may be the page's own, such as class, and is ignored.
func checkSpelling(a Attributes, settings []string) error {
	for _, name := range slices.Sorted(maps.Keys(a)) {
		if !slices.Contains(settings, name) && !foreign(name) && preset.Meant(name, settings) != "" {
			return preset.UnknownAmong(name, settings)
		}
	}
	return nil
}

// foreign reports whether an attribute belongs to HTML or to a framework, however like a setting it looks.
func foreign(name string) bool {
	prefix, _, hyphenated := strings.Cut(name, "-")
	switch {
	case name == "inert", name == "class", name == "classname", name == "role": // near to invert, classes and rule
		return true
	case strings.HasPrefix(name, "_"), strings.ContainsAny(name, ":.@#$*[("): // such as :rate and [rate]
		return true
	default: // such as data-rate and v-rate
		return hyphenated && (prefix == "data" || prefix == "aria" || len(prefix) <= 2)
	}
}

func checkControls(listed, controls []string) error {
	for _, control := range listed {
		if err := fault.OneOf(control, slices.Concat(controls, toolbarControls)...); err != nil {
			return err
		}
	}
	return nil
}

func (k Kind) checkPreset(name string) error {
	if name == "" || k.Trains || slices.Contains(weights.Names, name) {
		return nil
	}
	if _, err := preset.Find(name); err != nil {
		return err
	}
	return fault.New("preset-needs-training",
		`only a train figure can train it; give that a name, and this one model="#name"`)
}

func checkModel(model string, link *protocol.Offer) error {
	if name, linked := strings.CutPrefix(model, "#"); linked {
		return checkLink(name, link)
	}
	if model == "" || strings.ContainsAny(model, "#./:") || slices.Contains(weights.Names, model) {
		return nil
	}
	err := fault.New("not-a-model", "%.40q is not %s, a file's URL, or # and another figure's name",
		model, strings.Join(weights.Names, ", "))
	return fault.Suggest(err, fault.Nearest(model, weights.Names))
}

func checkLink(name string, link *protocol.Offer) error {
	if link == nil {
		return fault.New("no-such-figure", "no figure on this page has the name %.40q", name)
	}
	if source, _ := Find(link.Show); !source.Offers {
		return fault.New("nothing-to-link", "the figure named %.40q shows %.40q, which has no network to share",
			name, link.Show)
	}
	return nil
}

func checkName(name string, taken bool) error {
	if !taken {
		return nil
	}
	return fault.New("name-taken", "an earlier figure on this page is also named %.40q; give each its own name", name)
}
