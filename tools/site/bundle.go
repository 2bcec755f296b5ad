package main

import (
	"bytes"
	"fmt"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/inkling-nn/inkling/tools/internal/toolchain"
)

// bundles are the scripts and styles that a page or worker loads. Each is
// shipped with all that it imports, minified, and without its folder.
var bundles = []struct {
	names   []string
	options api.BuildOptions
}{
	{
		[]string{
			"embed/library.js", "styles/app.css", "styles/lab.css", "styles/figures.css", "styles/dark.css", "styles/tutorial.css",
		},
		api.BuildOptions{Format: api.FormatESModule},
	},
	{
		[]string{"toolbar/toolbar.js", "styles/toolbar.css"},
		api.BuildOptions{Format: api.FormatESModule},
	},

	// A sandboxed frame cannot start a module as a worker.
	{[]string{"hub/worker.js"}, api.BuildOptions{Format: api.FormatIIFE}},

	// Unlike a module, a plain script runs whatever type the host gives it, and from a
	// file. In older syntax, it also runs in a browser that it must tell to upgrade.
	{[]string{"page/page.js", "embed/embed.js", "embed/figure-frame.js", "hub/hub-frame.js", "pad/pad-frame.js"}, api.BuildOptions{
		Format: api.FormatIIFE, Target: api.ES2020, Define: map[string]string{"import.meta.url": "inklingScript"},
		Banner: map[string]string{"js": `"use strict";const inklingScript=document.currentScript.src;`},
	}},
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
	for _, bundle := range bundles {
		for _, name := range bundle.names {
			o := bundle.options
			o.EntryPoints, o.Bundle, o.External, o.Plugins = []string{filepath.Join("web/static/assets", name)}, true, []string{"*.svg"}, []api.Plugin{goSupport}
			o.MinifyWhitespace, o.MinifyIdentifiers, o.MinifySyntax, o.LogLevel = true, true, true, api.LogLevelWarning
			o.Engines = oldestBrowsers
			result := api.Build(o)
			if len(result.Errors) > 0 {
				return fmt.Errorf("cannot bundle %s", name)
			}
			s["assets/"+filepath.Base(name)] = result.OutputFiles[0].Contents
		}
	}
	s["inkling.js"] = bytes.Replace(s["inkling.js"], []byte("/embed/"), []byte("/"), 1)
	return nil
}

func minify(script string) ([]byte, error) {
	result := api.Transform(script, api.TransformOptions{MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("cannot minify a script: %s", result.Errors[0].Text)
	}
	return result.Code, nil
}
