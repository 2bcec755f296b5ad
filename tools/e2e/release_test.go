//go:build e2e

package e2e

import (
	"archive/zip"
	"bufio"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// tool runs another program in a folder, and returns what it prints.
func tool(t *testing.T, folder string, env []string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestEachPackageDoesItsJob(t *testing.T) {
	t.Parallel()
	packages := t.TempDir()
	tool(t, "../..", nil, "go", "run", "./tools/release", "-version", "1.2.3", packages)
	checkNotices := func(files fs.FS) {
		for _, want := range []string{"Yann LeCun", "Alpaydin", "ebiten", "vugu", "The Go Authors", "protobuf"} {
			if !strings.Contains(string(must(fs.ReadFile(files, "NOTICES.txt"))), want) {
				t.Errorf("the notices lack %s", want)
			}
		}
		must(fs.Stat(files, "LICENSE"))
	}
	draw := func(h *host) {
		h.open(t, "").write(browser.Mouse, "7")
	}
	serve := func(files fs.FS) *host {
		checkNotices(files)
		h := newHost(t)
		h.fault("/", http.StripPrefix("/a/b", http.FileServerFS(files)).ServeHTTP)
		return h
	}

	site := must(zip.OpenReader(filepath.Join(packages, "inkling-1.2.3-site.zip")))
	defer site.Close()
	unzipped := t.TempDir()
	must(0, os.CopyFS(unzipped, site))
	draw(serve(os.DirFS(filepath.Join(unzipped, "inkling"))))

	command := t.TempDir()
	tool(t, command, nil, "tar", "xzf", must(filepath.Glob(packages + "/*.tar.gz"))[0], "--strip-components=1")
	checkNotices(os.DirFS(command))
	if out := tool(t, command, nil, "./inkling", "eval", "--model", "classic"); !strings.HasPrefix(out, "95.") {
		t.Errorf("eval printed %s", out)
	}
	server := exec.CommandContext(t.Context(), filepath.Join(command, "inkling"), "serve", "--port", "0")
	lines := bufio.NewReader(must(server.StdoutPipe()))
	must(0, server.Start())
	draw(&host{url: strings.TrimSpace(strings.TrimPrefix(must(lines.ReadString('\n')), "Inkling is at"))})

	t.Run("npm", func(t *testing.T) {
		npmPackage(t, "react") // and so there is npm
		project := t.TempDir()
		tool(t, project, nil, "npm", "install", "--prefix", ".", "--offline", "--no-audit", filepath.Join(packages, "inkling-1.2.3.tgz"))
		if out := tool(t, project, nil, "node", "--input-type=module", "-e", `import { open } from "inkling"; console.log(typeof open)`); out != "function\n" {
			t.Errorf("on a server, the module gives %s", out)
		}
		installed := os.DirFS(filepath.Join(project, "node_modules", "inkling"))
		must(fs.Stat(installed, "inkling.d.ts"))
		if got := script[string](serve(installed).openAPI(t), `return (await (await inkling.load()).read({ strokes: [[[0, 0], [60, 0], [25, 100]]] })).text`); got != "7" {
			t.Errorf("it reads %q", got)
		}
	})
}
