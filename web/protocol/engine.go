package protocol

import (
	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
)

// The short requests that a worker answers (web/engine).
const (
	// Kernels names the instructions that the arithmetic uses.
	Kernels Op[None, string] = "kernels"

	// DescribeModel replies with nil if the file needs importing.
	DescribeModel Op[ModelArgs, *ModelInfo] = "describe"

	// Read takes the bytes that its arguments describe, and gives the frame of each digit as bytes.
	Read Op[ReadArgs, Reading] = "read"

	// Predict takes rows of pixels, and gives the outputs as float32 bytes.
	Predict Op[ModelArgs, None] = "predict"
)

// The jobs, each of which gets a worker to itself. [Train] is one too.
const (
	// Evaluate scores a model on test images. It emits [Sampled], and gives an [Answer] for each image.
	Evaluate Op[JobArgs, Score] = "evaluate"

	// Teach takes the frames of all lessons, and replies with a copy of the model that has learned the last.
	Teach Op[TeachArgs, ModelInfo] = "teach"

	// Baselines fits simpler methods on at most [BaselineSamples] images. It heeds [baseline.CheckSVM].
	Baselines Op[JobArgs, []baseline.Score] = "baselines"

	// Control steers a job. The hub holds a command back for a job that has not yet begun.
	Control Op[ControlArgs, None] = "control"
)

// The events of any job.
const (
	// Waiting says that every core is taken, and the job is in the queue. Any other event means that it has begun.
	Waiting Event[None] = "waiting"

	// Downloaded counts the shards that have arrived, or for [LoadData] the bytes that have been read.
	Downloaded Event[Download] = "download"

	// Noted is something that the user should know of the files of [LoadData], such as which were left out.
	Noted Event[Failure] = "note"

	// Sampled is the score on the first test images, which for [Evaluate] are [SampleSize].
	Sampled Event[Score] = "sample"
)

// SampleSize is how many test images give a first score.
const SampleSize = 1000

// BaselineSamples is how many training images the page fits its baselines on.
const BaselineSamples = 4000

// ModelArgs names one of the hub's models.
type ModelArgs struct {
	Model string `json:"model"`
}

// ModelInfo describes a model that the hub holds.
type ModelInfo struct {
	ID         string  `json:"id"`
	Digest     string  `json:"digest"` // the same for the same weights, in any tab or browser
	Layers     string  `json:"layers"`
	Loss       string  `json:"loss"`
	Parameters int     `json:"parameters"`
	Outputs    int     `json:"outputs"`
	Mean       float64 `json:"mean"`
	Deviation  float64 `json:"deviation"`
	Invert     bool    `json:"invert"`

	Classes class.Names `json:"classes"`
	Framing string      `json:"framing,omitempty"`
}

// Data describes a user's images, which the hub holds as shards. The zero value is MNIST.
type Data struct {
	ID     string `json:"id"`     // the start of its shards' names
	Digest string `json:"digest"` // the same for the same images and labels, whatever their files are called
	Name   string `json:"name"`
	Train  int    `json:"train"`
	Test   int    `json:"test"`
	Whole  bool   `json:"whole"` // it came as one part, so a model that never saw it can be scored on all of it

	Classes class.Names `json:"classes"`
	Framing string      `json:"framing,omitempty"`
}

// Source returns the images, with no way yet to fetch them.
func (d Data) Source() *dataset.Sharded {
	if d.ID == "" {
		return &dataset.Sharded{Classes: d.Classes}
	}
	sizes := map[dataset.Part]int{dataset.Train: d.Train, dataset.Test: d.Test}
	return &dataset.Sharded{Sizes: sizes, Classes: d.Classes, Framing: d.Framing}
}

// PictureSize describes rows of red, green, blue and alpha. The browser may have shrunk them in decoding.
type PictureSize struct {
	Columns int     `json:"columns"`
	Rows    int     `json:"rows"`
	Width   float64 `json:"width"` // of the original
	Height  float64 `json:"height"`
}

// JobArgs names a job, its model and its images.
type JobArgs struct {
	Job   string `json:"job"`
	Model string `json:"model"`
	Data  Data   `json:"data,omitzero"`
	Names string `json:"names,omitempty"` // for [Evaluate]: a classes option, which names the images' labels
}

// TeachArgs gives the labels of the frames in a teach request.
type TeachArgs struct {
	JobArgs
	Labels []uint16 `json:"labels"`
}

// Score is how a model does on the first Total test images.
type Score struct {
	Accuracy float64 `json:"accuracy"`
	Total    int     `json:"total"`
}

// Answer is what a model says of one image. As bytes, it is the class with its low byte first, and then the confidence.
type Answer struct {
	Class      uint16 // among the model's
	Confidence byte   // its probability, in 255ths
}

// Append adds the answer to some bytes.
func (a Answer) Append(bytes []byte) []byte {
	return append(bytes, byte(a.Class), byte(a.Class>>8), a.Confidence)
}

// ParseAnswers reads the bytes that [Evaluate] gives.
func ParseAnswers(bytes []byte) (answers []Answer) {
	for ; len(bytes) >= 3; bytes = bytes[3:] {
		answers = append(answers, Answer{uint16(bytes[0]) | uint16(bytes[1])<<8, bytes[2]})
	}
	return answers
}

// Download is how much has arrived.
type Download struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// A Command steers a job.
type Command string

// The commands.
const (
	Pause  Command = "pause"
	Resume Command = "resume"
	Stop   Command = "stop"

	// These resume a run, and pause it again after so much.
	OneStep  Command = "step"
	OneEpoch Command = "epoch"
)

// ControlArgs is a command for a job.
type ControlArgs struct {
	Job     string  `json:"job"`
	Command Command `json:"command"`
}
