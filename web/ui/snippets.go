package ui

import (
	"html"
	"slices"

	"github.com/inkling-nn/inkling/weights"
)

// Snippets shows the HTML that embeds what is on screen.
type Snippets struct {
	List   []snippet
	copied string
}

type snippet struct{ name, about, code string }

type attribute struct{ name, value string }

// embed returns a figure as a tag and as an iframe, with the current model. One
// that the reader has trained is embedded as its recipe, linked to the figure.
func (s *shared) embed(figure []attribute) []snippet {
	if s.language != "en" {
		figure = append(figure, attribute{"lang", s.language})
	}
	model, linked := s.current.untaught(), ""
	tagged := figure
	switch {
	case figure[0].value == "train":
	case model.recipe != nil:
		linked = tag(append(slices.Clone(model.recipe), attribute{"name", "mine"})) + "\n"
		tagged = append(slices.Clone(figure), attribute{"model", "#mine"})
	case model.shipped() != "" && model.source != weights.Reader:
		figure = append(figure, attribute{"model", model.source})
		tagged = figure
	}
	address := func(file string) string {
		return global("URL").New(file, global("location").Get("href").String()).Get("href").String()
	}
	query := global("URLSearchParams").New()
	for _, a := range figure {
		query.Call("set", a.name, a.value)
	}
	list := []snippet{
		{"tag", tr("As a tag. It takes its own height, and can be linked to other figures."),
			`<script type="module" src="` + html.EscapeString(address("inkling.js")) + `"></script>` + "\n" + linked + tag(tagged)},
		{"iframe", tr("As an iframe, where scripts are not allowed."),
			`<iframe src="` + html.EscapeString(address("embed.html?"+query.Call("toString").String())) + `" title="Inkling" width="100%" height="720" style="border: 0" loading="lazy"></iframe>`},
	}
	if figure[0].value != "train" && s.current.shipped() == "" {
		advice := " " + tr("To show your own network, download it, put it on your site, and give its URL as model.")
		list[0].about, list[1].about = list[0].about+pick(linked == "", advice, ""), list[1].about+advice
	}
	return list
}

func tag(attributes []attribute) string {
	text := "<inkling-figure"
	for _, a := range attributes {
		text += " " + a.name + `="` + html.EscapeString(a.value) + `"`
	}
	return text + "></inkling-figure>"
}

// canCopy is false on a page that is not served securely. The code can still be selected.
func (c *Snippets) canCopy() bool { return global("navigator").Get("clipboard").Truthy() }

func (c *Snippets) copy(s snippet) {
	global("navigator").Get("clipboard").Call("writeText", s.code)
	c.copied = s.code
}
