//go:build e2e

package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

const probePage = `<!doctype html><meta charset="utf-8"><main></main>
<script>%s</script><script src="wasm_exec.js"></script><script src="checks.js"></script>
<script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("probe.wasm"), go.importObject).then(({ instance }) => go.run(instance));
</script>`

// probe is a browser tab that runs the checks of testdata/checks.js.
type probe struct {
	*testing.T
	tab         context.Context
	folder, url string
	pages       int
}

func (p *probe) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *probe) copy(path string) {
	content, err := os.ReadFile(path)
	p.check(err)
	p.check(os.WriteFile(filepath.Join(p.folder, filepath.Base(path)), content, 0o644))
}

func newProbe(t *testing.T) *probe {
	p := &probe{T: t, folder: t.TempDir()}
	build := exec.Command("go", "build", "-o", filepath.Join(p.folder, "probe.wasm"), "./testdata/probe")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	p.check(build.Run())
	root, err := exec.Command("go", "env", "GOROOT").Output()
	p.check(err)
	p.copy(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	p.copy("testdata/checks.js")

	server := httptest.NewServer(http.FileServer(http.Dir(p.folder)))
	t.Cleanup(server.Close)
	tab, stop, err := browser.Start()
	p.check(err)
	t.Cleanup(stop)
	p.tab, p.url = tab, server.URL
	return p
}

// run runs one check on a new page, whose helper script has these edits. It returns nil if the check passes.
func (p *probe) run(check string, edits []helperEdit) error {
	script, err := vuguHelper(edits)
	p.check(err)
	p.pages++
	name := fmt.Sprint(p.pages, ".html")
	p.check(os.WriteFile(filepath.Join(p.folder, name), fmt.Appendf(nil, probePage, script), 0o644))
	p.check(chromedp.Do(p.tab, chromedp.Navigate(p.url+"/"+name)))
	p.check(browser.Await(p.tab, `"renderTree" in window`))
	passed, err := browser.Eval[bool](p.tab, fmt.Sprintf("checks[%q]()", check))
	if err == nil && !passed {
		return fmt.Errorf("the check %q has failed", check)
	}
	return err
}

func TestEachEditToVuguWorksAndIsNeeded(t *testing.T) {
	p := newProbe(t)
	for i, edit := range helperEdits {
		if err := p.run(edit.name, helperEdits); err != nil {
			t.Errorf("%s: %v", edit.name, err)
		}
		if p.run(edit.name, slices.Delete(slices.Clone(helperEdits), i, i+1)) == nil {
			t.Errorf("%s: its check passes without the edit", edit.name)
		}
	}
	p.check(p.run("emptied list", helperEdits))
}
