package protocol

import (
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
)

// The requests by which a job has idle workers test a model.
const (
	// Share has the hub send an [Assess] for each span to some worker, perhaps the job's own.
	// The model may be given as bytes. It emits [Assessed], and replies when all are done.
	Share Op[ShareArgs, None] = "share"

	// Help tells the hub that a job is only waiting for a share, so that its worker can take part.
	Help Op[HelpArgs, None] = "help"

	// Assess scores a model on one span of images. A stop for its job ends it.
	Assess Op[AssessArgs, Assessment] = "assess"
)

// Assessed is the result for one span. They may come in any order.
const Assessed Event[Assessment] = "assessed"

// Test is what the spans of a share have in common.
type Test struct {
	Job     string      `json:"job"`
	Model   string      `json:"model"`
	Data    Data        `json:"data,omitzero"`
	Classes class.Names `json:"classes"`           // the names that the images' labels go by
	Answers bool        `json:"answers,omitempty"` // give an [Answer] for each image, and no loss
}

// ShareArgs is a test on several spans.
type ShareArgs struct {
	Test
	Number int            `json:"number"` // counts the job's shares, from 1
	Spans  []dataset.Span `json:"spans"`
}

// HelpArgs names a share.
type HelpArgs struct {
	Job    string `json:"job"`
	Number int    `json:"number"`
}

// AssessArgs is a test on one span.
type AssessArgs struct {
	Test
	Span dataset.Span `json:"span"`
}

// Assessment is how a model does on one span.
type Assessment struct {
	experiment.Tally
	Index   int    `json:"index"` // of the span in its share
	Answers []byte `json:"answers,omitempty"`
}
