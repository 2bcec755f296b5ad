package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/weights"
)

// fakeHub has the classic model, and shards of blank zeros.
type fakeHub struct {
	models  map[string][]byte
	missing string // a shard
}

func (h *fakeHub) Call(op string, args any, body []byte, _ func(string, Message)) (Message, error) {
	switch op {
	case "file":
		return Message{Body: bytes.NewReader(h.models[args.(ModelArgs).Model])}, nil
	case "keep":
		id := fmt.Sprint(len(h.models))
		h.models[id] = body
		return Message{JSON: []byte(`"` + id + `"`)}, nil
	case "shard":
		if args == h.missing {
			return Message{}, &Failure{Message: "not found", Retry: true}
		}
		return Message{Body: bytes.NewReader(make([]byte, dataset.ShardBytes))}, nil
	}
	return Message{}, nil
}

func newEngine() (*Engine, *fakeHub) {
	classic, _ := weights.File(weights.Classic)
	hub := &fakeHub{models: map[string][]byte{"classic": classic}}
	return New(hub, func() {}, nil), hub
}

func serve(e *Engine, op, args, body string, emit func(string, Reply)) (Reply, error) {
	if emit == nil {
		emit = func(string, Reply) {}
	}
	return e.Serve(Request{Op: op, Args: []byte(args), Body: strings.NewReader(body), Emit: emit})
}

func TestReadRepliesWithFrames(t *testing.T) {
	e, _ := newEngine()
	reply, err := serve(e, "read", `{"model":"classic"}`, `{"strokes":[[[0,0],[0,9]],[[9,0],[9,9]]]}`, nil)
	if err != nil || reply.Value.(ink.Reading).Text != "11" || len(reply.Bytes) != 2*784 {
		t.Errorf("got %+v, %v", reply.Value, err)
	}
}

func TestARunPausesAfterAStepAndAnEpoch(t *testing.T) {
	e, hub := newEngine()
	var pauses []int
	next := []Command{OneStep, OneEpoch, Stop}
	reply, err := serve(e, "train", `{"first":"step","options":{"preset":"classic","samples":70,"evaluate":"end"}}`, "", func(_ string, event Reply) {
		if p, ok := event.Value.(Progress); ok && p.Paused {
			args, _ := json.Marshal(ControlArgs{Command: next[len(pauses)]})
			pauses = append(pauses, p.Steps)
			if _, err := serve(e, "control", string(args), "", nil); err != nil {
				t.Error(err)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	if result := reply.Value.(Trained); fmt.Sprint(pauses) != "[1 2 7]" || !result.Stopped || len(result.History) != 1 || hub.models[result.Model.ID] == nil {
		t.Errorf("it paused after steps %v, and gave %+v", pauses, result)
	}
}

func TestFailuresKeepTheirDetails(t *testing.T) {
	e, hub := newEngine()
	hub.missing = "train-01"
	for _, c := range []struct {
		op, args string
		want     Failure
	}{
		{"train", `{"options":{"samples":2001}}`, Failure{Message: "shard train-01: not found", Retry: true}},
		{"train", `{"options":{"batch":true}}`, Failure{Message: `batch: "true" is not a whole number`, Option: "batch"}},
		{"read", `{"model":"classic","frame":true}`, Failure{Message: "read failed: "}}, // a panic
		{"fly", `{}`, Failure{Message: "there is no operation"}},
	} {
		_, err := serve(e, c.op, c.args, "", nil)
		if got := Describe(err); !strings.HasPrefix(got.Message, c.want.Message) || got.Option != c.want.Option || got.Retry != c.want.Retry {
			t.Errorf("got %+v, want %+v", *got, c.want)
		}
	}
}
