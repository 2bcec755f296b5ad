package main

import (
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/idx"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/weights"
)

func modelFlag(flags *flag.FlagSet) *string {
	return flags.String("model", weights.Reader, "a shipped model (reader, classic) or a model `file`")
}

func dataFlag(flags *flag.FlagSet) *string {
	return flags.String("data", "", "a `folder` of IDX files, named as MNIST's are (default: MNIST)")
}

func jsonFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print JSON") }

// openModel returns a shipped model or a model file, ready to read digits.
func openModel(name string) (*nn.Network, error) {
	if slices.Contains(weights.Names, name) {
		return weights.Load(name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("%w (the shipped models are reader and classic)", err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, weights.MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	network, err := weights.Decode(content)
	if err == nil {
		err = digit.Check(network.Plan(), network.Architecture().Loss)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return network.Folded(), nil
}

// openData returns the data at a path, or the program's own copy of MNIST.
func openData(path string) (dataset.Source, error) {
	if path == "" {
		if site == nil {
			return nil, errors.New("this build has no MNIST inside: pass --data, or build with `make build`")
		}
		return &dataset.MNIST{Fetch: embeddedShard}, nil
	}
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, but --data needs a folder of IDX files", path)
	}
	data, err := idx.ReadFolder(os.DirFS(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

func embeddedShard(name string) ([]byte, error) {
	file, err := site.Open("data/mnist-" + name + ".bin")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	shard := make([]byte, dataset.ShardBytes)
	_, err = io.ReadFull(unpacked, shard)
	return shard, err
}
