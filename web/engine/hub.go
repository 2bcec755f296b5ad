package engine

import (
	"encoding/json"
	"io"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/weights"
)

// Message is a reply or an event, as it arrives.
type Message struct {
	JSON []byte
	Body Body
}

// Caller is a way to the hub, which owns files, models and workers. It answers
// some requests itself, and passes the rest to an Engine.
type Caller interface {
	// Call blocks until the reply comes; other goroutines run meanwhile.
	Call(op string, args any, body []byte, onEvent func(name string, event Message)) (Message, error)
}

// Call makes a request whose reply holds a T.
func Call[T any](hub Caller, op string, args any, body []byte, onEvent func(string, Message)) (value T, rest Body, err error) {
	reply, err := hub.Call(op, args, body, onEvent)
	if err == nil {
		err = json.Unmarshal(reply.JSON, &value)
	}
	return value, reply.Body, err
}

// Read makes a request that is answered as "read" is, and gives each digit of the reply its frame.
func Read(hub Caller, op string, args ReadArgs, body []byte) (ink.Reading, error) {
	reading, frames, err := Call[ink.Reading](hub, op, args, body, nil)
	for i := 0; i < len(reading.Digits) && err == nil; i++ {
		reading.Digits[i].Frame = new(ink.Frame)
		_, err = io.ReadFull(frames, reading.Digits[i].Frame[:])
	}
	return reading, err
}

// File returns one of the hub's files.
func File(hub Caller, id string) ([]byte, error) {
	reply, err := hub.Call("file", ModelArgs{id}, nil, nil)
	if err != nil {
		return nil, err
	}
	return ReadAll(reply.Body, nil)
}

// Open builds one of the hub's models, as it was saved.
func Open(hub Caller, id string) (*nn.Network, error) {
	file, err := File(hub, id)
	if err != nil {
		return nil, err
	}
	network, err := weights.Decode(file)
	if err != nil {
		return nil, err
	}
	return network, digit.Check(network.Plan(), network.Architecture().Loss)
}

// Keep hands a new model to the hub.
func Keep(hub Caller, network *nn.Network) (ModelInfo, error) {
	id, _, err := Call[string](hub, "keep", nil, weights.Encode(network), nil)
	return infoOf(id, network), err
}
