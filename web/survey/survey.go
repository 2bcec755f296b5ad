// Package survey runs part of a network over many test images, in workers. A survey is divided into short
// tasks, each of which reduces one layer's values for some images to a few bytes. The tasks depend only on
// the network and the images, so the number of cores makes no difference to the result.
package survey

import (
	"cmp"
	"time"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// A task has at most so many images, and fewer if they would take more than so many multiplications.
const taskImages, taskProducts = 500, 800_000_000

// Part is the result of one task.
type Part struct {
	First, Count int // which images it is of, counted in the order of [dataset.Scored]
	Bytes        []byte
}

// Run does a task for the first count images on which a network is scored, or for all if there are fewer. It
// blocks, and returns the parts in order. plan is that of the folded network, and args needs no Span.
func Run(hub protocol.Caller, args protocol.SurveyArgs, plan nn.Plan, count int) ([]Part, error) {
	spans := divide(args.Data, plan, count)
	parts, done := make([]Part, len(spans)), make(chan error)
	first := 0
	for i, span := range spans {
		task := args
		task.Span, parts[i].First, parts[i].Count = span, first, span.To-span.From
		first += parts[i].Count
		go func() {
			var err error
			_, parts[i].Bytes, err = protocol.Survey.CallWithBytes(hub, task, nil)
			done <- err
		}()
	}
	var failure error
	for range spans {
		err := <-done
		if err != nil && failure == nil {
			Drop(hub, args.Job)
		}
		failure = cmp.Or(failure, err)
	}
	return parts, failure
}

// Drop has a survey end early, with an error. It blocks for a moment.
func Drop(hub protocol.Caller, job string) {
	_, _ = protocol.DropSurvey.Call(hub, job) // the survey itself reports a hub that has failed
}

// Rest returns how long to leave the cores to a run, after a survey of its network that took so long.
// The first of its kind does not count, as it is mostly a wait for downloads and for a worker.
func Rest(took time.Duration, first bool) time.Duration {
	const timesAsLong, shortest, longest = 20, 1500 * time.Millisecond, 20 * time.Second
	if first {
		return shortest
	}
	return min(max(timesAsLong*took, shortest), longest)
}

// Spans returns the first count images on which a network is scored, a shard at a time.
func Spans(data protocol.Data, count int) (first []dataset.Span) {
	spans, _ := dataset.Scored(data.Source(), data.Whole)
	for _, span := range spans {
		span.To = min(span.To, span.From+count)
		if count -= span.To - span.From; span.To > span.From {
			first = append(first, span)
		}
	}
	return first
}

func divide(data protocol.Data, plan nn.Plan, count int) (tasks []dataset.Span) {
	size := taskImages
	for size > 16 && size*plan.Products() > taskProducts {
		size /= 2
	}
	for _, span := range Spans(data, count) {
		tasks = append(tasks, span.Divide(size)...)
	}
	return tasks
}
