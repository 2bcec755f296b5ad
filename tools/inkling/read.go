package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	_ "image/gif" // for photo.Decode
	"io"
	"net/http"
	"os"
	"strings"

	_ "golang.org/x/image/bmp"  // for photo.Decode
	_ "golang.org/x/image/tiff" // likewise
	_ "golang.org/x/image/webp" // likewise

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/photo"
	"github.com/inkling-nn/inkling/web/protocol"
)

// reader reads files. A bad file or line does not stop it from reading the rest.
type reader struct {
	*console
	network  *nn.Network
	asJSON   bool
	problems []error
}

func defineRead(c *console, flags *flag.FlagSet) func([]string) error {
	name, hints := modelFlags(flags)
	asJSON := jsonFlag(flags)
	return func(paths []string) error {
		if len(paths) == 0 {
			return errors.New("read needs at least one file")
		}
		network, err := c.openModel(*name, hints)
		if err != nil {
			return err
		}
		r := &reader{console: c, network: network.Folded(), asJSON: *asJSON}
		for _, path := range paths {
			r.keep(path, r.readFile(path))
		}
		return r.summary()
	}
}

func (r *reader) readFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return errors.Unwrap(err) // without the path, which keep adds
	}
	defer file.Close()
	input := bufio.NewReader(file)
	if start, _ := input.Peek(512); len(start) > 0 && !strings.HasPrefix(http.DetectContentType(start), "text/") {
		return r.readPicture(path, input)
	}
	empty := true
	for sample, err := range ink.ReadSamples(input) {
		if empty = false; err == nil {
			err = r.readSample(path, sample)
		}
		r.keep(path, err)
	}
	if empty {
		return errors.New("the file is empty")
	}
	return nil
}

func (r *reader) readPicture(path string, input io.Reader) error {
	file, err := photo.Decode(input)
	if errors.Is(err, photo.ErrFormat) {
		return errors.New("this is not a picture (PNG, JPEG, WebP, BMP, GIF or TIFF) or a stroke file")
	} else if err != nil {
		return err
	}
	picture, err := file.Upright()
	if err != nil {
		return err
	}
	reading, err := picture.Read(r.network)
	if err != nil {
		return err
	}
	return r.print(path, reading)
}

func (r *reader) readSample(path string, sample ink.Sample) error {
	reading, err := ink.Drawing{Strokes: sample.Strokes}.Read(r.network)
	if err != nil {
		return fmt.Errorf("line %d: %w", sample.Line, err)
	}
	return r.print(fmt.Sprintf("%s:%d", path, sample.Line), reading)
}

func (r *reader) print(name string, reading ink.Reading) error {
	if r.asJSON {
		return r.printJSON(struct {
			Name string `json:"name"`
			protocol.Reading
		}{name, protocol.NewReading(reading)})
	}
	_, err := fmt.Fprintln(r.out, plainLine(name, reading))
	return err
}

// plainLine writes a reading as one line of cells, with tabs between them.
func plainLine(name string, reading ink.Reading) string {
	line := name + "\t" + strings.ReplaceAll(reading.Text, "\n", " | ")
	if !reading.Sure() {
		line += "\tnot sure"
	}
	return line
}

// keep records a problem for the summary.
func (r *reader) keep(path string, err error) {
	if err != nil {
		r.problems = append(r.problems, fmt.Errorf("%s: %w", path, err))
	}
}

// summary returns the first few problems as one error.
func (r *reader) summary() error {
	const shown = 3
	if more := len(r.problems) - shown; more > 0 {
		r.problems = append(r.problems[:shown], fmt.Errorf("and %d more", more))
	}
	return errors.Join(r.problems...)
}
