package folder

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// Kind is what a file's name says that it holds.
type Kind int

// The kinds.
const (
	Other Kind = iota
	IDX
	Text // CSV or strokes
	NumPy
	Picture
	Zip
)

// KindOf returns the kind of a file, which may be gzipped.
func KindOf(name string) Kind {
	switch path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")) {
	case ".csv", ".tsv", ".jsonl":
		return Text
	case ".npy", ".npz":
		return NumPy
	case ".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".heic", ".avif":
		return Picture // those that cannot be decoded are to be refused, and not overlooked
	case ".zip":
		return Zip
	case ".txt", ".md", ".json", ".xml", ".yaml", ".py", ".ipynb":
		return Other
	}
	if strings.Contains(stem(name), "-images") || strings.Contains(stem(name), "-labels") {
		return IDX
	}
	return Other
}

// idxEnding matches the end of a name such as train-labels-idx1-ubyte. QMNIST has its labels in two such forms.
var idxEnding = regexp.MustCompile(`-idx\d-(ubyte|int)$`)

// stem is a name without what differs between copies of one file.
func stem(name string) string {
	name = strings.ReplaceAll(strings.TrimSuffix(strings.ToLower(path.Base(name)), ".gz"), ".", "-")
	return idxEnding.ReplaceAllString(name, "")
}

// Hidden reports whether a path leads to something that an operating system has left for itself.
func Hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(step string) bool {
		return strings.HasPrefix(step, ".") || step == "__macosx" || step == "thumbs.db" || step == "desktop.ini"
	})
}

// Words splits a name into its words, in lower case.
func Words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// validation is the test part where there is no other, and otherwise more to train on.
const validation dataset.Part = "validation"

// namedPart returns the part that a single name tells of, or "".
func namedPart(name string) (part dataset.Part) {
	for _, word := range Words(name) {
		switch {
		case strings.HasPrefix(word, "test") || strings.HasSuffix(word, "mnisttest") || word == "t10k":
			return dataset.Test
		case strings.HasPrefix(word, "train"):
			part = dataset.Train
		}
	}
	return part
}

// PartOf returns the part that the last step of a path to tell of one tells of, or "".
func PartOf(name string) dataset.Part {
	for _, step := range slices.Backward(strings.Split(name, "/")) {
		if part := namedPart(step); part != "" {
			return part
		}
	}
	return ""
}

// folderPart is namedPart for a folder, which may also be for validation.
func folderPart(name string) dataset.Part {
	for _, word := range Words(name) {
		if word == "val" || word == "valid" || word == "validation" {
			return validation
		}
	}
	return namedPart(name)
}
