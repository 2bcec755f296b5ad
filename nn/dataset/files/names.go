package files

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
)

func partOf(name string) dataset.Part {
	for _, word := range strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune("-_. ", r) }) {
		if strings.HasPrefix(word, "test") || strings.HasSuffix(word, "mnisttest") || word == "t10k" {
			return dataset.Test
		}
	}
	return dataset.Train
}

// stem is a name without what differs between copies of one file.
func stem(name string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.ToLower(path.Base(name)), ".gz"), ".", "-")
}

func isText(name string) bool {
	return slices.ContainsFunc([]string{"-csv", "-tsv", "-jsonl"}, func(ext string) bool { return strings.HasSuffix(stem(name), ext) })
}

func isIDX(name string) bool {
	return !isText(name) && (strings.Contains(stem(name), "-images") || strings.Contains(stem(name), "-labels"))
}

// Choose returns the names in a folder that hold its data: the IDX files, or else
// those of text. Of one that is there both plain and gzipped, it returns the first.
func Choose(names []string) (chosen []string, err error) {
	wanted := isText
	if slices.ContainsFunc(names, isIDX) {
		wanted = isIDX
	}
	for _, name := range slices.Sorted(slices.Values(names)) {
		twin := slices.ContainsFunc(chosen, func(other string) bool { return stem(other) == stem(name) })
		if wanted(name) && !twin && !strings.HasPrefix(path.Base(name), ".") {
			chosen = append(chosen, name)
		}
	}
	if chosen == nil {
		return nil, fault.New("no-data-in-folder", "the folder has no IDX, CSV or stroke files")
	}
	return chosen, nil
}

// Expand returns all the files that some paths or URLs stand for. One that ends in
// a slash is a folder with MNIST's four names. One IDX file of images brings its labels.
func Expand(locations []string) (all []string) {
	for _, location := range locations {
		folder, name := path.Split(location)
		switch {
		case name == "":
			for _, name := range []string{"train-images-idx3", "train-labels-idx1", "t10k-images-idx3", "t10k-labels-idx1"} {
				all = append(all, folder+name+"-ubyte.gz")
			}
		case len(locations) == 1 && isIDX(name) && strings.Contains(name, "idx3"):
			all = append(all, location, folder+strings.NewReplacer("images", "labels", "idx3", "idx1").Replace(name))
		default:
			all = append(all, location)
		}
	}
	return all
}

// ReadFolder reads the files that [Choose] finds in a folder.
func ReadFolder(folder fs.FS) (Data, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return Data{}, err
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	if names, err = Choose(names); err != nil {
		return Data{}, err
	}
	var files []File
	for _, name := range names {
		file, err := folder.Open(name)
		if err != nil {
			return Data{}, err
		}
		defer file.Close()
		files = append(files, File{name, file})
	}
	return Read(files, dataset.MaxImages)
}
