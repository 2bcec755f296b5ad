//go:build js

// Package bridge carries messages between Go and the JavaScript services of
// web/static/assets/hub/channel.js. A service is a function from a request to the
// promise of a reply.
package bridge

import (
	"encoding/json"
	"io"
	"syscall/js"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
)

var (
	jsJSON     = js.Global().Get("JSON")
	uint8Array = js.Global().Get("Uint8Array")
)

// Service is a JavaScript service, as Go calls it. It implements [protocol.Caller].
type Service struct{ js.Value }

// Call sends a request and waits for its reply. Call it from a goroutine of its
// own, never from an event handler, which must return before the reply can come.
func (s Service) Call(op string, args any, body []byte, onEvent func(string, protocol.Message)) (protocol.Message, error) {
	request := toJS(protocol.Reply{Value: args, Bytes: body})
	request.Set("op", op)
	emit := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if onEvent != nil {
			onEvent(args[0].String(), fromJS(args[1]))
		}
		return nil
	})
	defer emit.Release()
	reply, err := Await(s.Invoke(request, emit))
	if err != nil {
		return protocol.Message{}, err
	}
	return fromJS(reply), nil
}

// Export returns a JavaScript service that calls serve.
func Export(serve func(protocol.Request) (protocol.Reply, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		message, emit := fromJS(args[0]), args[1]
		request := protocol.Request{
			Op: args[0].Get("op").String(), Args: message.JSON, Body: message.Body,
			Emit: func(name string, event protocol.Reply) { emit.Invoke(name, toJS(event)) },
		}
		promise := js.Global().Get("Promise").Call("withResolvers")
		go func() {
			if reply, err := serve(request); err != nil {
				promise.Call("reject", toJS(protocol.Reply{Value: protocol.Describe(err)}).Get("value"))
			} else {
				promise.Call("resolve", toJS(reply))
			}
		}()
		return promise.Get("promise")
	})
}

// Await waits for a promise. Its error is an [*protocol.Failure].
func Await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(done)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = failureOf(args[0])
		close(done)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-done
	return value, err
}

// failureOf reads what a promise was rejected with. That may be any value, and the browser's
// own errors have fields of the same names but of other types, which are left out.
func failureOf(reason js.Value) *protocol.Failure {
	if reason.Type() != js.TypeObject || reason.Get("message").Type() != js.TypeString {
		return &protocol.Failure{Message: fault.Message{Text: js.Global().Call("String", reason).String()}}
	}
	failure := &protocol.Failure{}
	fields := []any{"message", "code", "args", "option", "retry"}
	_ = json.Unmarshal([]byte(jsJSON.Call("stringify", reason, fields).String()), failure)
	return failure
}

func toJS(reply protocol.Reply) js.Value {
	text, err := json.Marshal(reply.Value)
	if err != nil {
		panic(err)
	}
	message := map[string]any{"value": jsJSON.Call("parse", string(text))}
	if reply.Bytes != nil {
		bytes := uint8Array.New(len(reply.Bytes))
		js.CopyBytesToJS(bytes, reply.Bytes)
		message["bytes"] = bytes
	}
	return js.ValueOf(message)
}

func fromJS(message js.Value) protocol.Message {
	m := protocol.Message{JSON: []byte("null"), Body: &body{}}
	if value := message.Get("value"); !value.IsUndefined() {
		m.JSON = []byte(jsJSON.Call("stringify", value).String())
	}
	if bytes := message.Get("bytes"); bytes.Truthy() {
		m.Body = &body{array: bytes, size: bytes.Length()}
	}
	return m
}

// body reads a Uint8Array.
type body struct {
	array      js.Value
	read, size int
}

func (b *body) Len() int { return b.size - b.read }

func (b *body) Read(p []byte) (int, error) {
	if b.Len() == 0 {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(p, b.array.Call("subarray", b.read))
	b.read += n
	return n, nil
}
