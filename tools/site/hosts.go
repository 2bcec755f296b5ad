package main

import (
	"html"

	"github.com/inkling-nn/inkling/tools/internal/hosting"
)

// serveSettings stop npm's serve, where this folder is its root, from dropping .html and the query with it.
const serveSettings = `{ "cleanUrls": ["/", "/tutorial"] }` + "\n"

// addHostRemedies prepares the site for hosts with clean URLs.
func (s site) addHostRemedies() error {
	s["serve.json"] = []byte(serveSettings)
	for path, script := range map[string]string{"index.html": "/page.js", "tutorial/index.html": "/inkling.js"} {
		page, err := replaceOnce(string(s[path]), script+`"`, script+`" onerror="`+html.EscapeString(hosting.AddSlash)+`"`)
		if err != nil {
			return err
		}
		s[path] = []byte(page)
	}
	return nil
}
