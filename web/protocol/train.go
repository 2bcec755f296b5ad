package protocol

import (
	"encoding/json"

	"github.com/inkling-nn/inkling/nn/experiment"
)

// Train is the job that runs one leg of a run. It emits [Downloaded] and the events below.
const Train Op[TrainArgs, Trained] = "train"

// The events of a run. The files that they name are given to the caller, who must [Release] them.
const (
	// Progressed comes about ten times a second, and whenever the run pauses.
	Progressed Event[Progress] = "progress"

	// EpochEnded numbers its epoch on from TrainArgs.History.
	EpochEnded Event[experiment.Epoch] = "epoch"

	// Snapshotted is the weights so far.
	Snapshotted Event[ModelInfo] = "snapshot"

	// Checkpointed comes before the images are fetched, and then at the ends of epochs, at most
	// twice a second. An epoch's comes after its EpochEnded.
	Checkpointed Event[Checkpoint] = "checkpoint"
)

// TrainArgs starts or resumes a leg.
type TrainArgs struct {
	Job     string  `json:"job"`
	Options Options `json:"options"`
	Data    Data    `json:"data,omitzero"`
	Model   string  `json:"model,omitempty"` // to train further, in place of a new network

	// History is the epochs that Model has had in this run. The last Done of them belong to
	// this leg, which is then being resumed, with the Memory of its checkpoint if there is one.
	// The number of the others is added to the seed, so that each leg is shuffled afresh.
	History []experiment.Epoch `json:"history,omitempty"`
	Done    int                `json:"done,omitempty"`
	Memory  string             `json:"memory,omitempty"`

	First       Command `json:"first,omitempty"`       // takes effect before the first step
	More        bool    `json:"more,omitempty"`        // another leg follows, so the run is done only if this one is stopped
	Snapshots   bool    `json:"snapshots,omitempty"`   // emit Snapshotted
	Checkpoints bool    `json:"checkpoints,omitempty"` // emit Checkpointed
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

// Progress is how far a leg has come.
type Progress struct {
	experiment.Progress
	Seconds float64 `json:"seconds"` // since training began, without pauses
	Paused  bool    `json:"paused"`
}

// Checkpoint is all that a leg needs to go on as though it had never been cut off.
type Checkpoint struct {
	Model  ModelInfo `json:"model"`
	Memory string    `json:"memory,omitempty"` // the hub's id for the trainer's state; none before the first epoch
	Epochs int       `json:"epochs"`           // that the run has had, in all legs
}

// Trained is the end of a leg. Its history is that of the whole run.
type Trained struct {
	experiment.Result
	Model   ModelInfo      `json:"model"`
	Seconds float64        `json:"seconds"`
	Options map[string]any `json:"options"` // every one that the leg used
}
