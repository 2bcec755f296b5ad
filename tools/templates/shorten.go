package main

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	markupImport = `import "github.com/inkling-nn/inkling/web/ui/internal/markup"`
	quoted       = `"(?:[^"\\]|\\.)*"`
)

// What Vugu writes for an element, an event handler and a component.
var (
	elementCode   = regexp.MustCompile(`&vugu\.VGNode\{Type: vugu\.VGNodeType\(3\), Namespace: (` + quoted + `), Data: (` + quoted + `), Attr: .*`)
	handlerCode   = regexp.MustCompile(`vgn\.DOMEventHandlerSpecList = .*\s*EventType: (` + quoted + `),\s*Func: +(.*),\s*//.*\s*\}\)`)
	componentCode = regexp.MustCompile(`vgout\.Components = append\(vgout\.Components, vgcomp\)\s*vgn = &vugu\.VGNode\{Component: vgcomp\}`)

	attributeCode = regexp.MustCompile(`Key: (` + quoted + `), Val: (` + quoted + `)`)
)

// shorten replaces the structs in formatted code with calls to package markup. That makes the download smaller.
func shorten(code string) string {
	code = elementCode.ReplaceAllStringFunc(code, func(literal string) string {
		match := elementCode.FindStringSubmatch(literal)
		parts := []string{match[2], match[1]}
		for _, pair := range attributeCode.FindAllStringSubmatch(literal, -1) {
			parts = append(parts, pair[1], pair[2])
		}
		for i, part := range parts {
			parts[i], _ = strconv.Unquote(part) // the pattern has matched a Go string
		}
		return "markup.Element(" + strconv.Quote(strings.Join(parts, "\x00")) + ")"
	})
	code = handlerCode.ReplaceAllString(code, "markup.On(vgn, $1, $2)")
	code = componentCode.ReplaceAllString(code, "vgn = markup.Component(vgout, vgcomp)")
	return strings.Replace(code, "\nimport ", "\n"+markupImport+"\nimport ", 1)
}
