package ui

import (
	"encoding/json"
	"fmt"
)

// A page's state has to outlive its program twice over: when the app hands the
// page to the lab, and when a figure's frame is moved or dropped. So each
// component lists what it would not want to lose.

// memory is a list of pointers, [kept] values and other memories. As JSON it is
// their values, and reading that JSON puts them back, in order.
type memory []any

// UnmarshalJSON implements [json.Unmarshaler].
func (m memory) UnmarshalJSON(text []byte) error {
	var values []json.RawMessage
	err := json.Unmarshal(text, &values)
	for i := 0; i < min(len(values), len(m)) && err == nil; i++ {
		if inner, ok := m[i].(json.Unmarshaler); ok {
			err = inner.UnmarshalJSON(values[i])
		} else {
			err = json.Unmarshal(values[i], m[i])
		}
	}
	return err
}

// kept is state that is remembered in another form than it has.
type kept[T any] struct {
	save    func() T
	restore func(T)
}

// MarshalJSON implements [json.Marshaler].
func (k kept[T]) MarshalJSON() ([]byte, error) { return json.Marshal(k.save()) }

// UnmarshalJSON implements [json.Unmarshaler].
func (k kept[T]) UnmarshalJSON(text []byte) error {
	var value T
	if err := json.Unmarshal(text, &value); err != nil {
		return fmt.Errorf("the page's state is damaged: %w", err)
	}
	k.restore(value)
	return nil
}
