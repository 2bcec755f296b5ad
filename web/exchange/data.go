package exchange

import (
	"io"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
)

// MaxImages is the most that a browser is asked to hold.
const MaxImages = 300_000

// expand answers [protocol.Expand].
func expand(args protocol.ExpandArgs, _ protocol.Request) ([]string, error) {
	return files.Expand(args.URLs), nil
}

// readData answers [protocol.ReadData].
func (x exchange) readData(args protocol.ReadDataArgs, r protocol.Request) (protocol.Data, error) {
	held, err := choose(args)
	if err != nil {
		return protocol.Data{}, err
	}
	var progress protocol.Download
	report := func(bytes int) {
		progress.Done += bytes
		protocol.Downloaded.Emit(r, progress)
	}
	var list []files.File
	for _, f := range held {
		progress.Total += f.Size
		list = append(list, files.File{Name: f.Name, Reader: &slicer{hub: x.hub, file: f, report: report}})
	}
	data, err := files.Read(list, MaxImages)
	if err != nil {
		return protocol.Data{}, err
	}
	for part, set := range data.Loaded {
		for i := 0; i < set.Len(); i += dataset.ShardSize {
			if _, _, err := protocol.Keep.CallWithBytes(x.hub, args.ID+dataset.ShardName(part, i), set.Shard(i)); err != nil {
				return protocol.Data{}, err
			}
		}
	}
	train, test := data.Loaded[dataset.Train], data.Loaded[dataset.Test]
	return protocol.Data{
		ID: args.ID, Digest: engine.DataDigest(train, test), Name: nameOf(held),
		Train: train.Len(), Test: test.Len(), Whole: data.Whole, Classes: train.Classes, Framing: train.Framing,
	}, nil
}

// choose returns the files that hold data.
func choose(args protocol.ReadDataArgs) (held []protocol.HeldFile, err error) {
	if !args.Folder {
		return args.Files, nil
	}
	var names []string
	for _, f := range args.Files {
		names = append(names, f.Name)
	}
	chosen, err := files.Choose(names)
	for _, name := range chosen {
		held = append(held, args.Files[slices.Index(names, name)])
	}
	return held, err
}

// nameOf returns a short name for one or more files.
func nameOf(held []protocol.HeldFile) string {
	const longest = 80
	name := held[0].Name
	name = strings.ToValidUTF8(name[:min(len(name), longest)], "")
	if len(held) > 1 {
		name += ", …"
	}
	return name
}

// slicer reads one of the hub's files a slice at a time, so that it is never all in memory.
type slicer struct {
	hub    protocol.Caller
	file   protocol.HeldFile
	report func(bytes int)
	slice  protocol.Body
	offset int
}

const sliceSize = 4 << 20

func (s *slicer) Read(p []byte) (int, error) {
	if s.slice == nil || s.slice.Len() == 0 {
		if s.offset >= s.file.Size {
			return 0, io.EOF
		}
		next := protocol.FileArgs{Model: s.file.ID, From: s.offset, To: s.offset + sliceSize}
		slice, err := protocol.File.Stream(s.hub, next)
		if err != nil {
			return 0, err
		}
		s.slice, s.offset = slice, next.To
		s.report(slice.Len())
	}
	return s.slice.Read(p)
}
