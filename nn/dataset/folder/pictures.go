package folder

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// tree is a folder of pictures.
type tree struct {
	pictures []Entry
	folders  map[string]*tree
}

func (t *tree) add(e Entry) {
	steps := strings.Split(e.Path, "/")
	for _, name := range steps[:len(steps)-1] {
		if t.folders == nil {
			t.folders = map[string]*tree{}
		}
		if t.folders[name] == nil {
			t.folders[name] = &tree{}
		}
		t = t.folders[name]
	}
	t.pictures = append(t.pictures, e)
}

func (t *tree) names() []string { return slices.Sorted(maps.Keys(t.folders)) }

// classify returns the pictures that lie in the folder of a class, with their classes and parts.
func classify(pictures []Entry) ([]Entry, error) {
	var root tree
	for _, e := range pictures {
		root.add(e)
	}
	if sets := root.sets(); len(sets) > 1 {
		return nil, severalSets(sets)
	}
	if found := root.classes(""); found != nil {
		return found, nil
	}
	return nil, ErrNoClass
}

// sets returns the neighbouring folders that each have parts with classes inside, and so are data sets of their own.
func (t *tree) sets() (sets []string) {
	if t.parts() != nil && len(t.folders) > 1 {
		return nil
	}
	for _, name := range t.names() {
		inner := t.folders[name]
		if len(t.folders) == 1 {
			return inner.sets()
		}
		if slices.ContainsFunc(inner.parts(), func(part string) bool { return len(inner.folders[part].folders) > 1 }) {
			sets = append(sets, name)
		}
	}
	return sets
}

// classes looks for the level at which folders are classes. Above it may be wrappers, which are
// alone at their levels, and parts.
func (t *tree) classes(part dataset.Part) (found []Entry) {
	names := t.names()
	if len(names) == 1 && t.folders[names[0]].folders != nil {
		if named := folderPart(names[0]); named != "" {
			part = named
		}
		return t.folders[names[0]].classes(part)
	}
	if parts := t.parts(); parts != nil {
		for _, name := range parts {
			found = append(found, t.folders[name].classes(folderPart(name))...)
		}
		return found
	}
	for _, name := range names {
		class := name
		if KindOf(name) == Zip {
			class = strings.TrimSuffix(name, path.Ext(name))
		}
		found = t.folders[name].collect(found, class, part)
	}
	return found
}

// parts returns the subfolders that are parts of the data. A name is not enough, since train may be a class.
func (t *tree) parts() (parts []string) {
	var differ, partsAreDeep, othersAreDeep bool
	for _, name := range t.names() {
		deep := t.folders[name].folders != nil
		if part := folderPart(name); part == "" {
			othersAreDeep = othersAreDeep || deep
		} else {
			parts = append(parts, name)
			differ, partsAreDeep = differ || part != folderPart(parts[0]), partsAreDeep || deep
		}
	}
	if differ && len(parts) == len(t.folders) || partsAreDeep && (differ || !othersAreDeep) {
		return parts
	}
	return nil
}

// collect appends all the pictures of a class's folder, which may have its own train and test.
func (t *tree) collect(found []Entry, class string, part dataset.Part) []Entry {
	for _, e := range t.pictures {
		e.Class, e.Part = class, part
		found = append(found, e)
	}
	divided := t.parts() != nil
	for _, name := range t.names() {
		inner := part
		if divided {
			inner = cmp.Or(folderPart(name), part)
		}
		found = t.folders[name].collect(found, class, inner)
	}
	return found
}
