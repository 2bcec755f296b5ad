package words

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn/fault"
)

// maxSentence is the most bytes in an error's sentence, whatever text it quotes.
const maxSentence = 2000

// Error returns an error as a [Sentence], or nothing for nil.
func Error(err error) string {
	if err == nil {
		return ""
	}
	return Sentence(fault.Describe(err))
}

// Sentence returns a message in the current language, with a capital letter and a
// full stop. A name or other quoted text at its start keeps its case.
func Sentence(m fault.Message) string {
	text := translate(m)
	if text == "" {
		return ""
	}
	if text == m.Text && !beginsWithQuote(m) {
		text = Capital(text)
	}
	text = Shorten(text, maxSentence-len("。"))
	if last, _ := utf8.DecodeLastRuneInString(text); strings.ContainsRune(".?!。？！", last) {
		return text
	}
	return Say("%s.", text)
}

// translate words a message from its code and its arguments, which are often
// messages themselves. What the catalogue lacks stays in English.
func translate(m fault.Message) string {
	format := current.Messages[m.Code]
	if format == "" || len(fault.Verbs(format)) != len(m.Args) {
		return m.Text
	}
	args := make([]any, len(m.Args))
	for i, arg := range m.Args {
		args[i] = translate(arg)
	}
	return fmt.Sprintf(format, args...)
}

// beginsWithQuote reports whether a message's first words are not its own, but such as a file's name.
func beginsWithQuote(m fault.Message) bool {
	if len(m.Args) == 0 || m.Code == "option" { // an option's name is one of the page's own words
		return false
	}
	first := m.Args[0]
	if first.Text == "" || !strings.HasPrefix(m.Text, first.Text) {
		return false
	}
	return first.Code == "" || beginsWithQuote(first)
}

// Capital puts the first letter in upper case.
func Capital(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}

// Shorten cuts text to at most so many bytes, between characters.
func Shorten(text string, bytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), bytes)], "")
}

// Abridge is Shorten with an ellipsis in place of what has been cut.
func Abridge(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	return Shorten(text, bytes) + "…"
}
