package words

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/build"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	verb    = regexp.MustCompile(`%(\[\d\])?[\d.]*[a-z]`)
	letters = regexp.MustCompile(`[a-z]{2}`)
)

func chinese() (c Catalogue) {
	must(0, json.Unmarshal(must(os.ReadFile("zh.json")), &c))
	return c
}

// compare checks that a catalogue has just what is used, and that each translation takes the same arguments.
func compare[K ~string](t *testing.T, used map[K]bool, translations map[K]string) {
	for _, text := range slices.Sorted(maps.Keys(used)) {
		var args []any
		for _, v := range verb.FindAllString(strings.ReplaceAll(string(text), "%%", ""), -1) {
			args = append(args, map[byte]any{'s': "text", 'd': 1, 'b': 1, 'g': 1.0, 'f': 1.0}[v[len(v)-1]])
		}
		if translation := translations[text]; translation == "" {
			t.Errorf("zh.json lacks %q", text)
		} else if got := fmt.Sprintf(translation, args...); len(args) > 0 && strings.Contains(got, "%!") || len(verb.FindAllString(translation, -1)) != len(args) {
			t.Errorf("the arguments of %q do not fit %q", text, translation)
		}
	}
	for text := range translations {
		if !used[text] {
			t.Errorf("zh.json has %q, which nothing uses", text)
		}
	}
}

func TestEveryPhraseIsTranslated(t *testing.T) {
	used := map[Phrase]bool{"Inkling is not running:": true} // in the pages' HTML
	files := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "source", nil)}
	for _, folder := range []string{"../ui", "../toy"} {
		var syntax []*ast.File
		for _, name := range must(build.ImportDir(folder, 0)).GoFiles {
			syntax = append(syntax, must(parser.ParseFile(files, filepath.Join(folder, name), nil, 0)))
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		must(config.Check(folder, files, syntax, info))
		for _, e := range info.Types {
			if e.Value != nil && strings.HasSuffix(types.Unalias(e.Type).String(), "words.Phrase") {
				used[Phrase(constant.StringVal(e.Value))] = true
			}
		}
	}
	delete(used, "")
	for _, p := range preset.All {
		used[Phrase(p.About)] = true
	}
	for _, name := range []string{baseline.TunedSVM.Name, baseline.Darkness(dataset.Set{}, dataset.Set{}).Name, baseline.Guess(dataset.Set{}).Name} {
		used[Phrase(name)] = true
	}
	compare(t, used, chinese().Phrases)
}

// TestEveryMessageIsTranslated finds the errors of all the code that the page can run.
func TestEveryMessageIsTranslated(t *testing.T) {
	used := map[string]bool{"%s: %s": true} // an option and its error
	for _, folder := range []string{"../../nn", "../../weights", ".."} {
		must(0, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			var messages []string
			if strings.HasSuffix(path, ".js") {
				messages = scriptMessages(string(must(os.ReadFile(path))))
			} else if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") && !strings.HasSuffix(path, "unipen.go") {
				messages = goMessages(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)))
			}
			for _, message := range messages {
				if pattern := verb.ReplaceAllString(message, "%s"); letters.MatchString(pattern) {
					used[pattern] = true
				}
			}
			return err
		}))
	}
	compare(t, used, chinese().Messages)
}

func scriptMessages(script string) (messages []string) {
	for _, found := range regexp.MustCompile("(?:message:|message =) [\"`](.+?)[\"`][ ,;]").FindAllStringSubmatch(script, -1) {
		messages = append(messages, regexp.MustCompile(`\$\{(\{.*?\}|[^}])*\}`).ReplaceAllString(found[1], "%s"))
	}
	return messages
}

// goMessages returns the text given to errors.New and fmt.Errorf, and to a field named Message or Warning.
func goMessages(file *ast.File) (messages []string) {
	var text func(ast.Expr) string
	text = func(e ast.Expr) string {
		switch e := e.(type) {
		case *ast.BasicLit:
			return must(strconv.Unquote(e.Value))
		case *ast.BinaryExpr:
			return text(e.X) + text(e.Y)
		case *ast.CallExpr:
			if types.ExprString(e.Fun) == "fmt.Sprintf" {
				return text(e.Args[0])
			}
		}
		return "%s"
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpr:
			if name := types.ExprString(n.Fun); name == "errors.New" || name == "fmt.Errorf" {
				messages = append(messages, text(n.Args[0]))
			}
		case *ast.KeyValueExpr:
			if types.ExprString(n.Key) == "Message" {
				messages = append(messages, text(n.Value))
			}
		case *ast.AssignStmt:
			if strings.HasSuffix(types.ExprString(n.Lhs[0]), ".Warning") {
				messages = append(messages, text(n.Rhs[0]))
			}
		}
		return true
	})
	return messages
}
