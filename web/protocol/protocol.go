// Package protocol names and types every request between the page, the hub and the
// workers. A request has arguments and perhaps bytes. It may get events, and then gets
// one reply, which is a value and perhaps bytes, or else a [Failure].
//
// The scripts are checked against the same types: see web/static/assets/protocol.d.ts.
package protocol

import (
	"encoding/json"
	"io"
)

// Body is the bytes that come with a message. They stay on the browser's side
// until they are read, so large ones can pass through in pieces.
type Body interface {
	io.Reader
	Len() int // of what is still unread
}

// Message is a reply or an event, as it arrives.
type Message struct {
	JSON []byte
	Body Body
}

// Caller is a way to the hub, which owns files, models and workers.
type Caller interface {
	// Call blocks until the reply comes; other goroutines run meanwhile.
	Call(op string, args any, body []byte, onEvent func(name string, event Message)) (Message, error)
}

// None is the arguments or the value of an operation that has none.
type None = *struct{}

// Op is the name of an operation that takes Args and replies with a Value.
type Op[Args, Value any] string

// Call makes the request, and waits for its reply.
func (op Op[Args, Value]) Call(hub Caller, args Args, listeners ...Listener) (value Value, err error) {
	_, err = call(hub, string(op), args, nil, listeners, &value)
	return value, err
}

// CallWithBytes is Call for an operation that takes bytes or gives them.
func (op Op[Args, Value]) CallWithBytes(hub Caller, args Args, body []byte, listeners ...Listener) (value Value, bytes []byte, err error) {
	reply, err := call(hub, string(op), args, body, listeners, &value)
	if err == nil {
		bytes, err = ReadAll(reply, nil)
	}
	return value, bytes, err
}

// Stream is Call for a reply whose bytes are to be read in pieces, or into a buffer of the caller's.
func (op Op[Args, Value]) Stream(hub Caller, args Args) (Body, error) {
	return call(hub, string(op), args, nil, nil, new(Value))
}

func call(hub Caller, op string, args any, body []byte, listeners []Listener, value any) (Body, error) {
	var unreadable error
	reply, err := hub.Call(op, args, body, func(name string, event Message) {
		for _, l := range listeners {
			if l.name == name && unreadable == nil {
				unreadable = l.hear(event.JSON)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	if unreadable != nil {
		return nil, unreadable
	}
	return reply.Body, json.Unmarshal(reply.JSON, value)
}

// Event is the name of an event that carries a Value.
type Event[Value any] string

// Listener hears one kind of event during a request.
type Listener struct {
	name string
	hear func(text []byte) error
}

// On returns a listener that calls handle, which must not block.
func (e Event[Value]) On(handle func(Value)) Listener {
	return Listener{string(e), func(text []byte) error {
		var value Value
		err := json.Unmarshal(text, &value)
		if err == nil {
			handle(value)
		}
		return err
	}}
}

// ReadAll returns the rest of a body, which may be nil, in buffer if that has the room.
func ReadAll(body Body, buffer []byte) ([]byte, error) {
	if body == nil {
		return nil, nil
	}
	if cap(buffer) < body.Len() {
		buffer = make([]byte, body.Len())
	}
	buffer = buffer[:body.Len()]
	_, err := io.ReadFull(body, buffer)
	return buffer, err
}
