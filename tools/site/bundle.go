package main

import (
	"fmt"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/inkling-nn/inkling/tools/internal/toolchain"
)

// bundles are the scripts and styles that a page or worker loads. Each is
// shipped with all that it imports, minified.
var bundles = map[api.Format][]string{
	api.FormatESModule: {"page.js", "embed.js", "library.js", "figure-frame.js", "hub-frame.js", "pad-frame.js", "app.css", "dark.css", "tutorial.css"},
	api.FormatIIFE:     {"worker.js"}, // a sandboxed frame cannot start a module as a worker
}

func (s site) addBundles() error {
	support, err := toolchain.WasmExec()
	if err != nil {
		return err
	}
	goSupport := api.Plugin{Name: "wasm_exec", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `/wasm_exec\.js$`}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: support}, nil
		})
	}}
	for format, names := range bundles {
		for _, name := range names {
			result := api.Build(api.BuildOptions{
				EntryPoints: []string{filepath.Join("web/static/assets", name)}, Bundle: true, Format: format, Charset: api.CharsetUTF8,
				MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, External: []string{"*.svg"},
				Plugins: []api.Plugin{goSupport}, LogLevel: api.LogLevelWarning,
			})
			if len(result.Errors) > 0 {
				return fmt.Errorf("cannot bundle %s", name)
			}
			s["assets/"+name] = result.OutputFiles[0].Contents
		}
	}
	return nil
}

func minify(script string) ([]byte, error) {
	result := api.Transform(script, api.TransformOptions{MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("cannot minify a script: %s", result.Errors[0].Text)
	}
	return result.Code, nil
}
