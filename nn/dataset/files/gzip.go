package files

import (
	"bufio"
	"compress/gzip"
	"io"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Pictures shrink by about 8 times, and by 50 as long decimals. What has shrunk
// by more than maxRatio, and is not small, can only be meant to fill the memory.
const maxRatio, smallFile = 200, 16 << 20

const bufferSize = 1 << 16

// gunzipped unpacks a file if it is gzip, whatever its name.
func gunzipped(file io.Reader) (*bufio.Reader, error) {
	packed := &counter{Reader: file}
	r := bufio.NewReaderSize(packed, bufferSize)
	if start, _ := r.Peek(2); string(start) != "\x1f\x8b" {
		return r, packed.err
	}
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return nil, errGzip
	}
	return bufio.NewReaderSize(&guard{counter{Reader: unpacked}, packed}, bufferSize), nil
}

type counter struct {
	io.Reader
	bytes int
	err   error // other than the end of the file
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.bytes += n; err != io.EOF {
		c.err = err
	}
	return n, err
}

// guard watches how far a file has been unpacked.
type guard struct {
	unpacked counter
	packed   *counter
}

var (
	errGzip = fault.New("gzip-damaged", "the gzip file is cut short or damaged")
	errBomb = fault.New("gzip-bomb", "it unpacks to more than 200 times its size, which no real images do")
)

func (g *guard) Read(p []byte) (int, error) {
	if g.unpacked.bytes > max(smallFile, maxRatio*g.packed.bytes) {
		return 0, errBomb
	}
	n, err := g.unpacked.Read(p)
	if g.unpacked.err != nil && g.packed.err == nil {
		err = errGzip
	}
	return n, err
}
