package csv

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// sample has ink in a corner, a picture with none above 1, and one with none at all.
func sample() (s dataset.Set) {
	random := rand.New(rand.NewPCG(1, 1))
	for label := range 10 {
		var pixels [digit.Pixels]byte
		for i := 100; i < 700 && label < 8; i += 1 + random.IntN(6) {
			pixels[i] = byte(random.IntN(256))
		}
		s.Add(pixels[:], label)
	}
	s.Image(3)[783], s.Image(4)[0], s.Image(8)[300] = 7, 9, 1
	return s
}

// style is a way to write a table.
type style struct {
	separator, end string
	header         func(i int) string // names pixel i, or the label for -1
	pixel          func(v byte) string
	labelLast      bool
	edit           func(row int, cells []string) []string // the header is row -1
	before, after  string
}

func (s style) write(set dataset.Set) string {
	text := s.before
	line := func(row int, label string, pixel func(i int) string) {
		var cells []string
		for i := range digit.Pixels {
			cells = append(cells, pixel(i))
		}
		cells = slices.Insert(cells, map[bool]int{true: len(cells)}[s.labelLast], label)
		if s.edit != nil {
			cells = s.edit(row, cells)
		}
		text += strings.Join(cells, (s.separator + ",")[:max(len(s.separator), 1)]) + (s.end + "\n")[:max(len(s.end), 1)]
	}
	if s.header != nil {
		line(-1, s.header(-1), s.header)
	}
	for row, label := range set.Labels {
		line(row, set.Classes.Name(int(label)), func(i int) string {
			if s.pixel != nil {
				return s.pixel(set.Image(row)[i])
			}
			return fmt.Sprint(set.Image(row)[i])
		})
	}
	return text + s.after
}

func names(label, pixel string) func(int) string {
	return func(i int) string { return map[bool]string{true: label, false: fmt.Sprintf(pixel, i)}[i < 0] }
}

func unit(format, point string) func(byte) string {
	return func(v byte) string { return strings.Replace(fmt.Sprintf(format, float64(v)/255), ".", point, 1) }
}

func each(change func(string) string) func(int, []string) []string {
	return func(_ int, cells []string) []string {
		for i := range cells {
			cells[i] = change(cells[i])
		}
		return cells
	}
}

var kaggle = names("label", "pixel%d")

var styles = map[string]style{
	"plain":            {},
	"label last":       {labelLast: true, end: "\r\n"},
	"Kaggle":           {header: kaggle},
	"OpenML":           {header: names("Class", "PIXEL%d"), labelLast: true, edit: each(func(c string) string { return `"` + c + `"` })},
	"another language": {header: names("Ziffer", "Punkt %d"), separator: ";", end: "\r", pixel: unit("%.4f", ",")},
	"quoted commas":    {pixel: unit(`"%.4f"`, ",")},
	"NumPy":            {separator: " ", pixel: unit("%.18e", "."), header: names("#label", "p%d"), labelLast: true},
	"tabs and floats":  {separator: "\t", edit: each(func(c string) string { return c + ".0" })},
	"spaces":           {separator: ", ", header: kaggle},
	"titled":           {header: kaggle, before: "sep=,\nMy digits, 2027\n\nPage 1" + strings.Repeat(",", 784) + "\n", after: "\n" + strings.Repeat(",", 784) + "\n"},
	"margins":          {edit: func(_ int, cells []string) []string { return slices.Concat([]string{""}, cells, []string{"", ""}) }},
	"numbered columns": {header: func(i int) string { return fmt.Sprint(i + 1) }},
	"pandas with index": {header: names("target", "%d"), labelLast: true, edit: func(row int, cells []string) []string {
		return slices.Insert(cells, 0, map[bool]string{false: fmt.Sprint(1000 + row)}[row < 0])
	}},
	"columns out of order, and a note": {header: kaggle, edit: func(_ int, cells []string) []string {
		slices.Reverse(cells)
		return append(cells, "note")
	}},
}

func TestEveryStyleReadsTheSame(t *testing.T) {
	for name, s := range styles {
		if got, err := Read(strings.NewReader(s.write(sample())), 10); err != nil || !reflect.DeepEqual(got, sample()) {
			t.Errorf("%s: %d pictures that differ, or %v", name, got.Len(), err)
		}
	}
}

func TestTextLabels(t *testing.T) {
	want := sample()
	want.Classes, _ = class.Parse("-1, 7, 300, +, A, NaN, a, cat, label, 猫")
	for name, s := range styles {
		if name == "tabs and floats" {
			continue // it would add ".0" to each name
		}
		if got, err := Read(strings.NewReader(s.write(want)), 10); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %d pictures of %s that differ, or %v", name, got.Len(), got.Classes, err)
		}
	}
}

func TestRowNumbersAreNotLabels(t *testing.T) {
	set := sample()
	set.Add(set.Image(0), 0)
	text := style{edit: func(row int, cells []string) []string { return cell(row, 0, fmt.Sprint(row+1))(row, cells) }}.write(set)
	if _, err := Read(strings.NewReader(text), 20); err == nil || !strings.Contains(err.Error(), "only counts the rows") {
		t.Error(err)
	}
}

func cell(row, column int, text string) func(int, []string) []string {
	return func(r int, cells []string) []string {
		if r == row {
			cells[column] = text
		}
		return cells
	}
}

func faulty() map[string]string {
	whole := style{}.write(sample())
	return map[string]string{
		`row 4, column 9: "x" is not`:         style{header: kaggle, edit: cell(2, 8, "x")}.write(sample()),
		`row 1, column 9: "256" is not`:       style{edit: cell(0, 8, "256")}.write(sample()),
		`row 2, column 9: "-0.42" is not`:     style{edit: cell(1, 8, "-0.42")}.write(sample()),
		"row 1, column 1: the cell is empty":  style{edit: cell(0, 0, "")}.write(sample()),
		`row 3, column 1: "x" is not`:         style{labelLast: true, edit: cell(2, 0, "x")}.write(sample()),
		"row 3, column 1: the name of":        style{edit: cell(2, 0, strings.Repeat("x", 101))}.write(sample()),
		"row 6 is above 1 (column 9)":         style{pixel: unit("%.3f", "."), edit: cell(5, 8, "17")}.write(sample()),
		`row 3, column 1: the label is "NaN"`: style{edit: cell(2, 0, "NaN")}.write(sample()),
		"row 2 has 786 cells":                 style{edit: cell(1, 8, "1,2")}.write(sample()),
		"row 10 stops at column":              whole[:len(whole)-100],
		"either the first column or":          style{}.write(sample().Slice(0, 1)),
		"both column 1 and column 786":        style{header: kaggle, edit: cell(-1, 784, "pixel783,class")}.write(sample()),
		"784 pixels but no label":             style{edit: func(_ int, cells []string) []string { return cells[1:] }}.write(sample()),
		"there are 1025 columns":              strings.Repeat("1,", 1024) + "1",
		"no rows below the header":            style{header: kaggle}.write(dataset.Set{}),
		"the longest has 2 cells":             strings.Repeat("ImageId,Label\n", 200),
		"longer than 256 kB":                  strings.Repeat("0", 1<<19),
		"more than 10 images":                 whole + whole,
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, text := range faulty() {
		if _, err := Read(strings.NewReader(text), 10); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range styles {
		f.Add(s.write(sample().Slice(7, 9)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if set, err := Read(strings.NewReader(text), 10); err == nil && (set.CheckLabels() != nil || len(set.Pixels) != set.Len()*digit.Pixels) {
			t.Error("the set is not sound")
		}
	})
}
