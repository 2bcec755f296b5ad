package files

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
	"github.com/inkling-nn/inkling/nn/dataset/idx"
	"github.com/inkling-nn/inkling/nn/dataset/npy"
	"github.com/inkling-nn/inkling/nn/fault"
)

// source is a file and its place. Its name is a path through the folders and archives around it.
type source struct {
	File
	part  dataset.Part // or "" if nothing tells
	class string       // of a picture
	room  *int         // how many more bytes the archive around it may unpack to
	found bool         // it was in a folder or an archive, and not given by name
}

// opened is a file whose start has been looked at.
type opened struct {
	source
	*bufio.Reader
}

// survey finds out what a file is, or what a folder or an archive holds, and lists it to be read.
func (r *reader) survey(s source) error {
	if s.Open == nil {
		return r.surveyFolder(s)
	}
	if s.class != "" {
		r.meter.total += s.Size
		r.pictures = append(r.pictures, s)
		return nil
	}
	file, err := s.Open()
	if err != nil {
		return named(s.Name, err)
	}
	r.open = append(r.open, file)
	content, err := gunzipped(r.meter.watch(file))
	if err != nil {
		return named(s.Name, err)
	}
	start, _ := content.Peek(8) // reading the file will meet any error again
	switch {
	case bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.HasPrefix(start, []byte("PK\x05\x06")):
		if err := unzip(&s, file, content); err != nil {
			return named(s.Name, err)
		}
		return r.surveyFolder(s)
	case bytes.HasPrefix(start, []byte(npy.Magic)):
		// There may be thousands, so each is closed until it is wanted.
		r.open = r.open[:len(r.open)-1]
		defer file.Close()
		r.meter.total += s.Size
		return named(s.Name, r.surveyArray(s, content))
	}
	r.meter.total += s.Size
	s.part = cmp.Or(folder.PartOf(path.Base(s.Name)), s.part, dataset.Train)
	switch {
	case idx.IsLabels(start):
		r.idxLabels = append(r.idxLabels, opened{s, content})
	case idx.IsImages(start):
		r.idxImages = append(r.idxImages, opened{s, content})
	default:
		return named(s.Name, r.surveyText(s, content))
	}
	return nil
}

func (r *reader) surveyFolder(s source) error {
	var entries []folder.Entry
	files := map[string]File{}
	for _, f := range s.Inside {
		f.Name = path.Join(s.Name, path.Clean("/" + f.Name)[1:])
		entries, files[f.Name] = append(entries, folder.Entry{Path: f.Name, Size: f.Size}), f
	}
	if len(files) < len(entries) {
		return named(s.Name, fault.New("same-path-twice", "two of its files have the same name"))
	}
	chosen, others, err := folder.Choose(s.Name, entries)
	if err != nil {
		return named(s.Name, err)
	}
	if len(others) > 0 {
		r.notes = append(r.notes, leftOut(len(others), others[0]))
	}
	for _, e := range chosen {
		if err := r.survey(source{files[e.Path], cmp.Or(e.Part, s.part), e.Class, s.room, true}); err != nil {
			return err
		}
	}
	return nil
}

func leftOut(count int, example string) error {
	return fault.New("files-left-out", "files that were left out: %d, such as %s", count, example)
}

func (r *reader) surveyText(s source, content io.Reader) error {
	text := bufio.NewReader(transform.NewReader(content, unicode.BOMOverride(transform.Nop)))
	start, err := text.Peek(512)
	switch trimmed := string(bytes.TrimSpace(start)); {
	case err != nil && err != io.EOF:
		return err
	case len(start) == 0:
		return fault.New("empty-file", "the file is empty")
	case strings.HasPrefix(trimmed, "\x89PNG") || strings.HasPrefix(trimmed, "\xff\xd8\xff"):
		return folder.ErrNoClass
	case strings.Contains(trimmed, "\x00"):
		return fault.New("unknown-data-format", "this is not CSV, NumPy, a zip, a stroke file, or an IDX file of bytes")
	case isRow(trimmed):
		r.tables = append(r.tables, opened{s, text})
	case strings.HasPrefix(trimmed, "<"):
		return fault.New("web-page-not-data", "this is a web page (HTML), not data")
	case strings.HasPrefix(trimmed, "{") || strings.Contains(trimmed, `"strokes"`):
		r.strokes = append(r.strokes, opened{s, text})
	default:
		r.tables = append(r.tables, opened{s, text})
	}
	return nil
}

// isRow reports whether text goes on as a row of pixels after its first word, which may be a label such as < or {.
func isRow(text string) bool {
	separator := strings.IndexAny(text, ",;|\t ")
	return separator >= 0 && len(text)-separator > 100 && strings.Trim(text[separator:], "0123456789.e+-,;|\t \"") == ""
}
