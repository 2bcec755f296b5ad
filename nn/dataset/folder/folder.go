// Package folder decides from names and sizes alone which of a folder's files are its data,
// which of those are for testing, and what class a picture is of.
package folder

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Entry is a file somewhere in a folder.
type Entry struct {
	Path string // from the folder's own name onward, with slashes
	Size int

	// Choose sets these.
	Part  dataset.Part // which a folder around it tells of, or ""
	Class string       // of a picture
}

// Choose returns the entries that are data, and the paths of the others, apart from hidden ones and copies.
//
// The data is of one kind: IDX if there is any; or else whichever of text, NumPy and
// pictures has the most bytes; or else zip archives. It is an error if the folder holds several data sets.
func Choose(name string, entries []Entry) (chosen []Entry, others []string, err error) {
	kinds, bytes := map[Kind][]Entry{}, map[Kind]int{}
	entries = slices.SortedFunc(slices.Values(entries), func(a, b Entry) int { return cmp.Compare(a.Path, b.Path) })
	seen := map[string]bool{}
	var visible []string
	for _, e := range entries {
		kind, same := KindOf(e.Path), path.Join(path.Dir(e.Path), stem(e.Path))
		if Hidden(strings.TrimPrefix(e.Path, name+"/")) || (kind == IDX || kind == Text) && seen[same] {
			continue
		}
		seen[same] = true
		visible, kinds[kind] = append(visible, e.Path), append(kinds[kind], e)
		bytes[kind] += e.Size + 1
	}
	kind := slices.MaxFunc([]Kind{Text, NumPy, Picture}, func(a, b Kind) int { return cmp.Compare(bytes[a], bytes[b]) })
	switch {
	case kinds[IDX] != nil:
		chosen, err = oneSet(kinds[IDX])
	case kinds[Picture] != nil && kind == Picture:
		chosen, err = classify(kinds[Picture])
	case kinds[kind] != nil:
		chosen, err = oneSet(kinds[kind])
	case kinds[Zip] != nil:
		chosen, err = oneSet(kinds[Zip])
	default:
		err = fault.New("no-data-in-folder", "there are no pictures in it, and no IDX, CSV, NumPy or stroke files")
	}
	if err != nil {
		return nil, nil, err
	}
	settleValidation(chosen)
	taken := map[string]bool{}
	for _, e := range chosen {
		taken[e.Path] = true
	}
	return chosen, slices.DeleteFunc(visible, func(name string) bool { return taken[name] }), nil
}

// ErrNoClass refuses pictures whose folders do not tell their classes.
var ErrNoClass = fault.New("picture-without-class", "pictures need a folder with a subfolder for each class, or a zip of one")

// settleValidation makes a validation folder the test part if there is no other, and otherwise more to train on.
func settleValidation(entries []Entry) {
	stand := dataset.Test
	if slices.ContainsFunc(entries, func(e Entry) bool { return e.part() == dataset.Test }) {
		stand = dataset.Train
	}
	for i, e := range entries {
		if e.Part == validation {
			entries[i].Part = stand
		}
	}
}

// part returns the part that a file's own name tells of, or else its folder's. The name of a picture
// tells nothing, and that of a NumPy file may be a class, such as train.
func (e Entry) part() dataset.Part {
	if kind := KindOf(e.Path); kind == Picture || kind == NumPy {
		return e.Part
	}
	return cmp.Or(namedPart(path.Base(e.Path)), e.Part)
}
