package main

import (
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
)

// data is images, and whether they came as one part; see [files.Data].
type data struct {
	dataset.Source
	whole bool
}

// announce tells how many of a user's images are learned from.
func (c *console) announce(d data, samples int) {
	if dataset.IsMNIST(d.Source) {
		return
	}
	count := fmt.Sprint("all ", samples)
	if all := d.Len(dataset.Train); samples < all {
		count = fmt.Sprintf("the first %d of %d", samples, all)
	}
	aside := ""
	if d.whole {
		aside = ", which were set aside"
	}
	fmt.Fprintf(c.log, "training on %s training images, and testing on %d%s\n", count, d.Len(dataset.Test), aside)
}

// dataFlag declares --data. c.openData then returns what it names, or the program's own copy of MNIST.
func (c *console) dataFlag(flags *flag.FlagSet) {
	var locations []string
	flags.Func("data", "a `file`, folder or URL of pictures, IDX, CSV, NumPy or strokes, in place of MNIST; may be repeated", func(location string) error {
		if location != "" {
			locations = append(locations, location)
		}
		return nil
	})
	c.openData = sync.OnceValues(func() (data, error) {
		if locations == nil {
			return embeddedData()
		}
		loaded, err := c.readData(locations)
		return data{loaded.Loaded, loaded.Whole}, err
	})
}

func (c *console) readData(locations []string) (files.Data, error) {
	list, err := c.dataFiles(locations)
	if err != nil {
		return files.Data{}, err
	}
	loaded, err := files.ReadWithProgress(list, dataset.MaxImages, func(done, total int) { c.progress.show("reading", done, total) })
	c.progress.clear()
	for _, note := range loaded.Notes {
		c.note(note)
	}
	return loaded, err
}

// dataFiles returns the files and folders at some paths and URLs.
func (c *console) dataFiles(locations []string) (list []files.File, err error) {
	locations = slices.Clone(locations)
	for i, location := range locations {
		if !isURL(location) { // only a URL's last slash stands for MNIST's names
			locations[i] = filepath.Clean(location)
		}
	}
	var paths []string
	for _, location := range files.Expand(locations) {
		file, path, err := c.dataFile(location)
		if err != nil {
			return nil, err
		}
		list, paths = append(list, file), append(paths, path)
	}
	for i, name := range files.Names(paths) {
		list[i].Name = name
	}
	return list, nil
}

// dataFile returns a file or folder that has no name yet, and its whole path.
func (c *console) dataFile(location string) (file files.File, path string, err error) {
	if isURL(location) {
		path = files.URLPath(location)
		file.Open = func() (io.ReadCloser, error) {
			content, size, err := download(location)
			return struct {
				io.Reader
				io.Closer
			}{c.progress.reading(filepath.Base(path), content, size), content}, err
		}
		return file, path, nil
	}
	info, err := os.Stat(location)
	if err != nil {
		return file, "", err
	}
	if info.IsDir() {
		if file, err = files.Folder("", os.DirFS(location)); err != nil {
			return file, "", fmt.Errorf("%s: %w", location, err)
		}
		for _, f := range file.Inside {
			if folder.KindOf(f.Name) != folder.Other {
				c.inputs = append(c.inputs, filepath.Join(location, f.Name))
			}
		}
	} else {
		c.inputs = append(c.inputs, location)
		file = files.File{Size: int(info.Size()), Open: func() (io.ReadCloser, error) { return os.Open(location) }}
	}
	path, err = filepath.Abs(location)
	return file, filepath.ToSlash(path), err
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
