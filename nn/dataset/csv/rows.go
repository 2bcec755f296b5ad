package csv

import (
	"bytes"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// scanRows is [dataset.ScanLines], except that a row goes on past a line end within a quoted cell.
// A quote that is never closed, as in a title, is only a character.
func scanRows(data []byte, atEOF bool) (advance int, row []byte, err error) {
	advance, row, err = dataset.ScanLines(data, atEOF)
	if advance == 0 || !endsInQuotes(row, false) {
		return advance, row, err
	}
	for end := advance; ; {
		more, line, _ := dataset.ScanLines(data[end:], atEOF) // it never fails
		switch {
		case more == 0 && (atEOF || len(data) >= maxLine):
			return advance, row, nil
		case more == 0:
			return 0, nil, nil // ask for more text
		case !endsInQuotes(line, true):
			return end + more, data[:end+len(line)], nil
		}
		end += more
	}
}

// endsInQuotes reports whether a line ends within a quoted cell, given whether it begins within one.
// A quote opens a cell only at its start, so 5" is plain text. Within a cell, two quotes stand for one.
func endsInQuotes(line []byte, quoted bool) bool {
	for at := 0; ; at++ {
		next := bytes.IndexByte(line[at:], '"')
		if next < 0 {
			return quoted
		}
		at += next
		switch {
		case !quoted:
			before := bytes.TrimRight(line[:at], " ")
			quoted = len(before) == 0 || strings.IndexByte(",;|\t", before[len(before)-1]) >= 0
		case bytes.HasPrefix(line[at:], []byte(`""`)):
			at++
		default:
			quoted = false
		}
	}
}
