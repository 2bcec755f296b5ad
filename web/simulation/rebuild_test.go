package simulation

import (
	"html"
	"net/url"
	"regexp"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/snippet"
)

var site = snippet.Site{Page: &url.URL{Scheme: "https", Host: "example.org", Path: "/inkling/"}, Nonce: "a"}

// checkRebuilds checks that a network's address and embed code give it again, or say why they cannot.
func (b *browser) checkRebuilds(n *models.Network) {
	if n.Run != nil && !n.Run.Unfinished {
		b.elsewhere(func(other *browser) { other.checkAddress(n) })
	}
	b.elsewhere(func(other *browser) { other.checkCode(site.Figure("weights", n)[0], n) })
}

// elsewhere plays a story in a browser that has nothing stored, to which any file can be sent.
func (b *browser) elsewhere(story func(*browser)) {
	other := newBrowser(1)
	other.weights = b.weights
	if failure := other.play(func() { story(other) }); failure != "" {
		b.failf("in another browser, %s", failure)
	}
}

func (b *browser) checkAddress(n *models.Network) {
	o, t := runs.OriginOf(n.Run), b.openApp()
	b.log = append(b.log, "open ?"+o.Query())
	t.board.Open(o.Query())
	b.settle()
	if o.Gap() != "" {
		if len(t.board.Settings.Notes()) == 0 {
			b.failf("the address does not say that it is inexact")
		}
		return
	}
	if needsFiles := runs.Local(o.Start) || runs.Local(o.Data); needsFiles != (t.board.TrainObstacle() != "") {
		b.failf("the obstacle to training is %q", t.board.TrainObstacle())
	}
	code := site.Train(t.board.Settings)[0]
	b.elsewhere(func(other *browser) { other.checkCode(code, n) })
	if runs.Local(o.Start) {
		t.importer.OpenFile(o.Start.Digest, o.Start.Name+".safetensors")
	}
	if runs.Local(o.Data) {
		t.openImages(o.Data.Digest, o.Data.Name)
	}
	b.checkSame(t.train(), n)
}

func (b *browser) checkCode(code snippet.Snippet, n *models.Network) {
	if len(code.Notes) > 0 {
		return
	}
	b.log = append(b.log, "embed "+code.Code)
	switch attributes := parseFigures(code.Code)[0]; {
	case attributes["show"] == "train":
		b.checkSame(b.openFigure(attributes).train(), n)
	case hash(attributes["model"]) != n.Digest:
		b.failf("the figure shows another network than %q", n.Name)
	}
}

func (b *browser) checkSame(r *runs.Run, n *models.Network) {
	if r.Network.Digest != n.Digest {
		b.failf("%q is rebuilt with other weights, as\n%s\nand not\n%s", n.Name, encode(r.Record()), encode(n.Run))
	}
	if got, want := unnumberedCSV(*r.Record()), unnumberedCSV(*n.Run); got != want {
		b.failf("%q is rebuilt with the CSV\n%s\nand not\n%s", n.Name, got, want)
	}
}

func unnumberedCSV(record protocol.RunRecord) string {
	record.Number = 0
	return runs.CSV(&record)
}

var (
	figureTag = regexp.MustCompile(`<inkling-figure([^>]*)>`)
	attribute = regexp.MustCompile(` ([\w-]+)="([^"]*)"`)
)

// parseFigures returns the attributes of each figure in some HTML.
func parseFigures(code string) (figures []map[string]string) {
	for _, tag := range figureTag.FindAllStringSubmatch(code, -1) {
		attributes := map[string]string{}
		for _, a := range attribute.FindAllStringSubmatch(tag[1], -1) {
			attributes[a[1]] = html.UnescapeString(a[2])
		}
		figures = append(figures, attributes)
	}
	return figures
}
