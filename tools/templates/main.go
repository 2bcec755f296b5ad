// Command templates turns the .vugu files of a package into one Go file. `make generate` runs it.
//
//	go run ./tools/templates [-check] FOLDER
//
// It is Vugu's own generator, with the templates checked and prepared first: see [prepare].
// Its code is then made smaller: see [shorten].
// A run takes one package, because Vugu numbers components by a count that it keeps for the whole process.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"strings"

	"github.com/vugu/vugu/gen"
)

const (
	output = "0_components_gen.go"
	header = "// Code generated from the .vugu files by `make generate`. DO NOT EDIT.\n\n"
)

func main() {
	check := flag.Bool("check", false, "write nothing, and fail if the generated file is out of date")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: templates [-check] FOLDER")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *check); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(folder string, check bool) error {
	code, err := generate(folder)
	if err != nil {
		return err
	}
	path := filepath.Join(folder, output)
	if !check {
		return os.WriteFile(path, code, 0o644)
	}
	if old, err := os.ReadFile(path); err != nil || !bytes.Equal(old, code) {
		return fmt.Errorf("%s is out of date: run make generate", path)
	}
	return nil
}

// generate returns the Go code of a folder's templates. Vugu reads and writes files, so it gets a scratch folder.
func generate(folder string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "templates")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	if err := copyPrepared(folder, scratch); err != nil {
		return nil, err
	}
	options := gen.ParserGoPkgOpts{SkipGoMod: true, SkipMainGo: true, MergeSingle: true, MergeSingleName: output}
	if err := gen.Run(scratch, &options); err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	code, err := os.ReadFile(filepath.Join(scratch, output))
	if err != nil {
		return nil, err
	}
	_, declarations, _ := strings.Cut(string(code), "package ")
	if code, err = format.Source([]byte(header + "package " + declarations)); err != nil {
		return nil, err
	}
	return format.Source([]byte(shorten(string(code))))
}

// copyPrepared writes a folder's templates, prepared, into scratch. It also declares the type of each,
// which Vugu would otherwise add to its output.
func copyPrepared(folder, scratch string) error {
	paths, err := filepath.Glob(filepath.Join(folder, "*.vugu"))
	if err != nil {
		return err
	}
	var problems []error
	types := "package " + filepath.Base(folder) + "\n"
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		problems = append(problems, checkLines(path, string(source)))
		template := prepare(string(source))
		problems = append(problems, os.WriteFile(filepath.Join(scratch, filepath.Base(path)), []byte(template), 0o644))
		types += "type " + typeName(path) + " struct{}\n"
	}
	problems = append(problems, os.WriteFile(filepath.Join(scratch, "types.go"), []byte(types), 0o644))
	return errors.Join(problems...)
}

// typeName returns the component that a template belongs to: NeuronView for neuron-view.vugu.
func typeName(path string) (name string) {
	for word := range strings.FieldsFuncSeq(strings.TrimSuffix(filepath.Base(path), ".vugu"), isHyphen) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

func isHyphen(r rune) bool { return r == '-' }
