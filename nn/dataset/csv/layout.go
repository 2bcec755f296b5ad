package csv

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// layout says which columns hold a picture.
type layout struct {
	columns []int // the 785 that do: the pixels in order, with the label before or after them
	named   bool  // the header has named the label, and it comes first
	width   int   // of the whole table
	needed  int   // cells that a row must have

	acrossFirst bool // the header names a pixel by its column and then its row
}

// The two ends of a layout's columns. One is the label, and the other a corner pixel.
const first, last = 0, 1

// end returns the column at one end.
func (l *layout) end(which int) int { return l.columns[which*digit.Pixels] }

var (
	labelNames = []string{"label", "labels", "class", "target", "digit", "y"}
	indexNames = []string{"", "id", "index", "row", "imageid"}
)

// isHeader knows a header by its words, or by its numbering of the columns.
func isHeader(numbers []float32) bool {
	signs := 0
	for i, v := range numbers {
		if v == word || i > 0 && v >= 0 && v == numbers[i-1]+1 {
			signs++
		}
	}
	return signs > len(numbers)*3/4
}

// plainLayout is that of a table without a header, which may have empty columns around it.
func plainLayout(cells []string) (*layout, error) {
	first, end := slices.IndexFunc(cells, func(cell string) bool { return cell != "" }), len(cells)
	for cells[end-1] == "" {
		end--
	}
	if end-first == digit.Pixels && first > 0 { // it is the label that is empty
		first--
	}
	var columns []int
	for i := first; i < end; i++ {
		columns = append(columns, i)
	}
	return newLayout(columns, false, end)
}

// namedLayout takes a column with a number in its name for a pixel, in the order of those numbers.
func namedLayout(names []string) (*layout, error) {
	var labels, numbered, others []int
	numbers := make([][]int, len(names))
	for i, name := range names {
		name = strings.ToLower(strings.Trim(name, "#' "))
		for _, digits := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsDigit(r) }) {
			n, _ := strconv.Atoi(digits) // one that is too long sorts last
			numbers[i] = append(numbers[i], n)
		}
		switch {
		case slices.Contains(labelNames, name):
			labels = append(labels, i)
		case slices.Contains(indexNames, name) || strings.HasPrefix(name, "unnamed"):
		case numbers[i] != nil:
			numbered = append(numbered, i)
		default:
			others = append(others, i)
		}
	}
	swapped := len(numbered) == digit.Pixels && acrossFirst(names, numbers, numbered)
	if swapped {
		for _, pair := range numbers {
			slices.Reverse(pair)
		}
	}
	if len(numbered) == digit.Pixels {
		slices.SortStableFunc(numbered, func(a, b int) int { return slices.Compare(numbers[a], numbers[b]) })
		if labels == nil {
			labels = others
		}
	} else {
		numbered = slices.Sorted(slices.Values(append(numbered, others...)))
	}
	if len(labels) > 1 {
		return nil, fault.New("two-label-columns",
			"both column %d and column %d could be the label; name just one of them \"label\"",
			labels[0]+1, labels[1]+1)
	}
	l, err := newLayout(append(labels, numbered...), labels != nil, len(names))
	if err == nil {
		l.acrossFirst = swapped
	}
	return l, err
}

// These match names such as x3y5 and col_3_row_5, and such as y5x3 and r5c3.
var (
	columnThenRow = regexp.MustCompile(`(?i)x\W*_?\d+.*y\W*_?\d|c(ol|olumn)?\W*_?\d+.*r(ow)?\W*_?\d`)
	rowThenColumn = regexp.MustCompile(`(?i)y\W*_?\d+.*x\W*_?\d|r(ow)?\W*_?\d+.*c(ol|olumn)?\W*_?\d`)
)

// acrossFirst reports whether each pixel's name has two numbers, of which the first is its column. If the names
// do not say which is which, the pixels are taken to be listed row by row, so the column changes first.
func acrossFirst(names []string, numbers [][]int, pixels []int) bool {
	if slices.ContainsFunc(pixels, func(i int) bool { return len(numbers[i]) != 2 }) {
		return false
	}
	a, b := pixels[0], pixels[1]
	if columnThenRow.MatchString(names[a]) {
		return true
	}
	return !rowThenColumn.MatchString(names[a]) && numbers[a][1] == numbers[b][1] && numbers[a][0]+1 == numbers[b][0]
}

// ErrNoLabels refuses a table that has only pixels.
var ErrNoLabels = fault.New("no-label-column",
	"there are 784 pixels but no label, so the images can be neither learned nor scored")

func newLayout(columns []int, named bool, width int) (*layout, error) {
	switch {
	case len(columns) == digit.Pixels && !named:
		return nil, ErrNoLabels
	case len(columns) != 1+digit.Pixels:
		return nil, fault.New("column-count", "there are %d columns, but there must be 785: a label and 28×28 pixels",
			len(columns))
	}
	return &layout{columns: columns, named: named, width: width, needed: slices.Max(columns) + 1}, nil
}
