package exchange

import (
	"bytes"
	"path"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
)

// importModel answers [protocol.Import].
func (x exchange) importModel(args protocol.ImportArgs, r protocol.Request) (protocol.ModelInfo, error) {
	model, err := mainFile(args.Files)
	if err != nil {
		return protocol.ModelInfo{}, err
	}
	protocol.Named.Emit(r, model.Name)
	file, err := x.read(model)
	if err != nil {
		return protocol.ModelInfo{}, err
	}
	beside := x.besideAmong(args.Files, model)
	if args.Remote {
		beside = x.besideByURL(model)
	}
	network, chosen, err := formats.Open(file, formats.Options{
		Hints: args.Hints, Beside: beside, Trial: x.trialImages,
		Progress: func(done, total int) { protocol.Tried.Emit(r, protocol.Download{Done: done, Total: total}) },
	})
	if err != nil {
		return protocol.ModelInfo{}, err
	}
	protocol.Settled.Emit(r, protocol.WorkedOut{Layers: chosen.Layers, Scaling: chosen.Scaling})
	return engine.Keep(x.hub, network)
}

// mainFile returns the file that is the model. A script's Blobs have no names to tell by, and then it is the first.
func mainFile(files []protocol.HeldFile) (protocol.HeldFile, error) {
	var names []string
	for _, f := range files {
		names = append(names, f.Name)
	}
	if len(files) == 1 || slices.Contains(names, "") {
		return files[0], nil
	}
	i, err := formats.Main(names)
	if err != nil {
		return protocol.HeldFile{}, err
	}
	return files[i], nil
}

func (x exchange) read(f protocol.HeldFile) ([]byte, error) {
	if f.Size > weights.MaxFileSize {
		return nil, weights.ErrTooLarge
	}
	return engine.File(x.hub, f.ID)
}

// besideAmong finds a model's other files among those that came with it, in the same folder.
// Files that have no names take them in the order that the model asks.
func (x exchange) besideAmong(files []protocol.HeldFile, model protocol.HeldFile) weights.Beside {
	others := slices.DeleteFunc(slices.Clone(files), func(f protocol.HeldFile) bool { return f == model })
	find := func(name string) int {
		return slices.IndexFunc(others, func(f protocol.HeldFile) bool { return f.Name == name })
	}
	return func(name string) ([]byte, error) {
		wanted := path.Join(path.Dir(model.Name), name)
		if unnamed := find(""); unnamed >= 0 && find(wanted) < 0 {
			others[unnamed].Name = wanted
		}
		if i := find(wanted); i >= 0 {
			return x.read(others[i])
		}
		return nil, fault.New("choose-beside",
			"the model needs the file %.80q too: choose its files together, or their folder", name)
	}
}

// besideByURL has the page download a model's other files.
func (x exchange) besideByURL(model protocol.HeldFile) weights.Beside {
	return func(name string) ([]byte, error) {
		_, file, err := protocol.Beside.CallWithBytes(x.hub, protocol.BesideArgs{Model: model.ID, Name: name}, nil)
		// Some hosts send their home page for any file that they lack, and its bytes would pass for weights.
		if start := bytes.ToLower(bytes.TrimSpace(file[:min(len(file), 64)])); bytes.HasPrefix(start, []byte("<!doctype html")) {
			return nil, fault.New("page-for-file", "could not open %s (the server sent a web page in its place)", name)
		}
		return file, err
	}
}

// trialImages returns the first shard of MNIST's training images.
func (x exchange) trialImages() (dataset.Set, error) {
	return engine.Shard(x.hub, protocol.Data{}, dataset.ShardName(dataset.Train, 0))
}
