package main

import (
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
)

// data is images, and whether they came as one part; see [files.Data].
type data struct {
	dataset.Source
	whole bool
}

// dataFlag declares --data. open returns what it names, or the program's own copy of MNIST.
func (c *console) dataFlag(flags *flag.FlagSet) (open func() (data, error)) {
	var locations []string
	flags.Func("data", "a `file`, folder or URL of IDX, CSV or strokes, in place of MNIST; may be repeated", func(location string) error {
		if location != "" {
			locations = append(locations, location)
		}
		return nil
	})
	return func() (data, error) {
		if locations == nil {
			return embeddedData()
		}
		loaded, err := c.readData(locations)
		return data{loaded.Loaded, loaded.Whole}, err
	}
}

func (c *console) readData(locations []string) (files.Data, error) {
	if info, err := os.Stat(locations[0]); err == nil && info.IsDir() && len(locations) == 1 {
		loaded, err := files.ReadFolder(os.DirFS(locations[0]))
		if err != nil {
			err = fmt.Errorf("%s: %w", locations[0], err)
		}
		return loaded, err
	}
	defer c.progress.clear()
	var list []files.File
	for _, location := range files.Expand(locations) {
		file, size, err := openInput(location)
		if err != nil {
			return files.Data{}, err
		}
		defer file.Close()
		name := filepath.Base(location)
		list = append(list, files.File{Name: name, Reader: c.progress.reading(name, file, size)})
	}
	return files.Read(list, dataset.MaxImages)
}

func embeddedData() (data, error) {
	if site == nil {
		return data{}, errors.New("this build has no MNIST inside: pass --data, or build with `make build`")
	}
	return data{Source: &dataset.Sharded{Fetch: embeddedShard}}, nil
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
