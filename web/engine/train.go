package engine

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
)

// TrainArgs starts a run.
type TrainArgs struct {
	Job     string  `json:"job"`
	Options Options `json:"options"`
	Model   string  `json:"model,omitempty"`     // to train further, in place of a new network
	First   Command `json:"first,omitempty"`     // OneStep or OneEpoch, to pause after that
	Watch   bool    `json:"snapshots,omitempty"` // emit "snapshot" events
	Data    Data    `json:"data"`

	Checkpoints bool `json:"checkpoints,omitempty"` // emit snapshots at the ends of epochs too
	Done        int  `json:"done,omitempty"`        // epochs that Model has had already, in a run that is being resumed
}

// Options are a recipe's options by name. In JSON they may also be numbers and booleans.
type Options map[string]string

// UnmarshalJSON implements [json.Unmarshaler].
func (o *Options) UnmarshalJSON(text []byte) error {
	var raw map[string]json.RawMessage
	err := json.Unmarshal(text, &raw)
	*o = Options{}
	for name, value := range raw {
		s := string(value)
		_ = json.Unmarshal(value, &s) // removes the quotes, if it is a string
		(*o)[name] = s
	}
	return err
}

// Progress is the "progress" event of a run.
type Progress struct {
	experiment.Progress
	Seconds float64 `json:"seconds"` // since training began, without pauses
	Paused  bool    `json:"paused"`
}

// Snapshot is the "snapshot" event: the weights so far, which the hub holds until a while after the next.
type Snapshot struct {
	ModelInfo
	Checkpoint bool `json:"checkpoint,omitempty"` // they are as the last epoch left them
}

// Trained is the reply to a train request.
type Trained struct {
	experiment.Result
	Model   ModelInfo `json:"model"`
	Seconds float64   `json:"seconds"`
}

// train emits "download", "progress" and "epoch" events.
func (e *Engine) train(args TrainArgs, r Request) (Reply, error) {
	j := e.begin()
	j.until = args.First
	recipe, err := preset.Parse(args.Options)
	if err != nil {
		return Reply{}, err
	}
	recipe.Fit(args.Options, args.Data.Source())
	recipe.Done = args.Done
	network, err := experiment.NewNetwork(recipe)
	if args.Model != "" {
		network, err = Open(e.hub, args.Model)
	}
	if err != nil {
		return Reply{}, err
	}
	result := Trained{Result: experiment.Result{Stopped: true, History: []experiment.Epoch{}}}
	data, err := e.split(j, r, args.Data, recipe)
	if err == nil {
		w := &watcher{hub: e.hub, job: j, emit: r.Emit, network: network, snapshots: args.Watch, checkpoints: args.Checkpoints, start: time.Now()}
		result.Result, err = experiment.Run(network, recipe, data, w.observer())
		result.Seconds = w.seconds()
	}
	if err != nil && !errors.Is(err, ErrStopped) {
		return Reply{}, err
	}
	result.Model, err = Keep(e.hub, network)
	return Reply{Value: result}, err
}

func (e *Engine) split(j *job, r Request, data Data, recipe preset.Recipe) (dataset.Split, error) {
	spans, err := dataset.Spans(data.Source(), recipe.Samples, !recipe.AtEndOnly)
	if err != nil {
		return dataset.Split{}, &preset.OptionError{Option: "samples", Err: err}
	}
	sets, err := e.fetch(j, r, data, spans[:]...)
	if err != nil {
		return dataset.Split{}, err
	}
	return dataset.Split{Train: sets[0], Validation: sets[1], Test: sets[2]}, nil
}
