package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset/files"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
)

// modelFile is a model's main file, and the way to those that it names.
type modelFile struct {
	name    string // for messages
	content []byte
	beside  weights.Beside
}

// readModel reads a shipped model, or the one at a URL, in a file or in a folder.
func (c *console) readModel(location string) (file modelFile, err error) {
	switch file.name = location; {
	case slices.Contains(weights.Names, location):
		file.content, err = weights.File(location)
	case isURL(location):
		file.content, err = c.fetch(location)
		file.beside = besideOf(location, c.fetchBeside)
	default:
		if file.name, err = mainFile(location); err != nil {
			return file, err
		}
		file.content, err = c.readLocal(file.name)
		file.beside = besideOf(file.name, c.readBeside)
	}
	if err != nil {
		return file, fmt.Errorf("%s: %w", file.name, err)
	}
	return file, nil
}

// besideOf returns the way to the files that a model names. Its errors name the file.
func besideOf(model string, read func(model, name string) ([]byte, error)) weights.Beside {
	return func(name string) ([]byte, error) {
		content, err := read(model, name)
		if err != nil {
			return nil, fmt.Errorf("it needs %.80q beside it: %w", name, err)
		}
		return content, nil
	}
}

// mainFile returns the path of a file, or of the model in a folder.
func mainFile(location string) (string, error) {
	info, err := os.Stat(location)
	if err != nil {
		return "", fmt.Errorf("%s: %w (the shipped models are reader and classic)", location, errors.Unwrap(err))
	}
	if !info.IsDir() {
		return location, nil
	}
	entries, err := os.ReadDir(location)
	if err != nil {
		return "", err
	}
	var names []string
	for _, entry := range slices.DeleteFunc(entries, os.DirEntry.IsDir) {
		names = append(names, entry.Name())
	}
	i, err := formats.Main(names)
	if err != nil {
		return "", fmt.Errorf("%s: %w", location, err)
	}
	return filepath.Join(location, names[i]), nil
}

func (c *console) readLocal(path string) ([]byte, error) {
	c.inputs = append(c.inputs, path)
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // without the path, which the caller adds
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readLimited(file, info.Size())
}

// readBeside reads an ordinary file in a model's folder. A symbolic link may not lead out of
// that folder, except to where the model's own link leads, as in Hugging Face's cache.
func (c *console) readBeside(model, name string) ([]byte, error) {
	folder, _ := filepath.Split(model)
	target, err := realPath(folder + name)
	if err != nil {
		return nil, cmp.Or(errors.Unwrap(err), err)
	}
	realFolder, _ := realPath(folder + ".") // both exist, as the model has been read
	realModel, _ := realPath(model)
	if home := filepath.Dir(target); home != realFolder && home != filepath.Dir(realModel) {
		return nil, errors.New("it is a link that leads out of the model's folder")
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	return c.readLocal(folder + name)
}

// realPath returns an absolute path that has no symbolic links.
func realPath(path string) (string, error) {
	if !filepath.IsAbs(path) {
		here, err := os.Getwd()
		if err != nil {
			return "", err
		}
		path = here + string(filepath.Separator) + path
	}
	return filepath.EvalSymlinks(path)
}

func (c *console) fetch(address string) ([]byte, error) {
	defer c.progress.clear()
	content, size, err := download(address)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return readLimited(c.progress.reading(path.Base(files.URLPath(address)), content, size), size)
}

// fetchBeside downloads a file from a model's folder. It keeps the query, which may be what grants access.
func (c *console) fetchBeside(model, name string) ([]byte, error) {
	base, err := url.Parse(model)
	if err != nil {
		return nil, err
	}
	return c.fetch(base.ResolveReference(&url.URL{Path: name, RawQuery: base.RawQuery}).String())
}

// readLimited reads a file that is said to have so many bytes, or stops just past the limit of a model file.
func readLimited(file io.Reader, size int64) ([]byte, error) {
	if size > weights.MaxFileSize {
		return nil, weights.ErrTooLarge
	}
	return io.ReadAll(io.LimitReader(file, weights.MaxFileSize+1))
}
