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
}

// Trained is the reply to a train request.
type Trained struct {
	experiment.Result
	Model   ModelInfo `json:"model"`
	Seconds float64   `json:"seconds"`
}

// progressEvery is the time between progress events.
const progressEvery = 100 * time.Millisecond

// train emits "download", "progress" and "epoch" events.
func (e *Engine) train(args TrainArgs, r Request) (Reply, error) {
	j := e.begin()
	recipe, err := preset.Parse(args.Options)
	if err != nil {
		return Reply{}, err
	}
	network, err := experiment.NewNetwork(recipe)
	if err != nil {
		return Reply{}, err
	}
	result := Trained{Result: experiment.Result{Stopped: true, History: []experiment.Epoch{}}}
	data, err := e.split(j, r, recipe)
	if err == nil {
		start, reported := time.Now(), time.Time{}
		seconds := func() float64 { return (time.Since(start) - j.waited).Seconds() }
		result.Result, err = experiment.Run(network, recipe, data, experiment.Observer{
			Epoch: func(epoch experiment.Epoch) { r.Emit("epoch", Reply{Value: epoch}) },
			Progress: func(p experiment.Progress) bool {
				if time.Since(reported) >= progressEvery {
					reported = time.Now()
					r.Emit("progress", Reply{Value: Progress{p, seconds()}})
				}
				return j.proceed()
			},
		})
		result.Seconds = seconds()
	}
	if err != nil && !errors.Is(err, errStopped) {
		return Reply{}, err
	}
	result.Model, err = e.keep(network)
	return Reply{Value: result}, err
}

func (e *Engine) split(j *job, r Request, recipe preset.Recipe) (dataset.Split, error) {
	spans, err := dataset.Spans(&e.mnist, recipe.Samples, !recipe.AtEndOnly)
	if err != nil {
		return dataset.Split{}, &preset.OptionError{Option: "samples", Err: err}
	}
	sets, err := e.fetch(j, r, spans[:]...)
	if err != nil {
		return dataset.Split{}, err
	}
	return dataset.Split{Train: sets[0], Validation: sets[1], Test: sets[2]}, nil
}
