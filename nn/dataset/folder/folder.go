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
// pictures has the most bytes; or else zip archives.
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
		chosen = firstOfEachName(shallowest(kinds[IDX]))
	case kinds[Picture] != nil && kind == Picture:
		if chosen = classify(kinds[Picture]); chosen == nil {
			return nil, nil, ErrNoClass
		}
	case kinds[kind] != nil:
		chosen = shallowest(kinds[kind])
	case kinds[Zip] != nil:
		chosen = shallowest(kinds[Zip])
	default:
		return nil, nil, fault.New("no-data-in-folder", "there are no pictures in it, and no IDX, CSV, NumPy or stroke files")
	}
	taken := map[string]bool{}
	for _, e := range chosen {
		taken[e.Path] = true
	}
	return chosen, slices.DeleteFunc(visible, func(name string) bool { return taken[name] }), nil
}

// ErrNoClass refuses pictures whose folders do not tell their classes.
var ErrNoClass = fault.New("picture-without-class", "pictures need a folder with a subfolder for each class, or a zip of one")

// shallowest returns the entries that have the fewest folders around them, with their parts.
// The folders that they all share tell the part only if nothing inside does.
func shallowest(entries []Entry) []Entry {
	depth := func(e Entry) int { return strings.Count(e.Path, "/") }
	least := depth(slices.MinFunc(entries, func(a, b Entry) int { return depth(a) - depth(b) }))
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return depth(e) > least })

	shared := path.Dir(entries[0].Path)
	for shared != "." && shared != "/" && !strings.HasPrefix(entries[len(entries)-1].Path, shared+"/") {
		shared = path.Dir(shared)
	}
	inside := func(e Entry) string { return strings.TrimPrefix(e.Path, shared+"/") }
	tells := slices.ContainsFunc(entries, func(e Entry) bool {
		return PartOf(path.Dir(inside(e))) != "" || KindOf(e.Path) != NumPy && PartOf(inside(e)) != ""
	})
	for i, e := range entries {
		if entries[i].Part = PartOf(shared); tells {
			entries[i].Part = PartOf(path.Dir(inside(e)))
		}
	}
	return entries
}

// firstOfEachName keeps data sets such as MNIST and Fashion-MNIST, whose files have the same names, from being mixed.
func firstOfEachName(entries []Entry) []Entry {
	seen := map[string]bool{}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		key := string(e.Part) + "/" + stem(e.Path)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}
