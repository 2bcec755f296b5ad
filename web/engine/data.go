package engine

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// Download is the "download" event: how many of a job's shards have arrived.
type Download struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// fetch returns the pictures of each span. It downloads the shards that this
// worker lacks, all at once, and reports on them.
func (e *Engine) fetch(j *job, r Request, spans ...dataset.Span) ([]dataset.Set, error) {
	var missing []string
	for _, span := range spans {
		missing = append(missing, slices.DeleteFunc(span.Shards(), e.mnist.Has)...)
	}
	if len(missing) > 0 {
		if _, err := e.hub.Call("prefetch", missing, nil, nil); err != nil {
			return nil, err
		}
	}
	progress := Download{Total: len(missing)}
	var buffer []byte
	e.mnist.Fetch = func(name string) ([]byte, error) {
		r.Emit("download", Reply{Value: progress})
		shard, err := await(j, func() (Message, error) { return e.hub.Call("shard", name, nil, nil) })
		if err != nil {
			return nil, err
		}
		progress.Done++
		buffer, err = ReadAll(shard.Body, buffer)
		return buffer, err
	}
	sets := make([]dataset.Set, len(spans))
	for i, span := range spans {
		var err error
		if sets[i], err = e.mnist.Read(span.Part, span.From, span.To); err != nil {
			return nil, err
		}
	}
	return sets, nil
}
