package figure

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

var controlsOf = map[string][]string{
	"draw":    PadControls,
	"train":   append(preset.Names(), "steps", "baselines", "csv"),
	"descent": {"rate", "momentum", "steps", "weight", "bias"},
	"bits":    append([]string{"weight", "bias"}, PadControls...),
}

// attributes reads a query such as "show=train&rate=1".
func attributes(t *testing.T, query string) Attributes {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	a := Attributes{}
	for name := range values {
		a[name] = values.Get(name)
	}
	return a
}

func check(t *testing.T, query string, spec protocol.Spec) error {
	t.Helper()
	a := attributes(t, query)
	spec.Attributes = a
	return Check(spec, controlsOf[a.Show()])
}

func wantProblem(t *testing.T, err error, option, text string) {
	t.Helper()
	if bad, ok := errors.AsType[*preset.OptionError](err); !ok || bad.Option != option || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %s: …%s", err, option, text)
	}
}

func TestABadAttributeIsNamed(t *testing.T) {
	for _, c := range []struct{ query, option, text string }{
		{"show=trian", "show", "did you mean train?"},
		{"theme=blue", "theme", "not one of auto, light, dark"},
		{"lang=fr", "lang", "not one of en, zh"},
		{"controls=model,tech", "controls", "did you mean teach?"},
		{"show=weights&controls=model", "controls", "present, save"},
		{"model=classik", "model", "did you mean classic?"},
		{"model=%23mine", "model", `no figure on this page has the name "mine"`},
		{"preset=conv", "preset", "only a train figure"},
		{"preset=best", "preset", "not one of quick"},
		{"show=train&epoch=1", "epoch", "did you mean epochs?"},
		{"show=train&learning-rate=1", "learning-rate", "did you mean rate?"},
		{"show=train&batch_size=1", "batch_size", "did you mean batch?"},
		{"show=train&Rate=1", "Rate", "did you mean rate?"},
		{"show=descent&lr=1", "lr", "the options are rate, momentum, steps, weight, bias; did you mean rate?"},
		{"show=bits&weights=1", "weights", "the options are weight, bias; did you mean weight?"},
	} {
		wantProblem(t, check(t, c.query, protocol.Spec{}), c.option, c.text)
	}
}

func TestGoodAttributesPass(t *testing.T) {
	for _, query := range []string{
		"", "show=", "show= Train &preset=conv&controls=rate, csv", "theme=DARK&lang=zh-CN", "model=models/mine.onnx",
		"show=weights&preset=classic&controls=", "epoch=1", "show=descent&l2=1&weight-decay=1",
	} {
		if err := check(t, query, protocol.Spec{}); err != nil {
			t.Errorf("%s: %v", query, err)
		}
	}
}

func TestThePagesOwnAttributesAreIgnored(t *testing.T) {
	const names = `class style id title name role slot part is key ref dir hidden inert tabindex width height loading
		translate then data accent date meta beta delay mode player reset onclick utm_source data-rate data-lr
		aria-label v-rate x-init ng-init hx-post :rate [rate] @rate bind:rate _rate _ngcontent-c1 data-v-7ba5bd90`
	for show := range controlsOf {
		for name := range strings.FieldsSeq(names) {
			if err := check(t, "show="+show+"&"+name+"=1", protocol.Spec{}); err != nil {
				t.Errorf("%s: %v", show, err)
			}
		}
	}
}

func TestALinkNeedsAFigureWithANetwork(t *testing.T) {
	link := func(show string) error {
		return check(t, "model=%23p", protocol.Spec{Link: &protocol.Offer{Show: show}})
	}
	for _, show := range []string{"", "draw", "Train", "weights"} {
		if err := link(show); err != nil {
			t.Errorf("%q: %v", show, err)
		}
	}
	for _, show := range []string{"perceptron", "data", "race"} {
		wantProblem(t, link(show), "model", "has no network to share")
	}
}

func TestARepeatedNameIsAnError(t *testing.T) {
	wantProblem(t, check(t, "name=mine", protocol.Spec{NameTaken: true}), "name", `also named "mine"`)
}

func TestWantedModel(t *testing.T) {
	for query, want := range map[string]string{
		"":                            "reader",
		"show=weights":                "classic",
		"show=perceptron":             "",
		"preset=Classic":              "classic",
		"preset=conv":                 "reader",
		"preset=classic&model=a.onnx": "a.onnx",
		"show=train&preset=classic":   "",
		"show=train&model= %23mine":   "#mine",
	} {
		a := attributes(t, query)
		if kind, _ := Find(a["show"]); kind.WantedModel(a) != want {
			t.Errorf("%s: got %q, want %q", query, kind.WantedModel(a), want)
		}
	}
}
