package main

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestRewriteChangesOnlyItsTables(t *testing.T) {
	const before = "Text.\n\n| Delay, more | ms |\n|---|--:|\n| a | 1 |\n\n| Delay | s |\n|---|--:|\n| b | 2 |\n\nEnd.\n"
	const after = "Text.\n\n| Delay, more | ms |\n|---|--:|\n| a | 1 |\n\n| Delay | ms |\n|---|--:|\n| c | 3 |\n\nEnd.\n"
	got, err := rewrite(before, []*table{{columns: []string{"Delay", "ms"}, rows: []string{"| c | 3 |\n"}}})
	if got != after || err != nil {
		t.Errorf("got %q (%v), want %q", got, err, after)
	}
	if _, err := rewrite(before, []*table{{columns: []string{"Absent", "ms"}}}); err == nil {
		t.Error("a table that has no place is accepted")
	}
}

func TestFailedRowSparesTheRest(t *testing.T) {
	b := &bench{chromium: t.Context(), only: regexp.MustCompile("")}
	b.table("Row", "x", "y")
	b.row("bad", func() []string { panic(errors.New("broken on purpose")) })
	b.row("good", func() []string {
		check(b.chromium.Err())
		return []string{"1", "2"}
	})
	want := []string{"| bad | failed |  |\n", "| good | 1 | 2 |\n"}
	if !slices.Equal(b.tables[0].rows, want) || !slices.Equal(b.failed, []string{"bad"}) {
		t.Errorf("got %q, of which %q failed", b.tables[0].rows, b.failed)
	}
}

func TestDocumentHasEachTableOnceAndNoOther(t *testing.T) {
	b := &bench{only: regexp.MustCompile("^$")}
	b.measure()
	var measured, documented []string
	for _, table := range b.tables {
		measured = append(measured, table.columns[0])
	}
	text := string(must(os.ReadFile("../../" + document)))
	for _, match := range regexp.MustCompile(`\n\n\| (.*?) \|`).FindAllStringSubmatch(text, -1) {
		documented = append(documented, match[1])
	}
	slices.Sort(measured)
	slices.Sort(documented)
	if !slices.Equal(documented, measured) || len(slices.Compact(slices.Clone(measured))) < len(measured) {
		t.Errorf("the document has %q, and the benchmark %q", documented, measured)
	}
}
