// Bench times Inkling beside its peers, and prints Markdown tables. Run it from
// the top of the repository, through `make bench`, with nothing else running.
//
//	bench [PATTERN]
//
// The regular expression chooses rows, which are named as in "train/classic".
// Without one, every row is measured, and the tables of docs/performance.md are rewritten.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

const document = "docs/performance.md"

// bench is a browser, a server, a choice of rows and the tables so far.
type bench struct {
	chromium context.Context
	url      string
	scratch  string // a folder, which is served as /files/
	only     *regexp.Regexp
	tables   []*table
	failed   []string // names of rows
}

func main() {
	log.SetFlags(0)
	pattern := ""
	if len(os.Args) > 1 {
		pattern = os.Args[1]
	}
	if err := run(pattern); err != nil {
		log.Fatal(err)
	}
}

func run(pattern string) error {
	only, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	scratch := must(os.MkdirTemp("", "inkling"))
	defer os.RemoveAll(scratch)
	server := newServer(scratch)
	defer server.Close()
	chromium, stop, err := browser.Start()
	if err != nil {
		return err
	}
	defer stop()

	b, start := &bench{chromium: chromium, url: server.URL, scratch: scratch, only: only}, time.Now()
	b.measure()
	log.Printf("\nThat took %v.", time.Since(start).Round(time.Second))
	if pattern == "" {
		text, err := rewrite(string(must(os.ReadFile(document))), b.tables)
		if err != nil {
			return fmt.Errorf("%s: %w", document, err)
		}
		check(os.WriteFile(document, []byte(text), 0o644))
		log.Printf("The tables of %s are rewritten.", document)
	}
	if len(b.failed) > 0 {
		return fmt.Errorf("these rows failed: %s", strings.Join(b.failed, "; "))
	}
	return nil
}

// measure makes every table, with the rows that have been chosen.
func (b *bench) measure() {
	b.machine()
	b.firstAnswer()
	b.headline()
	b.variations()
	b.waiting()
	b.delays()
	b.fewDrawings()
	b.reading()
	b.watchedTraining()
	b.diagnostics()
	b.diagramFrames()
	b.convolutionFrames()
	b.curveFits()
	b.maps()
	b.fooling()
	b.topImages()
	b.planes()
	b.figures()
	b.idle()
	b.files()
	b.folders()
	b.commandLine()
	b.memory()
}

// must panics on an error, which fails the row that is being measured.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
