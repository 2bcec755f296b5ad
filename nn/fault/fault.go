// Package fault makes errors that can be shown in any language. Each has its
// English text, and also a code and arguments, from which a catalogue of
// translations can word it afresh.
package fault

import (
	"fmt"
	"strings"
)

// Message is an error as data.
type Message struct {
	Text string    `json:"message"`        // in English
	Code string    `json:"code,omitempty"` // empty for text that has no translation, such as a number or a name
	Args []Message `json:"args,omitempty"` // what stands for each verb of the format
}

// Describer is an error that knows its own [Message].
type Describer interface {
	error
	Describe() Message
}

// Describe returns an error's message.
func Describe(err error) Message {
	if d, ok := err.(Describer); ok { //nolint:errorlint // the message is of the outermost error
		return d.Describe()
	}
	return Message{Text: err.Error()}
}

// New is [fmt.Errorf] for an error with a code, such as "not-a-number". A code
// stands for one format, and the format takes its arguments in order.
func New(code, format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	m := Message{Text: err.Error(), Code: code}
	for i, verb := range Verbs(format) {
		if inner, ok := args[i].(error); ok {
			m.Args = append(m.Args, Describe(inner))
		} else {
			m.Args = append(m.Args, Message{Text: fmt.Sprintf(verb, args[i])})
		}
	}
	return &coded{err, m}
}

type coded struct {
	err     error
	message Message
}

func (e *coded) Error() string     { return e.message.Text }
func (e *coded) Unwrap() error     { return e.err }
func (e *coded) Describe() Message { return e.message }

// Verbs returns the parts of a format that take an argument, such as "%.40q".
func Verbs(format string) (verbs []string) {
	for _, rest := range strings.Split(strings.ReplaceAll(format, "%%", ""), "%")[1:] {
		flags := len(rest) - len(strings.TrimLeft(rest, "+-# .[]0123456789"))
		verbs = append(verbs, "%"+rest[:min(flags+1, len(rest))])
	}
	return verbs
}
