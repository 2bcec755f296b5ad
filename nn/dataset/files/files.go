// Package files makes a data set of a user's files: IDX, CSV or strokes, each plain
// or gzipped. The page, the API and the command line all come here.
package files

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/csv"
	"github.com/inkling-nn/inkling/nn/dataset/idx"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is one of them. Its name, without folders, tells whether it is for testing.
type File struct {
	Name string
	io.Reader
}

// Data is a training part and a test part.
type Data struct {
	dataset.Loaded

	// Whole says that the files had only one part. A sixth of it has been set aside
	// for testing what is trained on the rest, and a model from elsewhere is scored on all of it.
	Whole bool
}

// opened is a file whose start can be looked at.
type opened struct {
	name string
	*bufio.Reader
}

// Read reads files that hold up to limit pictures in all. Those with "test" or "t10k" in their names are the test part.
func Read(files []File, limit int) (Data, error) {
	parts := map[dataset.Part][]File{}
	for _, f := range slices.SortedStableFunc(slices.Values(files), func(a, b File) int { return cmp.Compare(a.Name, b.Name) }) {
		parts[partOf(f.Name)] = append(parts[partOf(f.Name)], f)
	}
	train, err := readPart(parts[dataset.Train], limit, 0)
	if err != nil {
		return Data{}, err
	}
	test, err := readPart(parts[dataset.Test], limit, count(train))
	if err != nil {
		return Data{}, err
	}
	return divide(train, test)
}

// readPart reads files, after `before` pictures have been read from others.
func readPart(files []File, limit, before int) (all []dataset.Set, err error) {
	var images, labels []opened
	add := func(name string, set dataset.Set, err error) error {
		if all = append(all, set); err == nil && before+count(all) > limit {
			err = dataset.TooMany(limit)
		}
		return named(name, err)
	}
	for _, file := range files {
		f, err := open(file)
		if err != nil {
			return all, named(file.Name, err)
		}
		switch start, _ := f.Peek(8); {
		case bytes.HasPrefix(start, []byte{0, 0, 8, 1}):
			labels = append(labels, f)
		case len(start) == 8 && bytes.HasPrefix(start, []byte{0, 0, 8, 3}):
			if n := int(binary.BigEndian.Uint32(start[4:])); n > limit {
				return all, fault.New("claims-too-many-images", "%s: it claims %d images; the limit is %d",
					f.name, n, limit)
			}
			images = append(images, f)
		default:
			set, err := readText(f, limit)
			if err := add(f.name, set, err); err != nil {
				return all, err
			}
		}
	}
	if n := min(len(images), len(labels)); len(images) != len(labels) {
		return all, named(append(images[n:], labels[n:]...)[0].name, fault.New("idx-partner-missing",
			"IDX files come in pairs, of images and of labels, and this one's partner is missing"))
	}
	for i, f := range images {
		set, err := idx.Read(f, labels[i])
		if err := add(f.name, set, err); err != nil {
			return all, err
		}
	}
	return all, nil
}

func named(name string, err error) error {
	if err == nil {
		return nil
	}
	return fault.New("named", "%s: %w", name, err)
}

func readText(f opened, limit int) (dataset.Set, error) {
	text := bufio.NewReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)))
	start, err := text.Peek(512)
	switch trimmed := string(bytes.TrimSpace(start)); {
	case err != nil && err != io.EOF:
		return dataset.Set{}, err
	case len(start) == 0:
		return dataset.Set{}, fault.New("empty-file", "the file is empty")
	case strings.HasPrefix(trimmed, "<"):
		return dataset.Set{}, fault.New("web-page-not-data", "this is a web page (HTML), not data")
	case strings.HasPrefix(trimmed, "PK\x03\x04"):
		return dataset.Set{}, fault.New("zip-not-data",
			"this is a zip archive or an Excel workbook: unpack it, or save it as CSV")
	case strings.Contains(trimmed, "\x00"):
		return dataset.Set{}, fault.New("unknown-data-format",
			"this is not CSV, a stroke file, or an IDX file of bytes")
	case strings.HasPrefix(trimmed, "{") || strings.Contains(trimmed, `"strokes"`):
		return readStrokes(text, limit)
	}
	return csv.Read(text, limit)
}

// readStrokes frames each drawing as one symbol.
func readStrokes(text io.Reader, limit int) (dataset.Set, error) {
	var labels label.List
	var pixels []byte
	for sample, err := range ink.ReadSamples(text) {
		strokes := slices.DeleteFunc(sample.Strokes, func(s ink.Stroke) bool { return len(s) == 0 })
		switch {
		case err != nil:
			return dataset.Set{}, err
		case strings.TrimSpace(sample.Label) == "":
			return dataset.Set{}, fault.New("no-stroke-label", "line %d: the drawing has no label", sample.Line)
		case len(strokes) == 0:
			return dataset.Set{}, fault.New("empty-drawing", "line %d: the drawing has no points", sample.Line)
		case labels.Len() == limit:
			return dataset.Set{}, dataset.TooMany(limit)
		}
		if err := labels.Add(sample.Label); err != nil {
			return dataset.Set{}, fault.New("in-line", "line %d: %w", sample.Line, err)
		}
		pixels = append(pixels, ink.FrameStrokes(strokes, ink.PenWidth)[:]...)
	}
	return labels.Set(pixels)
}
