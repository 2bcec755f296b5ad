package engine

import (
	"errors"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
)

// readAhead is how many shards the hub is asked for at once. It unpacks some while the worker copies another.
const readAhead = 4

// use returns the images of some data that this worker has. It keeps only those of the last.
func (e *engine) use(data protocol.Data) *dataset.Sharded {
	if e.source == nil || e.data != data {
		e.source, e.data, e.prepared = data.Source(), data, map[preparation]dataset.Set{}
	}
	return e.source
}

// fetch returns the pictures of a span. It gets the shards that this worker lacks, and reports on them.
func (e *engine) fetch(j *job, data protocol.Data, span dataset.Span) (dataset.Set, error) {
	source := e.use(data)
	missing := slices.DeleteFunc(span.ByShard(), func(s dataset.Span) bool { return source.Has(s.Shards()[0]) })
	var downloads []<-chan arrival
	for i, part := range missing {
		if j.stopped {
			return dataset.Set{}, protocol.ErrStopped
		}
		for _, next := range missing[len(downloads):min(i+readAhead, len(missing))] {
			downloads = append(downloads, e.download(data.ID+next.Shards()[0]))
		}
		if j.tellsDownloads {
			protocol.Downloaded.Emit(j.request, protocol.Download{Done: i, Total: len(missing)})
		}
		shard, ok := await(j, downloads[i])
		if !ok {
			return dataset.Set{}, protocol.ErrStopped
		}
		if err := e.receive(source, part, shard); err != nil {
			return dataset.Set{}, err
		}
	}
	return source.Read(span.Part, span.From, span.To)
}

// arrival is a shard from the hub, or why there is none.
type arrival struct {
	body protocol.Body
	err  error
}

func (e *engine) download(name string) <-chan arrival {
	done := make(chan arrival, 1)
	go func() {
		body, err := protocol.Shard.Stream(e.hub, name)
		done <- arrival{body, err}
	}()
	return done
}

// receive copies a shard into its source.
func (e *engine) receive(source *dataset.Sharded, part dataset.Span, shard arrival) error {
	if failure, ok := errors.AsType[*protocol.Failure](shard.err); ok && failure.Code != "" {
		return failure // the hub's errors name their file
	} else if shard.err != nil {
		return fault.New("in-shard", "shard %s: %w", part.Shards()[0], shard.err)
	}
	source.Fetch = func(string) (_ []byte, err error) {
		e.shard, err = protocol.ReadAll(shard.body, e.shard)
		return e.shard, err
	}
	_, err := source.Read(part.Part, part.From, part.To)
	return err
}

// prefetch has the hub download MNIST's shards in stages, so that on a slow line those that are needed
// first come first. It returns a channel for each stage, which is closed when that is here.
func (e *engine) prefetch(data protocol.Data, stages ...[]dataset.Span) (arrived []chan struct{}) {
	source, names := e.use(data), make([][]string, len(stages))
	for i, spans := range stages {
		for _, span := range spans {
			names[i] = append(names[i], slices.DeleteFunc(span.Shards(), source.Has)...)
		}
		arrived = append(arrived, make(chan struct{}))
	}
	go func() {
		for i := range stages {
			if data.ID == "" && len(names[i]) > 0 {
				_, _ = protocol.Prefetch.Call(e.hub, names[i]) // fetch reports what has failed
			}
			close(arrived[i])
		}
	}()
	return arrived
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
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
