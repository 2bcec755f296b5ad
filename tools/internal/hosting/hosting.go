// Package hosting says how the site should be served.
package hosting

import (
	"io/fs"
	"net/http"
)

// AddSlash is the site's only inline script. A folder's index.html runs it if its scripts are
// not found. A host with clean URLs serves that page at the folder's name, without the slash that
// relative addresses need. The referrer shows a host that takes the slash away again.
const AddSlash = `if (!/(\/|\.html)$/.test(location.pathname) && ` +
	`document.referrer.split("?")[0] !== location.origin + location.pathname) location.pathname += "/"`

// Policy is the Content-Security-Policy under which everything works. The
// browser tests run under it, and docs/hosting.md quotes it. The hash is that of [AddSlash].
const Policy = "default-src 'none'; " +
	"script-src 'self' 'wasm-unsafe-eval' 'unsafe-hashes' 'sha256-dDVt98Zl+i8YB5pgktRzX/EA6j5ZIQXjBzPVjAIa4Nk='; " +
	"style-src 'self'; img-src 'self' blob:; connect-src 'self' blob: https:; worker-src 'self' blob:; " +
	"frame-src 'self'; base-uri 'none'; form-action 'none'"

// Handler serves files as they are, under the policy, to pages on any origin.
func Handler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", Policy)
		w.Header().Set("Access-Control-Allow-Origin", "*")
		files.ServeHTTP(w, r)
	})
}
