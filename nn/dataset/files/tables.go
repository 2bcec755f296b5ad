package files

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/csv"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
	"github.com/inkling-nn/inkling/nn/dataset/idx"
	"github.com/inkling-nn/inkling/nn/fault"
)

// readTables reads the CSV files. Spare ones are left out, unless there are no others.
func (r *reader) readTables() error {
	var firstSpare error
	for _, f := range r.tables {
		set, notes, err := csv.ReadWithNotes(f, r.limit)
		if isSpare(f.source, err) {
			firstSpare = cmp.Or(firstSpare, named(f.Name, err))
			r.notes = append(r.notes, fault.New("table-left-out", "%s was left out: %w", f.Name, err))
			continue
		}
		if err := r.add(f.source, set, err); err != nil {
			return err
		}
		for _, note := range notes {
			r.notes = append(r.notes, named(f.Name, note))
		}
	}
	if r.count == 0 && r.strokes == nil {
		return firstSpare
	}
	return nil
}

// isSpare reports whether a table that could not be read is of a kind that comes with data, as on
// Kaggle: test images whose labels are kept secret, or something else such as a sample of answers.
func isSpare(s source, err error) bool {
	name := strings.ToLower(path.Base(s.Name))
	if errors.Is(err, csv.ErrNoLabels) {
		return s.part == dataset.Test
	}
	return errors.As(err, new(csv.NoTableError)) && (s.found && folder.PartOf(name) == "" || strings.Contains(name, "submission"))
}

// readIDX pairs each part's files of images and of labels, in order of name.
func (r *reader) readIDX() error {
	for _, part := range []dataset.Part{dataset.Train, dataset.Test} {
		elsewhere := func(f opened) bool { return f.part != part }
		images := slices.DeleteFunc(slices.Clone(r.idxImages), elsewhere)
		labels := slices.DeleteFunc(slices.Clone(r.idxLabels), elsewhere)
		if n := min(len(images), len(labels)); len(images) != len(labels) {
			return named(append(images[n:], labels[n:]...)[0].Name, fault.New("idx-partner-missing",
				"IDX files come in pairs, of images and of labels, and this one's partner is missing"))
		}
		for i, f := range images {
			start, _ := f.Peek(8) // the survey has seen these
			if n := idx.Count(start); n > r.limit {
				return fault.New("claims-too-many-images", "%s: it claims %d images; the limit is %d", f.Name, n, r.limit)
			}
			set, err := idx.Read(f, labels[i])
			if err := r.add(f.source, set, err); err != nil {
				return err
			}
		}
	}
	return nil
}
