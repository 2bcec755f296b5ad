package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/web/pad/size"
)

// longLine has 12 characters.
const longLine = "3.25+60×487="

func repeated(line string, times int) string {
	return strings.TrimSuffix(strings.Repeat(line+"\n", times), "\n")
}

// reading times pictures and drawings, from a file to its text. The command's time includes its start.
func (b *bench) reading() {
	b.table("Reading, ms", "API", "command")
	b.row("12-megapixel photo/4 digits", func() []string { return b.read("photo.jpg", photo, "2027") })
	b.row("12-megapixel photo/200 digits", func() []string {
		return b.read("photo.jpg", photo, repeated("31415926535897932384", 10))
	})
	for _, lines := range []int{1, 4, 16} {
		b.row(fmt.Sprintf("lines of 12/%d, drawn", lines), func() []string {
			return b.read("drawing.jsonl", drawing, repeated(longLine, lines))
		})
		b.row(fmt.Sprintf("lines of 12/%d, in a picture", lines), func() []string {
			return b.read("photo.jpg", page, repeated(longLine, lines))
		})
	}
}

// read has the API and the command read a file that shows some text.
func (b *bench) read(name string, write func(text string) []byte, text string) []string {
	path := filepath.Join(b.scratch, name)
	check(os.WriteFile(path, write(text), 0o644))

	api := result[struct {
		Text         string
		Milliseconds float64
	}](b, "mnist", "read", "/files/"+name)
	checkRead(api.Text, text)

	start := time.Now()
	out := must(exec.Command("bin/inkling", "read", "--json", path).Output())
	took := time.Since(start)
	var command ink.Reading
	check(json.Unmarshal(out, &command))
	checkRead(command.Text, text)
	return []string{rounded(api.Milliseconds), rounded(1000 * took.Seconds())}
}

// checkRead panics unless every line was found, and nine in ten characters. Otherwise the time would mean nothing.
func checkRead(got, want string) {
	gotLines, right := strings.Split(strings.ReplaceAll(got, " ", ""), "\n"), 0
	for i, wanted := range strings.Split(want, "\n") {
		for _, character := range wanted {
			if i < len(gotLines) && strings.ContainsRune(gotLines[i], character) {
				gotLines[i] = strings.Replace(gotLines[i], string(character), "", 1)
				right++
			}
		}
	}
	if characters := len([]rune(want)) - strings.Count(want, "\n"); 10*right < 9*characters {
		panic(fmt.Sprintf("%q is misread as %q", want, got))
	}
}

func photo(text string) []byte { return asJPEG(browser.Photograph(text, 4000, 3000)) }

// page is a picture whose height grows with the number of lines, each of which is a photograph of its own.
func page(text string) []byte {
	const width, height, lineHeight = 900, 600, 120
	lines := strings.Split(text, "\n")
	picture := image.NewRGBA(image.Rect(0, 0, width, lineHeight*len(lines)))
	for i, line := range lines {
		strip := image.Rect(0, i*lineHeight, width, (i+1)*lineHeight)
		draw.Draw(picture, strip, browser.Photograph(line, width, height), image.Pt(0, (height-lineHeight)/2), draw.Src)
	}
	return asJPEG(picture)
}

func asJPEG(picture image.Image) []byte {
	var file bytes.Buffer
	check(jpeg.Encode(&file, picture, &jpeg.Options{Quality: 90}))
	return file.Bytes()
}

// drawing is a stroke file, in the pad's units.
func drawing(text string) []byte {
	strokes := browser.Handwriting(text)
	for _, stroke := range strokes {
		for i, p := range stroke {
			stroke[i] = [2]float64{size.Width * p[0], size.Height * p[1]}
		}
	}
	return must(json.Marshal(map[string]any{"strokes": strokes}))
}
