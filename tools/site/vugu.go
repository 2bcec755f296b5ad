package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/inkling-nn/inkling/tools/internal/toolchain"
)

// helperEdits make Vugu's helper script write only what has changed. As it comes,
// every render rewrites the whole page, which clears canvases, closes <details>
// and loses the focus and slow clicks.
var helperEdits = [][2]string{
	{"el.setAttribute(attrName, attrValue);", "if (el.getAttribute(attrName) !== attrValue) $0"},
	{"el.setAttributeNS(attrNamespace, attrName, attrValue);", "if (el.getAttribute(attrName) !== attrValue) $0"},
	{"el[propName] = JSON.parse(propValueJSON);", "if (el[propName] !== JSON.parse(propValueJSON)) $0"},
	{"state.el.textContent = content;\n}\nbreak;\n}\ncase opcodeSetComment", "if (state.el.data !== content) $0"},
	{
		`state.el.innerHTML = (state.bufferedInnerHTML || "") + html;`,
		`html = (state.bufferedInnerHTML || "") + html; if (state.el.vuguHTML !== html) state.el.innerHTML = state.el.vuguHTML = html;`,
	},
	{`state.nextElMove = "first_child";`, "$0 state.el.vuguHTML = undefined;"},

	// An event that a render or a handler sets off would wait for the lock that these hold.
	{"window.vuguRender = function () {", "window.vuguRender = () => { busy++; try { render.call(window); } finally { busy--; } };\nlet busy = 0;\nconst render = function () {"},
	{"state.activeEvent = event;", "if (busy) return; $0"},
	{"state.eventHandlerFunc.call(null, eventBuffer);", "busy++; try { $0 } finally { busy--; }"},
}

// helperNoise is indentation, blank lines, comment lines and debugging lines.
var helperNoise = regexp.MustCompile(`(?m)^\s*(//.*\n|/\*DEBUG.*\n)?`)

// addVuguHelper ships the script that Vugu would otherwise pass to eval.
func (s site) addVuguHelper() error {
	module, err := toolchain.ModuleDir("github.com/vugu/vugu")
	if err != nil {
		return err
	}
	source, err := os.ReadFile(filepath.Join(module, "domrender", "renderer-js-script.js"))
	if err != nil {
		return err
	}
	script := helperNoise.ReplaceAllString(string(source), "")
	for _, edit := range helperEdits {
		if script, err = replaceOnce(script, edit[0], strings.ReplaceAll(edit[1], "$0", edit[0])); err != nil {
			return fmt.Errorf("the helper script of Vugu has changed: %w", err)
		}
	}
	minified, err := minify(script)
	s["assets/vugu.js"] = append([]byte("// Vugu's helper script (MIT licence, © Vugu's authors), edited by tools/site.\n"), minified...)
	return err
}

func replaceOnce(text, old, replacement string) (string, error) {
	if n := strings.Count(text, old); n != 1 {
		return "", fmt.Errorf("%q occurs %d times, not once", old, n)
	}
	return strings.Replace(text, old, replacement, 1), nil
}
