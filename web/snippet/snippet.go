// Package snippet writes the HTML that embeds what the app has on screen. The code
// rebuilds just that, or else it comes with notes that say what it lacks and what to do.
package snippet

import (
	"fmt"
	"html"
	"net/url"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/words"
	"github.com/inkling-nn/inkling/weights"
)

// Snippet is one way to embed a figure.
type Snippet struct {
	Kind  string // "tag" or "iframe"
	Code  string // empty if there can be none
	Notes []string
}

// About says when to use the snippet.
func (s Snippet) About() string {
	if s.Kind == "tag" {
		return words.Say("As a tag. It takes its own height, and can be linked to other figures.")
	}
	return words.Say("As an iframe, where scripts are not allowed.")
}

// Site is where the snippets come from.
type Site struct {
	Page *url.URL // of the app

	// Nonce goes into the name of a figure that another is linked to. Two snippets may end up
	// on one page, so each needs a nonce of its own.
	Nonce string
}

// embedded is a figure's attributes, and what its author has still to do.
type embedded struct {
	kind       figure.Kind
	attributes []runs.Param
	notes      []string
}

// Train returns the snippets of the train figure that has some settings.
func (s Site) Train(settings *runs.Settings) []Snippet {
	if !settings.Valid() || settings.AddressErr != nil {
		return []Snippet{{Kind: "tag", Notes: []string{words.Say("One of the settings needs putting right.")}}}
	}
	train := s.trainFigure(settings.Origin())
	train.attributes = runs.WithSweep(train.attributes, settings.Sweep)
	if settings.Gap != "" {
		train.notes = append(train.notes, settings.Gap.Text())
	}
	return []Snippet{s.tags(train), s.iframe(train)}
}

// Figure returns the snippets of a figure that shows a network. As a tag, one that the user has
// trained is embedded as its recipe, in a train figure that the other is linked to.
func (s Site) Figure(show string, n *models.Network) []Snippet {
	byFile := newFigure(show)
	if source := n.Source(); source.Address != weights.Reader || byFile.kind.Model != weights.Reader {
		byFile.set("model", s.model(source, &byFile))
	}
	if n.Run == nil {
		return []Snippet{s.tags(byFile), s.iframe(byFile)}
	}
	o := runs.OriginOf(n.Run)
	if o.Gap() != "" || n.Run.Unfinished || runs.Local(o.Start) {
		return []Snippet{s.tags(byFile), s.iframe(byFile)}
	}
	train, linked, name := s.trainFigure(o), newFigure(show), show+"-"+s.Nonce
	train.set("name", name)
	linked.set("model", "#"+name)
	return []Snippet{s.tags(train, linked), s.iframe(byFile)}
}

// Symbols returns the snippets of a symbols figure that starts with some classes.
func (s Site) Symbols(names []string) []Snippet {
	e := newFigure("symbols")
	if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, ",") }) {
		e.notes = append(e.notes, words.Say("A name has a comma in it, so the figure starts with no names."))
	} else if len(names) > 0 {
		e.set("classes", strings.Join(names, ","))
	}
	e.notes = append(e.notes, words.Say("Your drawings stay here. Each reader of the figure draws their own."))
	return []Snippet{s.tags(e), s.iframe(e)}
}

func newFigure(show string) embedded {
	e := embedded{attributes: []runs.Param{{Name: "show", Value: show}}}
	if e.kind, _ = figure.Find(show); words.Language() != "en" {
		e.set("lang", words.Language())
	}
	return e
}

func (e *embedded) set(name, value string) {
	e.attributes = append(e.attributes, runs.Param{Name: name, Value: value})
}

func (s Site) trainFigure(o runs.Origin) embedded {
	e := newFigure("train")
	if o.Start != (protocol.Source{}) {
		o.Start = protocol.Source{Address: s.model(o.Start, &e)}
	}
	if o.Data != (protocol.Source{}) {
		o.Data = protocol.Source{Address: s.data(o.Data, &e)}
	}
	e.attributes = append(e.attributes, o.Attributes()...)
	return e
}

// model returns the attribute that names a network. For one that only this browser has, that is
// the name of its file, so the figure shows an error until the file is there, and never another network.
func (s Site) model(source protocol.Source, e *embedded) string {
	switch {
	case slices.Contains(weights.Names, source.Address):
		return source.Address
	case source.Address != "":
		return s.absolute(source.Address)
	}
	file := models.FileName(source.Name, ".safetensors")
	e.notes = append(e.notes, words.Say("Only this browser has %s. Download it in Saved, put it on your site, and give its URL as model.", source.Name))
	return "./" + url.PathEscape(file)
}

// data is the same for images.
func (s Site) data(source protocol.Source, e *embedded) string {
	if runs.Local(source) {
		e.notes = append(e.notes, words.Say("Only this device has %s. Put the images on your site, and give their URLs as data.", source.Name))
		return "./" + url.PathEscape(source.Name)
	}
	addresses := strings.Fields(source.Address)
	for i, address := range addresses {
		addresses[i] = s.absolute(address)
	}
	return strings.Join(addresses, " ")
}

// absolute returns a URL that means on any page what address means in the app.
func (s Site) absolute(address string) string {
	if resolved, err := s.Page.Parse(address); err == nil {
		return resolved.String()
	}
	return address
}

func (s Site) tags(figures ...embedded) Snippet {
	snippet := Snippet{Kind: "tag", Code: `<script type="module" src="` + html.EscapeString(s.absolute("inkling.js")) + `"></script>`}
	for _, f := range figures {
		snippet.Code += "\n<inkling-figure"
		for _, a := range f.attributes {
			snippet.Code += " " + a.Name + `="` + html.EscapeString(a.Value) + `"`
		}
		snippet.Code += "></inkling-figure>"
		snippet.Notes = append(snippet.Notes, f.notes...)
	}
	return snippet
}

func (s Site) iframe(f embedded) Snippet {
	const format = `<iframe src="%s" title="Inkling" width="100%%" height="%d" style="border: 0" loading="lazy"` +
		` allow="fullscreen"></iframe>`
	// Unlike a query, a fragment survives the redirects of a host with clean URLs.
	address := s.absolute("embed.html#" + runs.Query(f.attributes))
	return Snippet{Kind: "iframe", Code: fmt.Sprintf(format, html.EscapeString(address), f.kind.Height), Notes: f.notes}
}
