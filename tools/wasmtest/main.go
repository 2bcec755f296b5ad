// Wasmtest runs a js/wasm test binary in Chromium, for `go test -exec`. Its code is optimised as the site's is.
//
//	GOOS=js GOARCH=wasm go test -exec "$PWD/bin/wasmtest -profile" -bench . ./nn
//
// With -profile it also prints the functions in which the time went.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/profiler"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/toolchain"
	"github.com/inkling-nn/inkling/tools/internal/wasm"
)

// program runs the binary with the given arguments, and collects what it prints.
const program = `(async (argv) => {
	await import("/wasm_exec.js");
	const go = new Go(), decoder = new TextDecoder(), result = { code: 0, output: "" };
	fs.writeSync = (_, bytes) => ((result.output += decoder.decode(bytes, { stream: true })), bytes.length);
	Object.assign(go, { argv, exit: (code) => (result.code = code) });
	await go.run((await WebAssembly.instantiateStreaming(fetch("/test.wasm"), go.importObject)).instance);
	return result;
})(%s)`

func main() {
	profile := flag.Bool("profile", false, "print a CPU profile")
	flag.Parse()
	code, err := run(flag.Args(), *profile)
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

func run(args []string, profile bool) (int, error) {
	support, err := toolchain.WasmExec()
	if err != nil {
		return 0, err
	}
	module, err := os.ReadFile(args[0])
	if err == nil {
		module, err = wasm.Optimize(module)
	}
	if err != nil {
		return 0, err
	}
	files := http.NewServeMux()
	files.HandleFunc("/{$}", func(http.ResponseWriter, *http.Request) {})
	files.HandleFunc("/wasm_exec.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, support) })
	files.HandleFunc("/test.wasm", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(module) })
	server := httptest.NewServer(files)
	defer server.Close()

	ctx, stop, err := browser.Start()
	if err != nil {
		return 0, err
	}
	defer stop()
	if err := chromedp.Do(ctx, chromedp.Navigate(server.URL)); err != nil {
		return 0, err
	}
	if profile {
		if _, err := chromedp.Call(ctx, profiler.Enable, cdp.Empty{}); err != nil {
			return 0, err
		}
		if _, err := chromedp.Call(ctx, profiler.Start, cdp.Empty{}); err != nil {
			return 0, err
		}
		defer printProfile(ctx)
	}
	argv, err := json.Marshal(args)
	if err != nil {
		return 0, err
	}
	result, err := browser.Eval[struct {
		Code   int    `json:"code"`
		Output string `json:"output"`
	}](ctx, fmt.Sprintf(program, argv))
	fmt.Print(result.Output)
	return result.Code, err
}

func printProfile(ctx context.Context) {
	stopped, err := chromedp.Call(ctx, profiler.Stop, cdp.Empty{})
	if err != nil {
		log.Print(err)
		return
	}
	hits, total := map[string]int64{}, int64(0)
	for _, node := range stopped.Profile.Nodes {
		hits[node.CallFrame.FunctionName] += node.HitCount
		total += node.HitCount
	}
	names := slices.SortedFunc(maps.Keys(hits), func(a, b string) int { return cmp.Compare(hits[b], hits[a]) })
	for _, name := range names[:min(len(names), 40)] {
		fmt.Printf("%5.1f%%  %s\n", 100*float64(hits[name])/float64(total), name)
	}
}
