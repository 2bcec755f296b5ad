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
func expand(args protocol.ExpandArgs, _ protocol.Request) (all []protocol.Location, _ error) {
	urls := files.Expand(args.URLs)
	var paths []string
	for _, url := range urls {
		paths = append(paths, files.URLPath(url))
	}
	for i, name := range files.Names(paths) {
		all = append(all, protocol.Location{URL: urls[i], Name: name})
	}
	return all, nil
}

// readData answers [protocol.ReadData].
func (x exchange) readData(args protocol.ReadDataArgs, r protocol.Request) (protocol.Data, error) {
	var list []files.File
	for _, f := range args.Files {
		list = append(list, files.File{Name: f.Name, Size: f.Size, Open: func() (io.ReadCloser, error) {
			return io.NopCloser(&slicer{hub: x.hub, file: f}), nil
		}})
	}
	if args.Folder {
		list = []files.File{{Inside: list}}
	}
	data, err := files.ReadWithProgress(list, MaxImages, func(done, total int) {
		protocol.Downloaded.Emit(r, protocol.Download{Done: done, Total: total})
	})
	if err != nil {
		return protocol.Data{}, err
	}
	for _, note := range data.Notes {
		protocol.Noted.Emit(r, *protocol.Describe(note))
	}
	if err := engine.KeepShards(x.hub, args.ID, data.Loaded); err != nil {
		return protocol.Data{}, err
	}
	train, test := data.Loaded[dataset.Train], data.Loaded[dataset.Test]
	return protocol.Data{
		ID: args.ID, Digest: engine.DataDigest(train, test), Name: nameOf(args.Files),
		Train: train.Len(), Test: test.Len(), Whole: data.Whole, Classes: train.Classes, Framing: train.Framing,
	}, nil
}

// nameOf returns a short name for one or more files, which is that of their folder if they share one.
func nameOf(held []protocol.HeldFile) string {
	const longest = 80
	name, _, _ := strings.Cut(held[0].Name, "/")
	several := slices.ContainsFunc(held[1:], func(f protocol.HeldFile) bool { return !strings.HasPrefix(f.Name, name+"/") })
	name = strings.ToValidUTF8(name[:min(len(name), longest)], "")
	if several {
		name += ", …"
	}
	return name
}

// slicer reads one of the hub's files a slice at a time, so that it is never all in memory.
type slicer struct {
	hub    protocol.Caller
	file   protocol.HeldFile
	slice  protocol.Body
	offset int
}

// Slices grow from the first size to the last, as many files are opened only for their headers.
const firstSlice, lastSlice = 128 << 10, 4 << 20

func (s *slicer) Read(p []byte) (int, error) {
	if s.slice == nil || s.slice.Len() == 0 {
		if s.offset >= s.file.Size {
			return 0, io.EOF
		}
		next := protocol.FileArgs{Model: s.file.ID, From: s.offset, To: s.offset + min(max(3*s.offset, firstSlice), lastSlice)}
		slice, err := protocol.File.Stream(s.hub, next)
		if err != nil {
			return 0, err
		}
		s.slice, s.offset = slice, next.To
	}
	return s.slice.Read(p)
}
