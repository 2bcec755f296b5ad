// Package csv reads pictures from a table with a row for each: a label and 784
// pixels, as Kaggle, OpenML, Colab and spreadsheets save MNIST.
package csv

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

const (
	maxLine   = 1 << 18 // bytes
	maxTitles = 100     // lines with text in them, above the table
)

// reader is what has been learned of a file so far.
type reader struct {
	row       int // as a spreadsheet numbers it
	titles    int
	widest    int // the most cells in any of those
	separator byte
	header    []byte
	layout    *layout   // nil until the table begins
	numbers   []float32 // of the latest line
	split     []string  // its cells, if it had to be split
	pictures
}

// Read reads up to limit pictures from UTF-8 text.
func Read(text io.Reader, limit int) (dataset.Set, error) { return new(reader).read(text, limit) }

// ReadWithNotes is Read that also returns what the user should be told of how the table was understood.
func ReadWithNotes(text io.Reader, limit int) (set dataset.Set, notes []error, err error) {
	r := &reader{}
	if set, err = r.read(text, limit); err == nil && r.layout.acrossFirst {
		notes = append(notes, fault.New("header-across-first",
			"the first number in each pixel's name was taken for its column, and the second for its row"))
	}
	return set, notes, err
}

func (r *reader) read(text io.Reader, limit int) (dataset.Set, error) {
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, maxLine), maxLine)
	lines.Split(scanRows)
	for lines.Scan() {
		r.row++
		if err := r.take(lines.Bytes()); err != nil {
			if lines.Err() != nil { // the line was cut by a failure to read
				break
			}
			return dataset.Set{}, err
		}
		if len(r.ends) > limit {
			return dataset.Set{}, dataset.TooMany(limit)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return dataset.Set{}, fault.New("row-too-long", "row %d is longer than 256 kB, which is no row of pixels",
			r.row+1)
	case err != nil:
		return dataset.Set{}, err
	case r.layout == nil:
		return dataset.Set{}, r.noTable()
	case len(r.ends) == 0:
		return dataset.Set{}, fault.New("no-rows", "there are no rows below the header")
	}
	return r.finish(r.layout)
}

// NoTableError refuses text whose rows are all far too short for pictures.
type NoTableError struct{ error }

// Describe implements [fault.Describer].
func (e NoTableError) Describe() fault.Message { return fault.Describe(e.error) }

func (r *reader) noTable() error {
	return NoTableError{fault.New("not-a-table",
		"this is not a table of images: a row needs a label and 784 pixels, but the longest has %d cells", r.widest)}
}

func (r *reader) take(line []byte) (err error) {
	if len(bytes.Trim(line, ",;|\t \"")) == 0 || bytes.Equal(line, r.header) {
		return nil
	}
	if r.layout == nil {
		isData, err := r.begin(line)
		if err != nil || !isData {
			return err
		}
	}
	r.parse(line)
	for i := r.layout.width; i < len(r.numbers); i++ {
		if r.numbers[i] != blank {
			return fault.New("row-width", "row %d has %d cells, but the table has %d columns",
				r.row, len(r.numbers), r.layout.width)
		}
	}
	if len(r.numbers) < r.layout.needed {
		return fault.New("row-cut-short",
			"row %d stops at column %d, but the table has %d columns; the file may be cut short",
			r.row, len(r.numbers), r.layout.width)
	}
	for i, column := range r.layout.columns {
		v := r.numbers[column]
		mayBeLabel := i == 0 || i == digit.Pixels && !r.layout.named
		if v == blank {
			return fault.New("empty-cell", "row %d, column %d: the cell is empty", r.row, column+1)
		}
		if !isPixel(v) && !mayBeLabel {
			return badPixel(r.row, column, r.cell(line, column))
		}
		r.values[i] = v
	}
	r.add(r.row, r.layout, [2]string{r.cell(line, r.layout.end(first)), r.cell(line, r.layout.end(last))})
	return nil
}

func isPixel(v float32) bool { return v >= 0 && v <= 255 }

func badPixel(row, column int, text string) error {
	return fault.New("bad-pixel", "row %d, column %d: %.20q is not a number from 0 to 255", row, column+1, text)
}

// begin looks at a line before the table is known to have begun. It is a title, the header or the first picture.
func (r *reader) begin(line []byte) (isData bool, err error) {
	r.separator = separator(line)
	cells := r.cells(line)
	filled := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
	if r.widest = max(r.widest, filled); filled < 50 {
		if r.titles++; r.titles > maxTitles {
			return false, r.noTable()
		}
		return false, nil
	}
	r.parse(line)
	if isHeader(r.numbers) {
		r.header = slices.Clone(line)
		r.layout, err = namedLayout(cells)
	} else {
		r.layout, err = plainLayout(cells)
	}
	if err != nil {
		return false, fault.New("in-row", "row %d: %w", r.row, err)
	}
	return r.header == nil, nil
}

// separator prefers the others to a comma, which may be a decimal one.
func separator(line []byte) byte {
	for _, s := range []byte("\t;|,") {
		if bytes.Count(line, []byte{s}) >= 50 {
			return s
		}
	}
	if bytes.Count(line, []byte(" ")) >= 700 {
		return ' '
	}
	return ','
}

// cells splits any line.
func (r *reader) cells(line []byte) []string {
	if r.separator == ' ' {
		return strings.Fields(string(line))
	}
	parser := csv.NewReader(bytes.NewReader(line))
	parser.Comma, parser.LazyQuotes, parser.TrimLeadingSpace = rune(r.separator), true, r.separator != '\t'
	cells, _ := parser.Read() // with lazy quotes, every line is a record
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// What a cell that is not a number is parsed as.
const blank, word = -math.MaxFloat32, -math.MaxFloat32 / 2

// parse sets r.numbers. Nearly every cell of nearly every file is a few digits,
// and reading those directly is many times faster than splitting the line first.
func (r *reader) parse(line []byte) {
	numbers := r.numbers[:0]
	r.split = nil
	if r.separator == ' ' || bytes.IndexByte(line, '"') >= 0 {
		r.split = r.cells(line)
		for _, cell := range r.split {
			numbers = append(numbers, number(cell))
		}
		r.numbers = numbers
		return
	}
	for start := 0; start <= len(line); {
		end, v := start, 0
		for ; end < len(line) && line[end]-'0' <= 9; end++ {
			v = 10*v + int(line[end]-'0')
		}
		if uint(end-start-1) < 3 && (end == len(line) || line[end] == r.separator) {
			numbers = append(numbers, float32(v))
		} else {
			for end < len(line) && line[end] != r.separator {
				end++
			}
			numbers = append(numbers, number(string(line[start:end])))
		}
		start = end + 1
	}
	r.numbers = numbers
}

// cell returns the text in one column of the line that was last parsed.
func (r *reader) cell(line []byte, column int) string {
	if r.split != nil {
		return strings.Clone(r.split[column]) // so that the rest of the line can be freed
	}
	if column == len(r.numbers)-1 {
		line = line[bytes.LastIndexByte(line, r.separator)+1:]
	} else {
		for range column {
			line = line[bytes.IndexByte(line, r.separator)+1:]
		}
		line = line[:bytes.IndexByte(line, r.separator)]
	}
	return string(bytes.TrimSpace(line))
}

func number(cell string) float32 {
	switch cell = strings.TrimSpace(cell); cell {
	case "":
		return blank
	case "0.0":
		return 0
	}
	v, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 32)
	if err != nil || v != v {
		return word
	}
	return float32(v)
}
