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

// New is [fmt.Errorf] for an error with a code, such as "not-a-number".
func New(code, format string, args ...any) error {
	return &coded{fmt.Errorf(format, args...), code, format, args}
}

type coded struct {
	error
	code, format string
	args         []any
}

func (e *coded) Unwrap() error { return e.error }

func (e *coded) Describe() Message {
	m := Message{Text: e.Error(), Code: e.code}
	for i, verb := range Verbs(e.format) {
		if inner, ok := e.args[i].(error); ok {
			m.Args = append(m.Args, Describe(inner))
		} else {
			m.Args = append(m.Args, Message{Text: fmt.Sprintf(verb, e.args[i])})
		}
	}
	return m
}

// Verbs returns the parts of a format that take an argument, such as "%.40q".
func Verbs(format string) (verbs []string) {
	for _, rest := range strings.Split(strings.ReplaceAll(format, "%%", ""), "%")[1:] {
		flags := len(rest) - len(strings.TrimLeft(rest, "+-# .[]0123456789"))
		verbs = append(verbs, "%"+rest[:min(flags+1, len(rest))])
	}
	return verbs
}
