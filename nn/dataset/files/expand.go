package files

import (
	"net/url"
	"path"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset/folder"
)

// Expand returns all the files that some paths or URLs stand for. One that ends in
// a slash is a folder with MNIST's four names. One IDX file of images brings its labels.
func Expand(locations []string) (all []string) {
	for _, location := range locations {
		dir, name := path.Split(location)
		switch {
		case name == "":
			for _, name := range []string{"train-images-idx3", "train-labels-idx1", "t10k-images-idx3", "t10k-labels-idx1"} {
				all = append(all, dir+name+"-ubyte.gz")
			}
		case len(locations) == 1 && folder.KindOf(name) == folder.IDX && strings.Contains(name, "idx3"):
			all = append(all, location, dir+strings.NewReplacer("images", "labels", "idx3", "idx1").Replace(name))
		default:
			all = append(all, location)
		}
	}
	return all
}

// Names returns what to call the files at some paths: their last steps, with the
// folder before it where those are the same, as in train/cat.npy and test/cat.npy.
func Names(paths []string) (names []string) {
	uses := map[string]int{}
	for _, p := range paths {
		uses[path.Base(p)]++
	}
	for _, p := range paths {
		name := path.Base(p)
		if uses[name] > 1 {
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
