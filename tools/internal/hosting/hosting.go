// Package hosting says how the site should be served.
package hosting

import (
	"io/fs"
	"net/http"
)

// Policy is the Content-Security-Policy under which everything works. The
// browser tests run under it, and docs/hosting.md quotes it.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; " +
	"connect-src 'self' blob: https:; worker-src 'self' blob:; frame-src 'self'; base-uri 'none'; form-action 'none'"

// Handler serves files as they are, under the policy, to pages on any origin.
func Handler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", Policy)
		w.Header().Set("Access-Control-Allow-Origin", "*")
		files.ServeHTTP(w, r)
	})
}
