package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/inkling-nn/inkling/tools/internal/toolchain"
)

// helperEdit is one change to the script with which Vugu writes the page. Each has a check of the
// same name in testdata/checks.js, which passes with it and fails without.
type helperEdit struct {
	name         string
	replacements []replacement
}

// replacement changes text that occurs once in the script. In the new text, $0 stands for the old.
type replacement struct{ old, new string }

var helperEdits = []helperEdit{
	// Vugu writes every attribute at every render. Writing even the same value clears a canvas,
	// and reloads a frame.
	{"unchanged attributes", []replacement{
		{"el.setAttribute(attrName, attrValue);", "if (el.getAttribute(attrName) !== attrValue) $0"},
		{"el.setAttributeNS(attrNamespace, attrName, attrValue);", "if (el.getAttribute(attrName) !== attrValue) $0"},
	}},

	// Likewise every property. Writing a field's value can move its caret, or break off an input method.
	{"unchanged properties", []replacement{
		{"el[propName] = JSON.parse(propValueJSON);", "if (el[propName] !== JSON.parse(propValueJSON)) $0"},
	}},

	// Likewise every text node, which loses the user's selection.
	{"unchanged text", []replacement{
		{"state.el.textContent = content;\n}\nbreak;\n}\ncase opcodeSetComment", "if (state.el.data !== content) $0"},
	}},

	// Vugu writes vg-content and static markup as innerHTML, which replaces the nodes, and so closes a
	// <details> and loses the focus and a slow click. An element now remembers the markup that it was
	// given, until Vugu gives it children one by one.
	{"unchanged markup", []replacement{
		{
			`state.el.innerHTML = (state.bufferedInnerHTML || "") + html;`,
			`html = (state.bufferedInnerHTML || "") + html;
			if (state.el.vuguHTML !== html) state.el.innerHTML = state.el.vuguHTML = html;`,
		},
		{`state.nextElMove = "first_child";`, "$0 state.el.vuguHTML = undefined;"},
	}},

	// Go sends its instructions through a buffer of 16 kB, and cuts markup at whichever byte fills that.
	// A streaming decoder keeps the start of a cut character until the rest of it comes.
	{"whole characters", []replacement{
		{"readString() {", "readString(textDecoder = utf8decoder, stream = false) {"},
		{"utf8decoder.decode(", "textDecoder.decode("},
		{"this.offset + 4, len));", "this.offset + 4, len), {stream});"},
		{"let utf8decoder = new TextDecoder();", "$0 const markupDecoder = new TextDecoder();"},
		{"let htmlChunk = decoder.readString();", "let htmlChunk = decoder.readString(markupDecoder, true);"},
		{"let html = decoder.readString();", "let html = decoder.readString(markupDecoder);"},
	}},

	// Most strings are short names in ASCII, and calling the decoder for each takes half of the script's time.
	{"short strings", []replacement{
		{"var len = this.dataView.getUint32(this.offset);", `$0
			if (len < 32 && arguments.length === 0) {
				const end = this.offset + 4 + len;
				let at = end - len, text = "";
				while (at < end && this.dataView.getUint8(at) < 128) text += String.fromCharCode(this.dataView.getUint8(at++));
				if (at === end) { this.offset = end; return text; }
			}`},
	}},

	// An attribute or a property that does not fit that buffer fails the render. So widget.SplitLongValues
	// sends the start of a long value ahead, in pieces named "+", and these are joined again here.
	{"long values", []replacement{
		{"window.vuguGetRenderArray = function", `let ahead = "";
			const joined = (name, value) => {
				const whole = ahead + value;
				ahead = name === "+" ? whole : "";
				return whole;
			};
			$0`},
		{
			"let propValueJSON = decoder.readString();",
			`let propValueJSON = joined(propName, decoder.readString()); if (propName === "+") break;`,
		},
		{
			"no current reference\";\n}\nlet attrName = decoder.readString();\nlet attrValue = decoder.readString();",
			"$0" + joinAttribute,
		},
		{
			"attrNamespace = null\n}\nlet attrName = decoder.readString();\nlet attrValue = decoder.readString();",
			"$0" + joinAttribute,
		},
	}},

	// Go holds a lock while it renders, and while it handles an event. An event that either sets off, such
	// as the blur of a field that is removed, would wait for that lock for ever. It is now ignored.
	{"nested events", []replacement{
		{"window.vuguRender = function () {", `let busy = 0;
			window.vuguRender = () => { busy++; try { render.call(window); } finally { busy--; } };
			const render = function () {`},
		{"state.activeEvent = event;", "if (busy) return; $0"},
		{"state.eventHandlerFunc.call(null, eventBuffer);", "busy++; try { $0 } finally { busy--; }"},
	}},
}

const joinAttribute = `attrValue = joined(attrName, attrValue); if (attrName === "+") break;`

// helperNoise is indentation, blank lines, comment lines and debugging lines.
var helperNoise = regexp.MustCompile(`(?m)^\s*(//.*\n|/\*DEBUG.*\n)?`)

// addVuguHelper ships the script that Vugu would otherwise pass to eval.
func (s site) addVuguHelper() error {
	script, err := vuguHelper(helperEdits)
	if err != nil {
		return err
	}
	minified, err := minify(script)
	const credit = "// Vugu's helper script (MIT licence, © Vugu's authors), edited by tools/site.\n"
	s["assets/vugu.js"] = append([]byte(credit), minified...)
	return err
}

// vuguHelper returns the script in Vugu's module, with some edits.
func vuguHelper(edits []helperEdit) (string, error) {
	module, err := toolchain.ModuleDir("github.com/vugu/vugu")
	if err != nil {
		return "", err
	}
	source, err := os.ReadFile(filepath.Join(module, "domrender", "renderer-js-script.js"))
	if err != nil {
		return "", err
	}
	script := helperNoise.ReplaceAllString(string(source), "")
	for _, edit := range edits {
		for _, r := range edit.replacements {
			if script, err = replaceOnce(script, r.old, strings.ReplaceAll(r.new, "$0", r.old)); err != nil {
				return "", fmt.Errorf("the edit %q no longer fits Vugu's helper script: %w", edit.name, err)
			}
		}
	}
	return script, nil
}

func replaceOnce(text, old, replacement string) (string, error) {
	if n := strings.Count(text, old); n != 1 {
		return "", fmt.Errorf("%q occurs %d times, not once", old, n)
	}
	return strings.Replace(text, old, replacement, 1), nil
}
