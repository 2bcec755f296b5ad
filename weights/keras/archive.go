package keras

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/weights/archive"
	"github.com/inkling-nn/inkling/weights/hdf5"
)

const configFile, weightsFile = "config.json", "model.weights.h5"

// IsArchive reports whether a file is a zip that mentions the files of a .keras. It may still be damaged.
func IsArchive(file []byte) bool {
	head := file[:min(len(file), 1024)]
	return bytes.HasPrefix(file, []byte("PK")) &&
		(bytes.Contains(file, []byte(weightsFile)) || bytes.Contains(head, []byte(`"keras_version"`)))
}

// DecodeArchive opens a .keras file: a zip of the config and an HDF5 file of weights.
func DecodeArchive(file []byte) (*nn.Network, error) {
	zip, err := archive.Open(file)
	if err != nil {
		return nil, err
	}
	folder := "" // which there is if a model was unpacked and zipped again
	for _, name := range zip.Names() {
		if strings.HasSuffix(name, "/"+weightsFile) {
			folder = strings.TrimSuffix(name, weightsFile)
		}
	}
	config, err := zip.Read(folder + configFile)
	if err != nil {
		return nil, err
	}
	var model object
	if err := parse(config, &model); err != nil {
		return nil, err
	}
	content, err := zip.Read(folder + weightsFile)
	if err != nil {
		return nil, err
	}
	root, err := hdf5.Open(content)
	if err != nil {
		return nil, err
	}
	return decode(model, store{tensors: func(l layer) ([]tensor, error) { return numberedTensors(root, l) }})
}

// numberedTensors finds a layer's tensors in a .keras, where they are such as layers/dense_1/vars/0.
func numberedTensors(root *hdf5.Object, l layer) ([]tensor, error) {
	at, err := locate(root, l)
	if err != nil || at.group == nil {
		return nil, err
	}
	vars, err := at.group.Find("vars")
	if err != nil {
		return nil, err
	}
	names, err := vars.Names()
	if err != nil {
		return nil, err
	}
	return l.datasets(vars, names)
}

// place is a folder in the weights. On Windows, Keras 2 joins folders with backslashes, which HDF5
// takes for part of a name. A place is therefore the members of a group that begin with a prefix.
type place struct {
	group  *hdf5.Object
	prefix string
}

// containers are the names that versions of Keras give the folder of a model's layers.
var containers = []string{"layers", "_layer_checkpoint_dependencies", "_layers", "_operations"}

// locate returns the place of a layer, which is empty if the file has none.
func locate(root *hdf5.Object, l layer) (at place, err error) {
	at = place{group: root}
	if l.model != nil {
		if at, err = locate(root, *l.model); err != nil {
			return place{}, err
		}
	}
	for _, name := range containers {
		container, err := at.enter(name, false)
		if err != nil {
			return place{}, err
		}
		folders, err := container.folders()
		if err != nil {
			return place{}, err
		}
		if folders = ofClass(folders, l.class); l.ordinal < len(folders) {
			return container.enter(folders[l.ordinal], !isModel(l.class))
		}
	}
	return place{}, nil
}

// folders returns the names that are directly within the place.
func (p place) folders() (folders []string, err error) {
	if p.group == nil {
		return nil, nil
	}
	names, err := p.group.Names()
	for _, name := range names {
		if rest, ok := strings.CutPrefix(name, p.prefix); ok {
			folder, _, _ := strings.Cut(rest, `\`)
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders), err
}

// enter returns a folder within the place. A layer's own folder is always a group, since a slash comes before "vars".
func (p place) enter(folder string, isLayer bool) (place, error) {
	if p.group == nil {
		return p, nil
	}
	names, err := p.group.Names()
	prefix := p.prefix + folder + `\`
	switch {
	case err != nil:
		return place{}, err
	case !isLayer && slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) }):
		return place{p.group, prefix}, nil
	case !slices.Contains(names, p.prefix+folder):
		return place{}, nil
	}
	group, err := p.group.Find(p.prefix + folder)
	return place{group: group}, err
}

// ofClass picks the folders of a class's layers, in the model's order. They are named after the class
// and not the layer: dense, dense_1, dense_2 and so on, or in Keras 2.13 and 2.14 with gaps in the numbers.
func ofClass(folders []string, class string) []string {
	number := map[string]int{}
	folders = slices.DeleteFunc(folders, func(folder string) bool {
		name := folder
		if i := strings.LastIndex(folder, "_"); i >= 0 {
			if n, err := strconv.Atoi(folder[i+1:]); err == nil {
				name, number[folder] = folder[:i], n
			}
		}
		return !strings.EqualFold(strings.ReplaceAll(name, "_", ""), class)
	})
	slices.SortFunc(folders, func(a, b string) int { return cmp.Compare(number[a], number[b]) })
	return folders
}
