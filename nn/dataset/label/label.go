// Package label turns the labels that files spell out into classes. The classes are those
// that are present: first numbers, by value, and then text, in the order of its characters.
package label

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
)

// List collects the label of one picture after another. The zero value is empty.
type List struct {
	names  []string // in the order that they were met
	index  map[string]uint16
	labels []uint16 // indices in names
}

// Add appends a label.
func (l *List) Add(text string) error {
	name := Name(text)
	if _, ok := l.index[name]; !ok {
		if err := class.CheckName(name); err != nil {
			return err
		}
		if len(l.names) == class.Most {
			return fault.New("too-many-classes", "there are more than %d classes", class.Most)
		}
		if l.index == nil {
			l.index = map[string]uint16{}
		}
		l.index[name], l.names = uint16(len(l.names)), append(l.names, name)
	}
	l.labels = append(l.labels, l.index[name])
	return nil
}

// Len returns how many labels have been added.
func (l *List) Len() int { return len(l.labels) }

// Set returns the pictures that have these labels.
func (l *List) Set(pixels []byte) (dataset.Set, error) {
	if l.Len() == 0 {
		return dataset.Set{}, nil
	}
	met, err := class.New(l.names...)
	if err != nil {
		return dataset.Set{}, err
	}
	sorted, err := l.classes()
	if err != nil {
		return dataset.Set{}, err
	}
	return dataset.Set{Pixels: pixels, Labels: l.labels, Classes: met}.As(sorted)
}

func (l *List) classes() (class.Names, error) {
	return class.New(slices.SortedFunc(slices.Values(l.names), compare)...)
}

// Union returns all the classes of some sets, of which one at least must have pictures.
func Union(sets ...dataset.Set) (class.Names, error) {
	var all List
	for _, set := range sets {
		if set.Len() == 0 {
			continue
		}
		for _, name := range set.Classes.List() {
			if err := all.Add(name); err != nil {
				return class.Names{}, err
			}
		}
	}
	return all.classes()
}

// Name returns the name of a label's class. A number has one spelling, so 7, 7.0 and 07 are all "7".
// So has a letter, whether it is full-width, or has its accent stored apart as on macOS.
func Name(text string) string {
	if !utf8.ValidString(text) {
		return text // for Add to refuse
	}
	text = norm.NFC.String(strings.Map(narrow, strings.TrimSpace(text)))
	if v, ok := Number(text); ok {
		return strconv.FormatFloat(v+0, 'f', -1, 64) // adding 0 turns -0 into 0
	}
	return text
}

// narrow returns the ASCII letter or digit of which r is the full-width form, or else r.
func narrow(r rune) rune {
	if r >= '０' && r <= 'ｚ' && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
		return r - '０' + '0'
	}
	return r
}

// Number returns the value of a label that is a decimal number. Codes such as 1e3 and 0x1f
// are text, and so is a number so long that a float could not tell it from the next.
func Number(text string) (value float64, ok bool) {
	const longest = 1e15
	if strings.Trim(text, "0123456789+-.eE") != "" || strings.ContainsAny(text, "_xX") {
		return 0, false
	}
	if strings.ContainsAny(text, "eE") && !strings.ContainsAny(text, ".+") {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && -longest < value && value < longest
}

func compare(a, b string) int {
	x, aIsNumber := Number(a)
	y, bIsNumber := Number(b)
	switch {
	case aIsNumber && bIsNumber:
		return cmp.Compare(x, y)
	case aIsNumber:
		return -1
	case bIsNumber:
		return 1
	}
	return cmp.Compare(a, b)
}
