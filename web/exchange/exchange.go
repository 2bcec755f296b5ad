// Package exchange is the engine's operations on users' files: models in other
// formats, and data. Only the larger program has them.
package exchange

import (
	"io"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/weights/formats"
)

// MaxImages is the most that a browser is asked to hold.
const MaxImages = 300_000

// Operations returns the operations of an engine that has this hub.
func Operations(hub engine.Caller) map[string]engine.Operation {
	x := exchange{hub}
	return map[string]engine.Operation{
		"import": engine.WithArgs(x.importModel), "export": engine.WithArgs(x.exportModel),
		"expand": engine.WithArgs(expand), "readData": engine.WithArgs(x.readData),
	}
}

type exchange struct{ hub engine.Caller }

type importArgs struct {
	Model string // the id of a file in any format
	Hints engine.Options
}

// importModel replies with the ModelInfo of a new model.
func (x exchange) importModel(args importArgs, _ engine.Request) (engine.Reply, error) {
	file, err := engine.File(x.hub, args.Model)
	if err != nil {
		return engine.Reply{}, err
	}
	network, err := formats.Decode(file, args.Hints)
	if err != nil {
		return engine.Reply{}, err
	}
	info, err := engine.Keep(x.hub, network)
	return engine.Reply{Value: info}, err
}

func (x exchange) exportModel(args struct{ Model, Format string }, _ engine.Request) (engine.Reply, error) {
	format, err := formats.Named(args.Format)
	if err != nil {
		return engine.Reply{}, err
	}
	network, err := engine.Open(x.hub, args.Model)
	if err != nil {
		return engine.Reply{}, err
	}
	file, err := format.Encode(network)
	return engine.Reply{Bytes: file}, err
}

// expand replies with all the URLs that some stand for.
func expand(args struct{ URLs []string }, _ engine.Request) (engine.Reply, error) {
	return engine.Reply{Value: files.Expand(args.URLs)}, nil
}

type dataArgs struct {
	ID     string
	Files  []heldFile
	Folder bool // they are all that a folder has, and not all data
}

type heldFile struct {
	ID, Name string
	Size     int
}

// readData turns files into shards, and replies with their engine.Data. It emits
// "download" events, which count bytes.
func (x exchange) readData(args dataArgs, r engine.Request) (engine.Reply, error) {
	var names []string
	for _, f := range args.Files {
		names = append(names, f.Name)
	}
	held := args.Files
	if args.Folder {
		chosen, err := files.Choose(names)
		if err != nil {
			return engine.Reply{}, err
		}
		held = nil
		for _, name := range chosen {
			held = append(held, args.Files[slices.Index(names, name)])
		}
		names = chosen
	}
	var list []files.File
	var progress engine.Download
	for _, f := range held {
		progress.Total += f.Size
		list = append(list, files.File{Name: f.Name, Reader: &slicer{hub: x.hub, file: f, report: func(n int) {
			progress.Done += n
			r.Emit("download", engine.Reply{Value: progress})
		}}})
	}
	loaded, err := files.Read(list, MaxImages)
	if err != nil {
		return engine.Reply{}, err
	}
	for part, set := range loaded.Loaded {
		for i := 0; i < set.Len(); i += dataset.ShardSize {
			if _, err := x.hub.Call("keep", args.ID+dataset.ShardName(part, i), set.Shard(i), nil); err != nil {
				return engine.Reply{}, err
			}
		}
	}
	name := strings.ToValidUTF8(names[0][:min(len(names[0]), 80)], "")
	if len(names) > 1 {
		name += ", …"
	}
	return engine.Reply{Value: engine.Data{ID: args.ID, Name: name, Train: loaded.Len(dataset.Train), Test: loaded.Len(dataset.Test), Whole: loaded.Whole}}, nil
}

// slicer reads one of the hub's files a slice at a time, so that it is never all in memory.
type slicer struct {
	hub    engine.Caller
	file   heldFile
	report func(bytes int)
	slice  engine.Body
	offset int
}

const sliceSize = 4 << 20

func (s *slicer) Read(p []byte) (int, error) {
	if s.slice == nil || s.slice.Len() == 0 {
		if s.offset >= s.file.Size {
			return 0, io.EOF
		}
		reply, err := s.hub.Call("file", map[string]any{"model": s.file.ID, "from": s.offset, "to": s.offset + sliceSize}, nil, nil)
		if err != nil {
			return 0, err
		}
		s.slice, s.offset = reply.Body, s.offset+sliceSize
		s.report(s.slice.Len())
	}
	return s.slice.Read(p)
}
