// Package files makes a data set of a user's files: IDX, CSV, NumPy or strokes, each plain or
// gzipped, and folders or zips of those or of pictures. The page, the API and the command line all come here.
package files

import (
	"bytes"
	"cmp"
	"io"
	"path"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
	"github.com/inkling-nn/inkling/nn/fault"
)

// File is a file or a folder. Its name tells whether it is for testing.
type File struct {
	Name string
	Size int // 0 if it is not known

	// Open reads it from the start. Pictures and NumPy files may be opened twice, and several at once.
	Open func() (io.ReadCloser, error)

	// Inside is all the files of a folder, which has no Open. Their names are paths from it, with slashes.
	Inside []File
}

// InMemory returns a file that has these contents.
func InMemory(name string, contents []byte) File {
	return File{Name: name, Size: len(contents), Open: func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(contents)), nil
	}}
}

// Data is a training part and a test part, with the same classes and framing.
type Data struct {
	dataset.Loaded

	// Whole says that the files had only one part. A sixth of it has been set aside
	// for testing what is trained on the rest, and a model from elsewhere is scored on all of it.
	Whole bool

	// Notes are what the user should be told, such as which files were left out.
	Notes []error
}

// reader is the state of one call of Read.
type reader struct {
	limit int
	meter meter

	// The files, by what they have turned out to be.
	tables, strokes, idxImages, idxLabels []opened
	arrays                                []array
	pictures                              []source

	open    []io.Closer
	batches []batch
	count   int // of the pictures in those
	notes   []error
}

// batch is the pictures of one file, or of a part's folders.
type batch struct {
	dataset.Set
	source
}

// Read reads files that hold up to limit pictures in all. Those with "test" or "t10k" in their names are
// the test part.
func Read(files []File, limit int) (Data, error) { return ReadWithProgress(files, limit, nil) }

// ReadWithProgress is Read that tells now and then how many of the bytes have been read.
func ReadWithProgress(files []File, limit int, progress func(done, total int)) (Data, error) {
	r := &reader{limit: limit}
	defer r.close()
	for _, f := range slices.SortedStableFunc(slices.Values(files), func(a, b File) int { return cmp.Compare(a.Name, b.Name) }) {
		if err := r.survey(source{File: f, part: folder.PartOf(path.Dir(f.Name))}); err != nil {
			return Data{}, err
		}
	}
	r.meter.report = progress
	framing, err := r.readAll()
	if err != nil {
		return Data{}, err
	}
	parts := map[dataset.Part][]dataset.Set{}
	for _, b := range r.batches {
		part := cmp.Or(b.part, dataset.Train)
		parts[part] = append(parts[part], b.Set)
	}
	data, err := divide(parts[dataset.Train], parts[dataset.Test], framing)
	if err == nil {
		data.Notes = append(r.notes, classNotes(data)...)
	}
	return data, err
}

// readAll first reads what is already 28×28 pixels, since that decides how the rest is framed.
func (r *reader) readAll() (framing string, err error) {
	for _, read := range []func() error{r.readTables, r.readIDX, r.readArrays} {
		if err := read(); err != nil {
			return "", err
		}
	}
	r.noteJoined()
	r.makeLightOnDark()
	r.makeUpright()
	if framing, err = r.agreeOnFraming(); err != nil {
		return "", err
	}
	if framing, err = r.readPictures(framing); err != nil {
		return "", err
	}
	for _, f := range r.strokes {
		set, err := readStrokes(f, r.limit, framing)
		if err := r.add(f.source, set, err); err != nil {
			return "", err
		}
	}
	return framing, nil
}

// add keeps what was read from a file, or names the file in the error.
func (r *reader) add(from source, set dataset.Set, err error) error {
	r.batches = append(r.batches, batch{set, from})
	if r.count += set.Len(); err == nil && r.count > r.limit {
		err = dataset.TooMany(r.limit)
	}
	return named(from.Name, err)
}

func (r *reader) close() {
	for _, file := range r.open {
		_ = file.Close() // it was only read
	}
}

func named(name string, err error) error {
	if err == nil || name == "" {
		return err
	}
	return fault.New("named", "%s: %w", name, err)
}
