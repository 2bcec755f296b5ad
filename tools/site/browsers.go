package main

import "github.com/evanw/esbuild/pkg/api"

// oldestBrowsers are those that docs/hosting.md names. For them, esbuild rewrites
// newer syntax and adds prefixes, such as that of -webkit-user-select.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineChrome, Version: "119"},
	{Name: api.EngineFirefox, Version: "121"},
	{Name: api.EngineSafari, Version: "17.4"},
	{Name: api.EngineIOS, Version: "17.4"},
}
