package protocol

import (
	"encoding/json"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Request is a call as it reaches the side that answers it.
type Request struct {
	Op   string
	Args []byte // JSON
	Body Body

	// Emit sends an event to the caller, ahead of the reply. [Event.Emit] is its typed form.
	Emit func(name string, event Reply)
}

// Reply is a reply or an event as it leaves: a value that can be written as JSON, and perhaps bytes.
type Reply struct {
	Value any
	Bytes []byte
}

// Handler answers the requests for one operation.
type Handler struct {
	op     string
	answer func(Request) (Reply, error)
}

// Handle returns a handler that calls answer.
func (op Op[Args, Value]) Handle(answer func(Args, Request) (Value, error)) Handler {
	return op.HandleWithBytes(func(args Args, r Request) (Value, []byte, error) {
		value, err := answer(args, r)
		return value, nil, err
	})
}

// HandleWithBytes is Handle for an operation that gives bytes.
func (op Op[Args, Value]) HandleWithBytes(answer func(Args, Request) (Value, []byte, error)) Handler {
	return Handler{string(op), func(r Request) (Reply, error) {
		var args Args
		if err := r.parse(&args); err != nil {
			return Reply{}, err
		}
		value, bytes, err := answer(args, r)
		return Reply{value, bytes}, err
	}}
}

func (r Request) parse(args any) error {
	if err := json.Unmarshal(r.Args, args); err != nil {
		return fault.New("bad-arguments", "bad arguments to %s: %w", r.Op, err)
	}
	return nil
}

// Emit sends the event to the caller of a request.
func (e Event[Value]) Emit(r Request, value Value) { r.Emit(string(e), Reply{Value: value}) }

// Server answers the operations that it has handlers for.
type Server []Handler

// Serve answers a request. A panic becomes an error, so that one bad request does not end the program.
func (s Server) Serve(r Request) (reply Reply, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fault.New("operation-failed", "%s failed: %v", r.Op, p)
		}
	}()
	for _, h := range s {
		if h.op == r.Op {
			return h.answer(r)
		}
	}
	return Reply{}, fault.New("no-operation", "there is no operation %q", r.Op)
}
