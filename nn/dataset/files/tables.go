package files

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/csv"
	"github.com/inkling-nn/inkling/nn/dataset/idx"
	"github.com/inkling-nn/inkling/nn/fault"
)

func (r *reader) readTables() error {
	for _, f := range r.tables {
		set, err := csv.Read(f, r.limit)
		if err := r.add(f.source, set, err); err != nil {
			return err
		}
	}
	return nil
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
