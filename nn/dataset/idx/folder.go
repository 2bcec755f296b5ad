package idx

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// ReadFolder reads the four IDX files of MNIST, or of a data set laid out like
// it. Their names begin with train-images, train-labels, t10k-images and
// t10k-labels. Those that end in .gz are decompressed.
func ReadFolder(folder fs.FS) (dataset.Loaded, error) {
	data := dataset.Loaded{}
	for _, half := range []struct {
		part   dataset.Part
		prefix string
	}{{dataset.Train, "train"}, {dataset.Test, "t10k"}} {
		set, err := readPair(folder, half.prefix)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", half.prefix, err)
		}
		data[half.part] = set
	}
	return data, nil
}

func readPair(folder fs.FS, prefix string) (dataset.Set, error) {
	var readers []io.Reader
	for _, kind := range []string{"-images", "-labels"} {
		names, _ := fs.Glob(folder, prefix+kind+"*") // the pattern is well formed
		if len(names) == 0 {
			return dataset.Set{}, errors.New("there is no file named " + prefix + kind + "…")
		}
		file, err := folder.Open(names[0])
		if err != nil {
			return dataset.Set{}, err
		}
		defer file.Close()
		var r io.Reader = file
		if strings.EqualFold(path.Ext(names[0]), ".gz") {
			if r, err = gzip.NewReader(file); err != nil {
				return dataset.Set{}, fmt.Errorf("%s: %w", names[0], err)
			}
		}
		readers = append(readers, r)
	}
	return Read(readers[0], readers[1])
}
