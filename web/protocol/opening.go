package protocol

// The events of [Load]. It also emits [Downloaded], which counts the bytes of a file that comes by a URL.
const (
	// Named is the name of the model's file, once that is known.
	Named Event[string] = "named"

	// Tried counts the work of trying layers and scalings, for a file that does not give them.
	Tried Event[Download] = "tried"

	// Settled says what those trials have chosen.
	Settled Event[WorkedOut] = "settled"
)

// WorkedOut says which parts of a model were chosen by trial, and not given by its file or a hint.
type WorkedOut struct {
	Layers  bool `json:"layers"`
	Scaling bool `json:"scaling"`
}

// Beside gives as bytes a file that a model names. It is downloaded from the same folder as that model was.
const Beside Op[BesideArgs, None] = "beside"

// BesideArgs names a model's file that is being imported, and another file.
type BesideArgs struct {
	Model string `json:"model"`
	Name  string `json:"name"`
}

// The requests about a model's files that the user chooses or drops (web/static/assets/page/model-files.js).
// Each replies only when there are some that have not been taken.
const (
	// AwaitModel leaves them for another program to take.
	AwaitModel Op[None, None] = "awaitModel"

	// TakeModel replies with what to call them. They are then those of the file input [ModelHook].
	TakeModel Op[None, string] = "takeModel"
)

// ModelHook stands for every way in which a model's files come to the page.
const ModelHook = "model"
