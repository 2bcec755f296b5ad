// Package surveytest stands in for the hub and its workers, in tests of surveys.
package surveytest

import (
	"bytes"
	"encoding/json"
	"errors"
	"sync"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/survey"
	"github.com/inkling-nn/inkling/weights"
)

// Hub holds files, and has one worker do each task of a survey.
type Hub struct {
	Files map[string][]byte

	server protocol.Server
	worker sync.Mutex
}

// NewHub returns a hub with no files.
func NewHub() *Hub {
	h := &Hub{Files: map[string][]byte{}}
	h.server = append(survey.Server(h),
		protocol.DropSurvey.Handle(func(string, protocol.Request) (protocol.None, error) { return nil, nil }),
		protocol.Shard.HandleWithBytes(h.file),
		protocol.File.HandleWithBytes(func(args protocol.FileArgs, r protocol.Request) (protocol.None, []byte, error) {
			return h.file(args.Model, r)
		}))
	return h
}

func (h *Hub) file(id string, _ protocol.Request) (protocol.None, []byte, error) {
	if h.Files[id] == nil {
		return nil, nil, errors.New("not found")
	}
	return nil, h.Files[id], nil
}

// Call implements [protocol.Caller].
func (h *Hub) Call(op string, args any, body []byte, _ func(string, protocol.Message)) (protocol.Message, error) {
	if op == string(protocol.Survey) {
		h.worker.Lock()
		defer h.worker.Unlock()
	}
	text, err := json.Marshal(args)
	if err != nil {
		return protocol.Message{}, err
	}
	reply, err := h.server.Serve(protocol.Request{Op: op, Args: text, Body: bytes.NewReader(body)})
	return protocol.Message{JSON: []byte("null"), Body: bytes.NewReader(reply.Bytes)}, err
}

// AddImages gives the hub some images.
func (h *Hub) AddImages(images dataset.Loaded) protocol.Data {
	for part, set := range images {
		for i := 0; i < set.Len(); i += dataset.ShardSize {
			h.Files["data/"+dataset.ShardName(part, i)] = set.Shard(i)
		}
	}
	return protocol.Data{
		ID: "data/", Train: images.Len(dataset.Train), Test: images.Len(dataset.Test), Classes: images[dataset.Test].Classes,
	}
}

// Shipped gives the hub a shipped network, with its name as its id, and returns it folded.
func (h *Hub) Shipped(t *testing.T, name string) *nn.Network {
	t.Helper()
	h.Files[name], _ = weights.File(name) // Open reports a missing file
	network, err := engine.Open(h, name)
	if err != nil {
		t.Fatal(err)
	}
	return network.Folded()
}
