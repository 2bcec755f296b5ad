package main

import (
	"context"
	"encoding/json"
	"fmt"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// noOfflineCopy keeps a page from copying the site, which would compete with what is measured.
const noOfflineCopy = "delete Navigator.prototype.serviceWorker"

// visit opens a page that shares nothing with any other. The scripts run before its own.
func (b *bench) visit(url string, scripts ...string) (context.Context, context.CancelFunc) {
	ctx, cancel := chromedp.NewContext(b.chromium, chromedp.WithNewBrowserContext())
	check(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 900)))
	for _, script := range scripts {
		params := cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}
		must(chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, params))
	}
	check(chromedp.Do(ctx, chromedp.Navigate(url)))
	return ctx, cancel
}

// tab visits a page of the benchmark's server.
func (b *bench) tab(path string, scripts ...string) (context.Context, context.CancelFunc) {
	return b.visit(b.url+path, scripts...)
}

// blank opens an empty page on one of the [sites].
func (b *bench) blank(site string) (context.Context, context.CancelFunc) {
	return b.tab("/" + site + "/bench/blank.html")
}

func asJSON(value any) []byte { return must(json.Marshal(value)) }

// invoke runs a function of one of this folder's scripts in a blank page.
func invoke[T any](ctx context.Context, script, function string, args ...any) T {
	list := asJSON(append([]any{}, args...))
	return must(browser.Eval[T](ctx, fmt.Sprintf(`import("./%s").then((m) => m.%s(...%s))`, script, function, list)))
}

// result runs a function of measure.js in a fresh page on one of the [sites].
func result[T any](b *bench, site, function string, args ...any) T {
	ctx, cancel := b.blank(site)
	defer cancel()
	return invoke[T](ctx, "measure.js", function, args...)
}

// call is [result] for a function that returns a number.
func (b *bench) call(site, function string, args ...any) float64 {
	return result[float64](b, site, function, args...)
}
