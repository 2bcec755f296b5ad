package folder

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
)

// placed is a file and its home: the path to its folder, or to the folder that holds its train/ or test/.
type placed struct {
	Entry
	home []string
}

// oneSet returns the files of a folder's data set, with their parts. entries are of one kind, in order of path.
// Files below another's home, such as old copies, are passed over.
func oneSet(entries []Entry) ([]Entry, error) {
	files := outermost(place(entries))
	if sets := rivals(files); len(sets) > 1 {
		return nil, severalSets(sets)
	}
	least := len(slices.MinFunc(files, func(a, b placed) int { return len(a.home) - len(b.home) }).home)
	var chosen []Entry
	for _, f := range files {
		if len(f.home) == least || KindOf(f.Path) == IDX {
			chosen = append(chosen, f.Entry)
		}
	}
	return chosen, nil
}

// place finds each file's home and part. The folders that they all share tell the part only if nothing inside does.
func place(entries []Entry) (files []placed) {
	shared := path.Dir(entries[0].Path)
	for shared != "." && shared != "/" && !strings.HasPrefix(entries[len(entries)-1].Path, shared+"/") {
		shared = path.Dir(shared)
	}
	tells := false
	for _, e := range entries {
		inside, _ := path.Split(strings.TrimPrefix(e.Path, shared+"/"))
		steps := strings.FieldsFunc(inside, func(r rune) bool { return r == '/' })
		f := placed{e, steps}
		for i, step := range slices.Backward(steps) {
			// Some archives put each IDX file in a folder of its own name, beside a copy. That is no part.
			if part := folderPart(step); part != "" && KindOf(step) != IDX {
				f.home, f.Part = steps[:i], cmp.Or(f.Part, part)
			}
		}
		files, tells = append(files, f), tells || f.part() != ""
	}
	if !tells {
		for i := range files {
			files[i].Part = PartOf(shared)
		}
	}
	return files
}

// outermost drops the files whose home lies within another's.
func outermost(files []placed) []placed {
	homes := map[string]bool{}
	for _, f := range files {
		homes[strings.Join(f.home, "/")] = true
	}
	return slices.DeleteFunc(files, func(f placed) bool {
		for depth := range f.home {
			if homes[strings.Join(f.home[:depth], "/")] {
				return true
			}
		}
		return false
	})
}

// rivals returns a file of each separate data set, if there are several. Two sets of IDX images for the same part
// are separate. Other files may be pieces of one set, unless each set has both a training and a test part.
func rivals(files []placed) []string {
	train, test := map[string]string{}, map[string]string{} // a file of each set, by the set's name
	isIDX := KindOf(files[0].Path) == IDX
	for _, f := range files {
		switch part := cmp.Or(f.part(), namedPart(path.Base(f.Path))); {
		case isIDX && strings.Contains(stem(f.Path), "-labels"):
		case part == dataset.Test:
			test[f.setName()] = f.Path
		default:
			train[f.setName()] = f.Path
		}
	}
	if !isIDX {
		maps.DeleteFunc(train, func(name, _ string) bool { return test[name] == "" })
	} else if len(test) > len(train) {
		return slices.Sorted(maps.Values(test))
	}
	return slices.Sorted(maps.Values(train))
}

// setName is what the files of one data set share: their home, and what their names have before train or test.
// A NumPy file's name is that of a class, and so is left out.
func (f placed) setName() string {
	var words []string
	if KindOf(f.Path) != NumPy && f.Part == "" {
		words = Words(stem(f.Path))
	}
	if i := slices.IndexFunc(words, func(word string) bool { return namedPart(word) != "" }); i >= 0 {
		words = words[:i]
	}
	return strings.Join(f.home, "/") + "/" + strings.Join(words, " ")
}

func severalSets(examples []string) error {
	return fault.New("several-data-sets",
		"it holds %d data sets, such as %s and %s: choose the folder or the files of one", len(examples), examples[0], examples[1])
}
