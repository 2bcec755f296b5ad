package symbols

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
)

// tab stands in for the page around a set: its loop, and a hub that answers at once.
type tab struct {
	*Trainer
	stored map[string]Record // which tabs may share
	tasks  []func()

	files   []string          // that have been chosen, each named by its index
	fail    map[string]error  // by operation
	before  map[string]func() // runs once while a reply is on its way, by operation
	trained []protocol.TrainArgs
	stopped bool
}

func newTab(stored map[string]Record) *tab {
	t := &tab{stored: stored, fail: map[string]error{}, before: map[string]func(){}}
	library, images := models.New(t, t), models.NewImages(t, t)
	t.Trainer = NewTrainer(t, t, library, images, runs.NewBoard(t, t, library, images))
	if stored != nil {
		t.Connect()
		t.run()
	}
	return t
}

func (t *tab) Go(work func()) { t.tasks = append(t.tasks, work) }
func (t *tab) Refresh()       {}

// run runs the tasks until there are none, and then updates as a render would.
func (t *tab) run() {
	for len(t.tasks) > 0 {
		work := t.tasks[0]
		t.tasks = t.tasks[1:]
		work()
	}
	t.Update()
}

func (t *tab) Call(op string, args any, _ []byte, _ func(string, protocol.Message)) (protocol.Message, error) {
	var value any
	var body []byte
	err := t.fail[op]
	if err == nil {
		value, body = t.answer(op, args)
	}
	if meanwhile := t.before[op]; meanwhile != nil {
		delete(t.before, op)
		meanwhile()
	}
	return protocol.Message{JSON: must(json.Marshal(value)), Body: bytes.NewReader(body)}, err
}

func (t *tab) answer(op string, args any) (value any, body []byte) {
	switch op {
	case string(protocol.RecallSymbols):
		reply := protocol.StoredSymbols{Keys: slices.Collect(maps.Keys(t.stored))}
		for key, r := range t.stored {
			if !slices.Contains(args.([]string), key) {
				reply.Records = append(reply.Records, r)
			}
		}
		return reply, nil
	case string(protocol.StoreSymbols):
		changes := args.(protocol.SymbolChanges)
		for _, key := range changes.Delete {
			delete(t.stored, key)
		}
		for _, r := range changes.Put {
			t.stored[r.Key] = r
		}
	case string(protocol.ListChosen):
		var files []protocol.HeldFile
		for i, text := range t.files {
			files = append(files, protocol.HeldFile{ID: text, Name: fmt.Sprint("file", i), Size: len(text)})
		}
		return files, nil
	case string(protocol.TakeFile):
		return nil, []byte(args.(string))
	case string(protocol.Train):
		return t.train(args.(protocol.TrainArgs)), nil
	}
	return nil, nil
}

// train makes a network that reads half of its test images.
func (t *tab) train(args protocol.TrainArgs) (result protocol.Trained) {
	t.trained = append(t.trained, args)
	result.Model = protocol.ModelInfo{ID: args.Job, Digest: args.Job, Classes: args.Data.Classes}
	if result.Stopped = t.stopped; !t.stopped {
		result.History = make([]experiment.Epoch, runs.Form(args.Options).Recipe().Epochs)
	}
	if args.Data.Test > 0 {
		result.Accuracy = new(0.5)
	}
	return result
}

// draw adds so many more drawings to a class, which all differ.
func (t *tab) draw(label string, count int) {
	for range count {
		n := float64(len(t.Set.recordsOf(label)))
		must(0, t.Set.Add(must(Drawn(label, []ink.Stroke{{{0, 0}, {20, n}, {n, 30}}}))))
	}
}

// want checks the classes and their sizes, as "a:2 b:0".
func (t *tab) want(test *testing.T, want string) {
	test.Helper()
	var parts []string
	for _, c := range t.Set.Classes() {
		parts = append(parts, fmt.Sprintf("%s:%d", c.Name, len(c.Examples)))
	}
	if got := strings.Join(parts, " "); got != want {
		test.Errorf("the set has %q, not %q", got, want)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, not one with %q", err, text)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
