//go:build e2e

// Package e2e tests what `make build` made, as users meet it: dist/ in Chromium,
// and bin/inkling in a shell.
package e2e

import (
	"context"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/hosting"
)

const dist = "../../dist"

var chromium context.Context

func TestMain(m *testing.M) {
	var stop func()
	var err error
	if chromium, stop, err = browser.Start(); err != nil {
		log.Fatal(err)
	}
	defer stop()
	m.Run()
}

// host is a plain file server with dist/ under /a/b/. It compresses nothing.
type host struct {
	url   string
	bytes atomic.Int64 // sent so far

	// lean withholds Ebiten and the service worker, which most tests have no need to wait for.
	lean atomic.Bool

	mutex  sync.Mutex
	faults map[string]http.HandlerFunc // by part of a path
	paths  []string                    // asked for so far
}

func (h *host) whole() *host {
	h.lean.Store(false)
	return h
}

func newHost(t *testing.T) *host {
	h := &host{faults: map[string]http.HandlerFunc{}}
	h.lean.Store(true)
	files := http.StripPrefix("/a/b", hosting.Handler(os.DirFS(dist)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler := files
		h.mutex.Lock()
		h.paths = append(h.paths, r.URL.Path)
		longest := ""
		for part, fault := range h.faults {
			if strings.Contains(r.URL.Path, part) && len(part) > len(longest) {
				handler, longest = fault, part
			}
		}
		h.mutex.Unlock()
		if h.lean.Load() && (strings.HasSuffix(r.URL.Path, "/pad.wasm.bin") || strings.HasSuffix(r.URL.Path, "/sw.js")) {
			handler = http.NotFoundHandler()
		}
		handler.ServeHTTP(counter{w, &h.bytes}, r)
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + "/a/b/"
	return h
}

// fault changes how paths that contain part are answered. Nil mends them.
func (h *host) fault(part string, handler http.HandlerFunc) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.faults[part] = handler; handler == nil {
		delete(h.faults, part)
	}
}

// hold delays paths that contain part, until release is called.
func (h *host) hold(part string) (release func()) {
	released := make(chan struct{})
	h.fault(part, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-released:
			http.ServeFile(w, r, fileOf(r))
		case <-r.Context().Done():
		}
	})
	return func() { close(released) }
}

// asked returns how many requests have had part in their path.
func (h *host) asked(part string) (n int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, path := range h.paths {
		n += min(1, strings.Count(path, part))
	}
	return n
}

func fileOf(r *http.Request) string {
	return filepath.Join(dist, strings.TrimPrefix(r.URL.Path, "/a/b/"))
}

type counter struct {
	http.ResponseWriter
	bytes *atomic.Int64
}

func (c counter) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.ResponseWriter.Write(p)
}

// asset returns the path of one of the site's hashed files.
func asset(name string) string { return must(filepath.Glob(dist + "/assets/*/" + name))[0] }
