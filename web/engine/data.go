package engine

import (
	"errors"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// fetch returns the pictures of each span. It downloads the shards that this
// worker lacks, all at once, and reports on them.
func (e *engine) fetch(j *job, data protocol.Data, spans ...dataset.Span) ([]dataset.Set, error) {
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
	progress := protocol.Download{Total: len(missing)}
	e.source.Fetch = func(name string) ([]byte, error) {
		protocol.Downloaded.Emit(j.request, progress)
		shard, err := j.await(func() (protocol.Body, error) { return protocol.Shard.Stream(e.hub, data.ID+name) })
		if err != nil {
			return nil, err
		}
		progress.Done++
		e.shard, err = protocol.ReadAll(shard, e.shard)
		return e.shard, err
	}
	sets := make([]dataset.Set, len(spans))
	for i, span := range spans {
		var err error
		sets[i], err = e.source.Read(span.Part, span.From, span.To)
		if j.stopped {
			return nil, protocol.ErrStopped // as it is, without the name of a shard
		}
		if failure, ok := errors.AsType[*protocol.Failure](err); ok && failure.Code != "" {
			return nil, failure // the hub's errors name their file
		}
		if err != nil {
			return nil, err
		}
	}
	return sets, nil
}

// prefetch starts the downloads of shards. Only MNIST's need any.
func (e *engine) prefetch(data protocol.Data, shards []string) (err error) {
	if len(shards) > 0 && data.ID == "" {
		_, err = protocol.Prefetch.Call(e.hub, shards)
	}
	return err
}

// KeepShards gives the hub some images, as the shards of the data that has an id.
func KeepShards(hub protocol.Caller, id string, images dataset.Loaded) error {
	for part, set := range images {
		for i := 0; i < set.Len(); i += dataset.ShardSize {
			if _, _, err := protocol.Keep.CallWithBytes(hub, id+dataset.ShardName(part, i), set.Shard(i)); err != nil {
				return err
			}
		}
	}
	return nil
}
