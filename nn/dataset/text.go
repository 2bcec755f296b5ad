package dataset

import (
	"bufio"
	"bytes"

	"github.com/inkling-nn/inkling/nn/fault"
)

// TooMany refuses data that has more than limit pictures.
func TooMany(limit int) error {
	return fault.New("too-many-images", "there are more than %d images", limit)
}

// ScanLines is [bufio.ScanLines] for text whose lines may also end in a lone
// carriage return, as Excel's "CSV (Macintosh)" does.
func ScanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = bufio.ScanLines(data, atEOF)
	searched := line
	if advance == 0 {
		searched = data[:max(len(data)-1, 0)] // a return at the very end may have a line feed to come
	}
	if i := bytes.IndexByte(searched, '\r'); i >= 0 {
		return i + 1, data[:i], nil
	}
	return advance, line, err
}
