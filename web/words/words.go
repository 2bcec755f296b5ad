// Package words puts the page's text into the reader's language.
//
// Text is written in English where it is used, as a [Phrase]. A catalogue, such as
// zh.json, maps that English to another language, and is downloaded only by those
// who want it. A test finds every phrase and message, and fails if one is missing.
package words

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

// Phrase is English text that the page shows. It may be a format for [fmt.Sprintf].
type Phrase string

// Catalogue holds one language.
type Catalogue struct {
	Phrases map[Phrase]string

	// Messages are those of errors, which arrive already formatted from code that
	// knows no other language. In a key, %s stands for any text.
	Messages map[string]string
}

var current Catalogue

// Use switches to the language of a catalogue file, or to English for nil.
func Use(file []byte) error {
	if current = (Catalogue{}); file == nil {
		return nil
	}
	return json.Unmarshal(file, &current)
}

// Language returns the language in use: "en" or "zh".
func Language() string {
	if current.Phrases == nil {
		return "en"
	}
	return "zh"
}

// Say returns a phrase in the current language.
func Say(p Phrase, args ...any) string {
	text := cmp.Or(current.Phrases[p], string(p))
	if len(args) == 0 {
		return text
	}
	return fmt.Sprintf(text, args...)
}

// Message returns an error's message in the current language. The parts that
// stand for %s are translated in their turn, as they are often inner errors.
func Message(message string) string {
	var best string
	var parts []any
	for pattern := range current.Messages {
		if found, ok := match(pattern, message); ok && (best == "" || closer(pattern, best)) {
			best, parts = pattern, found
		}
	}
	if best == "" {
		return message
	}
	for i, part := range parts {
		parts[i] = Message(part.(string))
	}
	return fmt.Sprintf(current.Messages[best], parts...)
}

// closer reports whether pattern a says more than b, above all about how a message begins.
func closer(a, b string) bool {
	start := func(pattern string) int { return strings.Index(pattern+"%s", "%s") }
	return cmp.Or(start(a)-start(b), len(a)-len(b), strings.Compare(a, b)) > 0
}

// match returns what each %s of a pattern stands for in text.
func match(pattern, text string) (parts []any, ok bool) {
	pieces := strings.Split(strings.ReplaceAll(pattern, "%%", "%"), "%s")
	if len(pieces) == 1 {
		return nil, text == pieces[0]
	}
	text, begins := strings.CutPrefix(text, pieces[0])
	text, ends := strings.CutSuffix(text, pieces[len(pieces)-1])
	if !begins || !ends {
		return nil, false
	}
	for _, piece := range pieces[1 : len(pieces)-1] {
		var part string
		if part, text, ok = strings.Cut(text, piece); !ok {
			return nil, false
		}
		parts = append(parts, part)
	}
	return append(parts, text), true
}
