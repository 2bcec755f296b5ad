package main

import (
	_ "embed" // for the credits
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/tools/internal/toolchain"
)

//go:embed data-notice.txt
var dataNotice string

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// addNotices gathers the licences of all that is linked into the site's programs and the command line.
func (s site) addNotices() error {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`
	browser, err := toolchain.Go(wasmEnvironment, "list", "-deps", "-tags=tinygo", "-f", format, "./wasm/...")
	if err != nil {
		return err
	}
	command, err := toolchain.Go(nil, "list", "-deps", "-f", format, "./tools/inkling")
	if err != nil {
		return err
	}
	root, err := toolchain.Go(nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	modules := slices.Compact(slices.Sorted(strings.FieldsFuncSeq(browser+"\n"+command, func(r rune) bool { return r == '\n' })))
	text := dataNotice
	for _, module := range append([]string{"Inkling|.", "Go|" + root}, modules...) {
		name, folder, _ := strings.Cut(module, "|")
		licences, err := licencesIn(folder)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		text += fmt.Sprintf("\n\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licences)
	}
	s["NOTICES.txt"] = []byte("\ufeff" + text) // which tells a browser the encoding, whatever the host says
	return nil
}

func licencesIn(folder string) (text string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if noticeName.MatchString(entry.Name()) && err == nil {
			var content []byte
			content, err = os.ReadFile(filepath.Join(folder, entry.Name()))
			text += string(content)
		}
	}
	if err == nil && text == "" {
		err = fmt.Errorf("there is no licence in %s", folder)
	}
	return text, err
}
