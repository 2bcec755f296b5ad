// Bench times Inkling beside its peers, and prints Markdown tables. Run it from
// the top of the repository, through `make bench`, with nothing else running.
//
//	bench [PATTERN]
//
// The regular expression chooses rows, which are named as in "train/classic".
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// bench is a browser, a server and a choice of rows.
type bench struct {
	chromium context.Context
	url      string
	scratch  string // a folder, which is served as /files/
	only     *regexp.Regexp
	heading  string // to print before the next row
}

func main() {
	b := &bench{only: regexp.MustCompile("")}
	if len(os.Args) > 1 {
		b.only = must(regexp.Compile(os.Args[1]))
	}
	b.scratch = must(os.MkdirTemp("", "inkling"))
	defer os.RemoveAll(b.scratch)
	server := newServer(b.scratch)
	defer server.Close()
	chromium, stop, err := browser.Start()
	if err != nil {
		log.Fatal(err)
	}
	defer stop()
	b.chromium, b.url = chromium, server.URL

	b.firstAnswer()
	b.headline()
	b.variations()
	b.fewDrawings()
	b.delays()
	b.reading()
	b.watchedTraining()
	b.figures()
	b.idle()
	b.files()
	b.commandLine()
}

// must panics on an error, which ends the browser on the way out.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// table begins a table, which appears only if it gets a row.
func (b *bench) table(columns ...string) {
	b.heading = "\n| " + strings.Join(columns, " | ") + " |\n|---|" + strings.Repeat("--:|", len(columns)-1) + "\n"
}

// row prints the cells that measure returns, if the row has been chosen.
func (b *bench) row(name string, measure func() []string) {
	if b.only.MatchString(name) {
		fmt.Printf("%s| %s | %s |\n", b.heading, name, strings.Join(measure(), " | "))
		b.heading = ""
	}
}

// tab opens a page that shares nothing with any other.
func (b *bench) tab(path string) (context.Context, context.CancelFunc) {
	ctx, cancel := chromedp.NewContext(b.chromium, chromedp.WithNewBrowserContext())
	check(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 900), chromedp.Navigate(b.url+path)))
	return ctx, cancel
}

// call runs a function of measure.js in a fresh page. data chooses the images.
func (b *bench) call(data, function string, args ...any) float64 {
	ctx, cancel := b.tab("/" + data + "/bench/blank.html")
	defer cancel()
	list := must(json.Marshal(append([]any{}, args...)))
	return must(browser.Eval[float64](ctx, fmt.Sprintf(`import("./measure.js").then((m) => m.%s(...%s))`, function, list)))
}

// rounded writes a number to three figures, with commas.
func rounded(x float64) string {
	text := strconv.FormatFloat(must(strconv.ParseFloat(fmt.Sprintf("%.3g", x), 64)), 'f', -1, 64)
	for i := len(text) - 3; i > 0 && x >= 999.5; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
