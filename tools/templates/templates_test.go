package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPrepare(t *testing.T) {
	for name, c := range map[string]struct{ template, want string }{
		"line breaks go":        {"<p>\n  <b>a</b>\n  b c\n</p>\n", "<p><b>a</b>b c</p>"},
		"spaces in a line stay": {"<p><b>a</b> <i>b</i> c </p>", "<p><b>a</b> <i>b</i> c </p>"},
		"comments go":           {"<p>\n  <!-- why -->\n  <br>\n</p>", "<p><br></p>"},
		"verbatim text stays":   {"<pre>\n <b>\n a</b>\n</pre>", "<pre>\n <b>\n a</b>\n</pre>"},
		"tags stay as written":  {"<w:Tiles :Pick='a > b'\n  X='&'></w:Tiles>", "<w:Tiles :Pick='a > b'\n  X='&'></w:Tiles>"},
		"a list is anchored":    {"<ul>\n<li vg-for='x'><br></li>\n</ul>", "<ul><li vg-for='x'><br></li><!----></ul>"},
		"so is a condition":     {"<p><input vg-if='x'></p>", "<p><input vg-if='x'><!----></p>"},
		"so is a component":     {"<p><vg-comp expr='x'></vg-comp></p>", "<p><vg-comp expr='x'></vg-comp><!----></p>"},
		"a child is an anchor":  {"<p><br vg-if='x'><br></p>", "<p><br vg-if='x'><br></p>"},
		"a host stays empty":    {"<div :id='x'>\n</div>", "<div :id='x'></div>"},
	} {
		if got := prepare(c.template); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func folderWith(t *testing.T, template string) string {
	folder := filepath.Join(t.TempDir(), "view")
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "word-list.vugu"), []byte(template), 0o644); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestLongLinesAreRefused(t *testing.T) {
	fits := "<p>" + strings.Repeat("字", longestLine-len("<p></p>")) + "</p>"
	if _, err := generate(folderWith(t, fits)); err != nil {
		t.Error(err)
	}
	if _, err := generate(folderWith(t, "\n "+fits)); err == nil || !strings.Contains(err.Error(), "word-list.vugu:2:") {
		t.Errorf("got %v, want an error that names the line", err)
	}
}

func TestCheckPassesOnlyWhatWasGenerated(t *testing.T) {
	folder := folderWith(t, "<ul>\n  <li vg-for='c.words' vg-content='value'></li>\n</ul>\n")
	if run(folder, true) == nil {
		t.Error("the check passed with no generated file")
	}
	for _, check := range []bool{false, true} {
		if err := run(folder, check); err != nil {
			t.Fatal(err)
		}
	}
	code, err := os.ReadFile(filepath.Join(folder, output))
	text := string(code)
	if err != nil || !strings.Contains(text, "func (c *WordList) Build") || strings.Contains(text, "type WordList") {
		t.Errorf("want a method of WordList and no type, got %v:\n%s", err, code)
	}
}
