package words

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// This file finds the phrases and errors in the source of the page.

const module = "github.com/inkling-nn/inkling/"

// findings are what the source says.
type findings struct {
	phrases map[Phrase]bool
	errors  []errorSite
}

// errorSite is a place that makes an error.
type errorSite struct {
	place  string
	code   string // empty if it has none, or none that is a constant
	format string // in English, with %s for each argument
	args   int    // how many it is given
}

var source = sync.OnceValue(func() *findings {
	f := &findings{phrases: map[Phrase]bool{}}
	f.readPackages()
	f.readScripts()
	return f
})

// listed is a package as "go list" describes it.
type listed struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string
}

// listPackages returns the page's packages and all that they import, each after its imports.
func listPackages() (packages []listed) {
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,ImportMap", "../...", "../../wasm/...")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	list.Stderr = os.Stderr
	for decoder := json.NewDecoder(bytes.NewReader(must(list.Output()))); decoder.More(); {
		var p listed
		must(0, decoder.Decode(&p))
		packages = append(packages, p)
	}
	return packages
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// readPackages type-checks the page, since only its type tells a phrase from any other
// string. Of other modules it needs only the declarations, which is what makes it quick.
func (f *findings) readPackages() {
	files := token.NewFileSet()
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for _, p := range listPackages() {
		if checked[p.ImportPath] != nil {
			continue
		}
		var syntax []*ast.File
		for _, name := range p.GoFiles {
			syntax = append(syntax, must(parser.ParseFile(files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)))
		}
		ours := strings.HasPrefix(p.ImportPath, module)
		config := types.Config{
			IgnoreFuncBodies: !ours,
			Importer: importerFunc(func(path string) (*types.Package, error) {
				if vendored, ok := p.ImportMap[path]; ok {
					path = vendored
				}
				return checked[path], nil
			}),
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		checked[p.ImportPath] = must(config.Check(p.ImportPath, files, syntax, info))
		if ours && !strings.HasSuffix(p.ImportPath, "test") {
			f.addPhrases(info)
			for _, file := range syntax {
				f.addErrors(files, file, info)
			}
		}
	}
}

func (f *findings) addPhrases(info *types.Info) {
	for _, e := range info.Types {
		if e.Value != nil && types.Unalias(e.Type).String() == module+"web/words.Phrase" {
			f.phrases[Phrase(constant.StringVal(e.Value))] = true
		}
	}
}

func (f *findings) addErrors(files *token.FileSet, file *ast.File, info *types.Info) {
	text := func(e ast.Expr) string {
		if value := info.Types[e].Value; value != nil {
			return constant.StringVal(value)
		}
		return ""
	}
	maker := "fault.New"
	if file.Name.Name == "fault" {
		maker = "New"
	}
	ast.Inspect(file, func(node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		site := errorSite{place: files.Position(call.Pos()).String()}
		switch types.ExprString(call.Fun) {
		case "panic": // which is for programmers
			return false
		case maker:
			site.code, site.format = text(call.Args[0]), verb.ReplaceAllStringFunc(text(call.Args[1]), plainVerb)
			site.args = len(call.Args) - 2
			f.errors = append(f.errors, site)
		case "errors.New", "fmt.Errorf":
			if file.Name.Name != "fault" {
				f.errors = append(f.errors, site)
			}
		}
		return true
	})
}

// plainVerb turns any verb into %s.
func plainVerb(v string) string {
	if v == "%%" {
		return v
	}
	return "%s"
}

var (
	// A script makes an error as { code: "a-code", message: `its text, with ${arguments}`, args: […] }.
	scriptError = regexp.MustCompile(`(?:code: "([^"]*)",\s*)?` +
		`message:\s*(?:"((?:[^"\\]|\\.)+)"|` + "`([^`]*)`)" +
		`(?:,\s*args: \[([^\]]*)\])?`)
	placeholder = regexp.MustCompile(`\$\{(\{.*?\}|[^}])*\}`)
)

func (f *findings) readScripts() {
	must(0, filepath.WalkDir("../static", func(path string, _ fs.DirEntry, err error) error {
		if !strings.HasSuffix(path, ".js") || strings.HasSuffix(path, ".test.js") {
			return err
		}
		for _, found := range scriptError.FindAllStringSubmatch(string(must(os.ReadFile(path))), -1) {
			format := placeholder.ReplaceAllString(strings.ReplaceAll(found[2]+found[3], "%", "%%"), "%s")
			args := strings.FieldsFunc(found[4], func(r rune) bool { return r == ',' })
			f.errors = append(f.errors, errorSite{path + ": " + format, found[1], format, len(args)})
		}
		return err
	}))
}
