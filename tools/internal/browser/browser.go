// Package browser starts headless Chromium for tests and benchmarks.
package browser

import (
	"context"
	"errors"
	"os"

	"github.com/chromedp/chromedp"
)

// Start launches the browser that the CHROME variable names, or else the first
// one on the PATH. Call stop to end it.
func Start(extra ...chromedp.ExecAllocatorOption) (ctx context.Context, stop func(), err error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL2 without a GPU
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
	)
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	ctx, cancel := chromedp.NewContext(allocator)
	stop = func() { cancel(); stopAllocator() }
	if err := chromedp.Do(ctx); err != nil {
		stop()
		return nil, nil, errors.Join(errors.New("cannot start Chromium or Chrome: install one, or set CHROME to its path"), err)
	}
	return ctx, stop, nil
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](ctx context.Context, expression string) (T, error) {
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise, inWorld(ctx)))
}
