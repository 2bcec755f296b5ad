package main

import (
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/ink"
)

// One writer in so many is held out.
const holdOutEvery = 6

// penData is all the real handwriting, as strokes, that a shipped model may be trained on.
type penData struct {
	digits   penSplit // UCI's and UNIPEN's; about 1% of UNIPEN's labels are wrong
	signs    penSplit // . , - + = / and the letter x
	capitals penSplit // A to Z
}

// penSplit is drawings divided by writer. A recipe is chosen by its score on the held-out ones.
type penSplit struct{ train, heldOut []ink.Sample }

// all returns the drawings of every writer.
func (s penSplit) all() []ink.Sample { return slices.Concat(s.train, s.heldOut) }

// add puts a drawing on the side where its writer belongs.
func (s *penSplit) add(sample ink.Sample, writer int) {
	if writer%holdOutEvery == 0 {
		s.heldOut = append(s.heldOut, sample)
	} else {
		s.train = append(s.train, sample)
	}
}

// readPenData reads the training files in the folder's pen/ and unipen/.
func readPenData(folder string) (data penData, err error) {
	if err := data.digits.readUCI(filepath.Join(folder, "pen", "pendigits-orig.tra")); err != nil {
		return data, err
	}
	files := map[string]*penSplit{"digits": &data.digits, "signs": &data.signs, "capitals-train": &data.capitals}
	for name, split := range files {
		if err := split.readStrokeFile(filepath.Join(folder, "unipen", name+".jsonl.gz")); err != nil {
			return data, err
		}
	}
	return data, nil
}

// readUCI adds the digits of a file that names each one's writer.
func (s *penSplit) readUCI(path string) error {
	file, err := openData(path)
	if err != nil {
		return err
	}
	defer file.Close()
	samples, err := ink.ReadUNIPEN(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if len(samples) == 0 {
		return fmt.Errorf("%s holds no digits; uncompress it first", path)
	}
	for _, sample := range samples {
		writer, err := strconv.Atoi(sample.Writer)
		if err != nil {
			return fmt.Errorf("%s, line %d: the writer is not a number: %w", path, sample.Line, err)
		}
		s.add(sample, writer)
	}
	return nil
}

// readStrokeFile adds the drawings of a gzipped stroke file. It names no writers, but is in order
// of writer, so each of a few long runs of it stands for one. A writer at the end of a run may be on both sides.
func (s *penSplit) readStrokeFile(path string) error {
	const runs = 3 * holdOutEvery
	file, err := openData(path)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	var samples []ink.Sample
	for sample, err := range ink.ReadSamples(text) {
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		samples = append(samples, sample)
	}
	for i, sample := range samples {
		s.add(sample, 1+i*runs/len(samples))
	}
	return nil
}

func openData(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w; docs/models.md says where to get it", err)
	}
	return file, nil
}
