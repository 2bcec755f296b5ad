package engine

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// Data describes a user's images, which the hub holds as shards. The zero value is MNIST.
type Data struct {
	ID    string `json:"id"` // the start of its shards' names
	Name  string `json:"name"`
	Train int    `json:"train"`
	Test  int    `json:"test"`
	Whole bool   `json:"whole"` // see files.Data
}

// Source returns the images, with no way yet to fetch them.
func (d Data) Source() *dataset.Sharded {
	if d.ID == "" {
		return &dataset.Sharded{}
	}
	return &dataset.Sharded{Sizes: map[dataset.Part]int{dataset.Train: d.Train, dataset.Test: d.Test}}
}

// Download is the "download" event: how many of a job's shards have arrived.
type Download struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// fetch returns the pictures of each span. It downloads the shards that this
// worker lacks, all at once, and reports on them.
func (e *Engine) fetch(j *job, r Request, data Data, spans ...dataset.Span) ([]dataset.Set, error) {
	if e.source == nil || e.data != data {
		e.source, e.data = data.Source(), data
	}
	var missing []string
	for _, span := range spans {
		missing = append(missing, slices.DeleteFunc(span.Shards(), e.source.Has)...)
	}
	if err := e.prefetch(data, missing); err != nil {
		return nil, err
	}
	progress := Download{Total: len(missing)}
	e.source.Fetch = func(name string) ([]byte, error) {
		r.Emit("download", Reply{Value: progress})
		shard, err := await(j, func() (Message, error) { return e.hub.Call("shard", data.ID+name, nil, nil) })
		if err != nil {
			return nil, err
		}
		progress.Done++
		e.shard, err = ReadAll(shard.Body, e.shard)
		return e.shard, err
	}
	sets := make([]dataset.Set, len(spans))
	for i, span := range spans {
		var err error
		if sets[i], err = e.source.Read(span.Part, span.From, span.To); err != nil {
			return nil, err
		}
	}
	return sets, nil
}

// prefetch starts the downloads of shards. Only MNIST's need any.
func (e *Engine) prefetch(data Data, shards []string) (err error) {
	if len(shards) > 0 && data.ID == "" {
		_, err = e.hub.Call("prefetch", shards, nil, nil)
	}
	return err
}
