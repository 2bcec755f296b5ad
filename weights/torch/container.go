package torch

import (
	"bytes"
	"encoding/binary"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights/archive"
	"github.com/inkling-nn/inkling/weights/torch/pickle"
)

// A file has a pickle, whose tensors are views of storages, and the storages' bytes. Since PyTorch 1.6
// it is a zip of NAME/data.pkl and NAME/data/KEY for each storage. The legacy format has five pickles in a
// row: a magic number, a version, notes on the machine, the value, and the storages' keys. The storages follow.

// store returns the bytes of the storage that has a key.
type store func(key string) ([]byte, error)

const legacyMagic = "\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19"

var errDamaged = fault.New("torch-damaged", "the PyTorch file is cut short or damaged")

// Is reports whether a file is a pickle, or a zip that has a data.pkl.
func Is(file []byte) bool {
	if isPickle(file) {
		return true
	}
	zip, err := archive.Open(file)
	return err == nil && pickleIn(zip) != ""
}

func isPickle(file []byte) bool {
	return len(file) > 1 && file[0] == 0x80 && file[1] >= 2 && file[1] <= 5
}

func pickleIn(zip *archive.Archive) string {
	for _, name := range zip.Names() {
		if path.Base(name) == "data.pkl" && strings.Count(name, "/") <= 1 {
			return name
		}
	}
	return ""
}

func open(file []byte) (root any, s store, err error) {
	start := file[:min(len(file), 256)]
	switch {
	case !isPickle(file):
		return openZip(file)
	case bytes.Contains(start[:min(len(start), 24)], []byte(legacyMagic)):
		return openLegacy(file)
	case bytes.Contains(start, []byte("sklearn.")) || bytes.Contains(start, []byte("joblib.")):
		return nil, nil, fault.New("sklearn-pickle",
			"this is a scikit-learn or joblib pickle: save an MLPClassifier as ONNX, with skl2onnx")
	case bytes.Contains(start, []byte("keras.")):
		return nil, nil, fault.New("keras-pickle", "this is a pickled Keras model: save it with model.save instead")
	}
	root, _, err = pickle.Read(file, mayCall) // as pickle.dump writes it, with the storages inside
	return root, func(string) ([]byte, error) { return nil, errDamaged }, err
}

func openZip(file []byte) (root any, s store, err error) {
	zip, err := archive.Open(file)
	if err != nil {
		return nil, nil, err
	}
	folder := path.Dir(pickleIn(zip))
	if slices.Contains(zip.Names(), path.Join(folder, "constants.pkl")) {
		return nil, nil, fault.New("torchscript",
			"this is TorchScript, which is a program: save the model's state_dict() instead, or export it as ONNX")
	}
	if order, _ := zip.Read(path.Join(folder, "byteorder")); string(order) == "big" { // older files do not say
		return nil, nil, fault.New("torch-big-endian", "the PyTorch file was saved with big-endian numbers")
	}
	data, err := zip.Read(pickleIn(zip))
	if err != nil {
		return nil, nil, err
	}
	root, _, err = pickle.Read(data, mayCall)
	unpacked := map[string][]byte{} // many tensors may share one storage
	return root, func(key string) (data []byte, err error) {
		name := path.Join(folder, "data", key)
		if unpacked[name] == nil {
			unpacked[name], err = zip.Read(name)
		}
		return unpacked[name], err
	}, err
}

func openLegacy(file []byte) (root any, s store, err error) {
	var values [5]any
	for i := range values {
		if values[i], file, err = pickle.Read(file, mayCall); err != nil {
			return nil, nil, err
		}
	}
	root = values[3]
	keys, ok := values[4].(*pickle.List)
	if !ok {
		return nil, nil, errDamaged
	}
	// Each storage is a count and then its numbers, whose size only the value's pickle tells.
	sizes, storages := numberSizes(root), map[string][]byte{}
	for _, item := range keys.Items {
		key, _ := item.(string)
		if len(key) > maxKey || len(file) < 8 {
			return nil, nil, errDamaged
		}
		count, size := binary.LittleEndian.Uint64(file), uint64(sizes[key])
		if file = file[8:]; size == 0 || count > uint64(len(file))/size {
			return nil, nil, errDamaged
		}
		storages[key], file = file[:count*size], file[count*size:]
	}
	return root, func(key string) ([]byte, error) { return storages[key], nil }, nil
}

// numberSizes returns the bytes in a number of each storage that a value mentions, by key.
func numberSizes(root any) map[string]int {
	sizes, seen := map[string]int{}, map[any]bool{}
	for stack := []any{root}; len(stack) > 0; {
		value := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if s, ok := asStorage(value); ok {
			sizes[s.key] = s.size
		}
		switch value.(type) {
		case *pickle.List, *pickle.Dict, *pickle.Object:
			if !seen[value] {
				seen[value], stack = true, append(stack, pickle.Contents(value)...)
			}
		}
	}
	return sizes
}
