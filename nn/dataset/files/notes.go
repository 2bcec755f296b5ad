package files

import (
	"cmp"
	"strings"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/fault"
)

// noteJoined tells of files that were found in a folder and make up one part, since they may be separate data sets.
func (r *reader) noteJoined() {
	for _, part := range []dataset.Part{dataset.Train, dataset.Test} {
		var names []string
		for _, b := range r.batches {
			if b.found && b.class == "" && cmp.Or(b.part, dataset.Train) == part {
				names = append(names, b.Name)
			}
		}
		if len(names) > 1 {
			r.notes = append(r.notes, fault.New("files-joined",
				"files that were joined into one set of images: %d, such as %s and %s", len(names), names[0], names[1]))
		}
	}
}

// classNotes tells of the classes that one part lacks, and of those that may be slips of the keyboard.
func classNotes(data Data) (notes []error) {
	train, test := data.Loaded[dataset.Train], data.Loaded[dataset.Test]
	if names := lacking(train); names != "" {
		notes = append(notes, fault.New("class-only-tested",
			"only the test images have these classes, so a network cannot learn them: %s", names))
	}
	if names := lacking(test); names != "" && !data.Whole {
		notes = append(notes, fault.New("class-untested",
			"no test image has these classes, so the accuracy says nothing of them: %s", names))
	} else if names != "" && test.Classes != class.Digits {
		notes = append(notes, fault.New("class-not-set-aside",
			"these classes have too few images for any to be set aside for testing: %s", names))
	}
	if a, b, found := alike(train.Classes.List()); found {
		notes = append(notes, fault.New("classes-alike", "%q and %q are separate classes, though they are spelled alike", a, b))
	}
	if name, found := wordAmongNumbers(train.Classes.List()); found {
		notes = append(notes, fault.New("word-among-numbers", "the label %q is a class of its own, though most are numbers", name))
	}
	return notes
}

// lacking lists the classes of which a set has no picture.
func lacking(set dataset.Set) string {
	var absent []string
	all := set.Classes.List()
	for label, size := range sizes(set) {
		if size == 0 {
			absent = append(absent, all[label])
		}
	}
	names, err := class.New(absent...)
	if err != nil { // there are none
		return ""
	}
	return names.String()
}

// isWord is false for numbers and for single letters or signs, which are often meant to be mixed and alike.
func isWord(name string) bool {
	_, isNumber := label.Number(name)
	return !isNumber && len([]rune(name)) > 1
}

// alike finds two words that differ only in their case or punctuation.
func alike(names []string) (a, b string, found bool) {
	seen := map[string]string{}
	for _, name := range names {
		bare := strings.Join(folder.Words(name), "")
		if !isWord(name) || bare == "" {
			continue
		}
		if other, ok := seen[bare]; ok {
			return other, name, true
		}
		seen[bare] = name
	}
	return "", "", false
}

func wordAmongNumbers(names []string) (word string, found bool) {
	numbers := 0
	for _, name := range names {
		if _, ok := label.Number(name); ok {
			numbers++
		} else if isWord(name) {
			word = name
		}
	}
	return word, word != "" && 3*numbers > 2*len(names)
}
