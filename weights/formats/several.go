package formats

import (
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// modelPatterns match the names of models, in ranks. A JSON file may be anything, so it
// counts only if no name has a better rank.
var modelPatterns = [][]string{
	{"*.safetensors", "*.onnx", "*.h5", "*.hdf5", "*.keras", "*.pt", "*.pth", "*.ckpt", "*.pth.tar", "*model.json"},
	{"*.pkl", "pytorch_model.bin"},
	{"*.json"},
}

// Main returns which of several files is the model. The others may be files that it names.
// A single file is the model, whatever it is called.
func Main(names []string) (index int, err error) {
	if len(names) == 1 {
		return 0, nil
	}
	for _, patterns := range modelPatterns {
		models := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !matchesAny(patterns, name) })
		if len(models) == 1 {
			return slices.Index(names, models[0]), nil
		}
		if len(models) > 1 {
			return 0, fault.New("several-models", "there are several models, so choose one: %s", listNames(models))
		}
	}
	return 0, fault.New("no-model-among", "none of these files is named like a model: %s", listNames(names))
}

// matchesAny ignores folders and letter case. No hidden file matches: macOS leaves "._model.h5" beside a model.
func matchesAny(patterns []string, name string) bool {
	name = strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/")))
	return !strings.HasPrefix(name, ".") && slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, name) // the patterns are well formed
		return matched
	})
}

func listNames(names []string) string {
	const most = 8
	switch {
	case len(names) == 0:
		return "–"
	case len(names) > most:
		return strings.Join(names[:most], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}

// confine lets a model reach only the files in its own folder, and only so many bytes of them in all.
// It reads each file once.
func confine(beside weights.Beside, room int) weights.Beside {
	if beside == nil {
		return nil
	}
	files := map[string][]byte{}
	return func(name string) ([]byte, error) {
		name = strings.TrimPrefix(name, "./") // as TF.js writes it
		if name == "" || name == "." || name == ".." || strings.ContainsAny(name, "/\\:\x00") {
			return nil, fault.New("not-beside", "the model names the file %.80q, but may use only files beside it", name)
		}
		if file, present := files[name]; present {
			return file, nil
		}
		file, err := beside(name)
		if err != nil {
			return nil, err
		}
		if room -= len(file); room < 0 {
			return nil, weights.ErrTooLarge
		}
		files[name] = file
		return file, nil
	}
}
