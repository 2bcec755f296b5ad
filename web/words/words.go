// Package words puts the page's text into the reader's language.
//
// Text is written in English where it is used, as a [Phrase]. A catalogue, such as
// zh.json, maps that English to another language, and is downloaded only by those
// who want it. Errors are translated by their codes. A test finds every phrase and
// code, and fails if one is missing.
package words

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// Phrase is English text that the page shows. It may be a format for [fmt.Sprintf].
type Phrase string

// Catalogue holds one language.
type Catalogue struct {
	Phrases map[Phrase]string

	// Messages word errors by their codes, which package fault gives them. Each has a
	// %s for every argument, or %[2]s and the like to change their order.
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
