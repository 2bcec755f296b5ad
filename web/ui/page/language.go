package page

import (
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Language switches the document between English and Chinese.
type Language struct {
	Wanted string // differs from the one in use while it downloads, or if that has failed
	Err    error
}

// Speak switches to "zh", or to English for anything else. It blocks, and reports whether the language has changed.
func (l *Language) Speak(hub protocol.Caller, language string) (changed bool) {
	if language != "zh" {
		language = "en"
	}
	if l.Wanted, l.Err = language, nil; language == words.Language() {
		return false
	}
	var catalogue []byte
	var err error
	if language == "zh" {
		_, catalogue, err = protocol.Asset.CallWithBytes(hub, "zh.json", nil)
	}
	if l.Wanted != language {
		return false
	}
	if l.Err = err; err != nil {
		return false
	}
	l.Err = words.Use(catalogue)
	document := widget.Global("document")
	document.Get("documentElement").Set("lang", Tag(words.Language()))
	document.Set("title", words.Say("Inkling: see a neural network learn to read"))
	return true
}

// Tag returns a language as HTML names it.
func Tag(language string) string {
	if language == "zh" {
		return "zh-Hans"
	}
	return language
}
