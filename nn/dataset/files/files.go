// Package files makes a data set of a user's files: IDX, CSV or strokes, each plain
// or gzipped. The page, the API and the command line all come here.
package files

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/csv"
	"github.com/inkling-nn/inkling/nn/dataset/idx"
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
	test, err := readPart(parts[dataset.Test], limit, train.Len())
	if err != nil {
		return Data{}, err
	}
	whole := train.Len() == 0 || test.Len() == 0
	if whole {
		train = join(train, test)
	}
	if train.Len() == 0 {
		return Data{}, fault.New("no-images", "there are no images in it")
	}
	if whole || grouped(train) {
		shuffle(train)
	}
	if n := train.Len(); whole {
		train, test = train.Slice(0, n-max(n/6, 1)), train.Slice(n-max(n/6, 1), n)
	}
	return Data{dataset.Loaded{dataset.Train: train, dataset.Test: test}, whole}, nil
}

// readPart reads files, after `before` pictures have been read from others.
func readPart(files []File, limit, before int) (all dataset.Set, err error) {
	var images, labels []opened
	add := func(name string, set dataset.Set, err error) error {
		if all = join(all, set); err == nil && before+all.Len() > limit {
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

// readStrokes frames each drawing as one digit.
func readStrokes(text io.Reader, limit int) (set dataset.Set, err error) {
	for sample, err := range ink.ReadSamples(text) {
		label := strings.TrimSpace(sample.Label)
		switch {
		case err != nil:
			return set, err
		case len(label) != 1 || label[0]-'0' > 9:
			return set, fault.New("bad-stroke-label", "line %d: the label is %.20q, but must be one digit",
				sample.Line, label)
		case len(slices.Concat(sample.Strokes...)) == 0:
			return set, fault.New("empty-drawing", "line %d: the drawing has no points", sample.Line)
		case set.Len() == limit:
			return set, dataset.TooMany(limit)
		}
		set.Add(ink.FrameStrokes(slices.DeleteFunc(sample.Strokes, func(s ink.Stroke) bool { return len(s) == 0 }), ink.PenWidth)[:], int(label[0]-'0'))
	}
	return set, nil
}

func join(a, b dataset.Set) dataset.Set {
	if a.Len() == 0 {
		return b
	}
	return dataset.Set{Pixels: append(a.Pixels, b.Pixels...), Labels: append(a.Labels, b.Labels...)}
}

// grouped reports whether a set has been sorted by label, or nearly. Its first
// pictures, which are all that some recipes use, would then be of too few digits.
func grouped(s dataset.Set) bool { return len(slices.Compact(slices.Clone(s.Labels))) < s.Len()/4 }

// shuffle puts a set in another order, which is the same each time.
func shuffle(s dataset.Set) {
	var spare ink.Frame
	rand.New(rand.NewPCG(1, 1)).Shuffle(s.Len(), func(i, j int) {
		copy(spare[:], s.Image(i))
		copy(s.Image(i), s.Image(j))
		copy(s.Image(j), spare[:])
		s.Labels[i], s.Labels[j] = s.Labels[j], s.Labels[i]
	})
}
