package files

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
)

// Expand returns all the files that some paths or URLs stand for. One that ends in
// a slash is a folder with MNIST's four names. IDX files of images bring their labels, if nothing else is given.
func Expand(locations []string) (all []string) {
	onlyImages := !slices.ContainsFunc(locations, func(location string) bool {
		_, name := path.Split(location)
		return folder.KindOf(name) != folder.IDX || !strings.Contains(name, "idx3") || strings.Contains(name, "labels")
	})
	for _, location := range locations {
		dir, name := path.Split(location)
		switch {
		case name == "":
			for _, name := range []string{"train-images-idx3", "train-labels-idx1", "t10k-images-idx3", "t10k-labels-idx1"} {
				all = append(all, dir+name+"-ubyte.gz")
			}
		case onlyImages && strings.HasPrefix(name, "qmnist"):
			all = append(all, location, dir+strings.NewReplacer("images", "labels", "idx3-ubyte", "idx2-int").Replace(name))
		case onlyImages:
			all = append(all, location, dir+strings.NewReplacer("images", "labels", "idx3", "idx1").Replace(name))
		default:
			all = append(all, location)
		}
	}
	return all
}

// Names returns what to call the files at some paths: their last steps, with the
// folder before it where those are the same, as in train/cat.npy and test/cat.npy,
// or where the folders tell the parts apart, as in train/a.csv and test/b.csv.
func Names(paths []string) (names []string) {
	uses, parts := map[string]int{}, map[dataset.Part]bool{}
	for _, p := range paths {
		uses[path.Base(p)]++
		parts[folder.PartOf(path.Base(path.Dir(p)))] = true
	}
	for _, p := range paths {
		name := path.Base(p)
		if uses[name] > 1 || parts[dataset.Train] && parts[dataset.Test] {
			name = path.Join(path.Base(path.Dir(p)), name)
		}
		names = append(names, name)
	}
	return names
}

// URLPath returns the path of a URL, with what is escaped in it spelled out.
func URLPath(address string) string {
	if parsed, err := url.Parse(address); err == nil && parsed.Opaque == "" {
		return parsed.Path
	}
	return "file" // a data: or blob: URL has no name
}
