package main

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/inkling-nn/inkling/nn/ink/photo"
)

func TestMorePictureFormatsAreDecoded(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 1, 1))
	for name, encode := range map[string]func(io.Writer) error{
		"BMP":  func(w io.Writer) error { return bmp.Encode(w, picture) },
		"GIF":  func(w io.Writer) error { return gif.Encode(w, picture, nil) },
		"TIFF": func(w io.Writer) error { return tiff.Encode(w, picture, nil) },
		"WebP": func(w io.Writer) error {
			const onePixel = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
			_, err := io.Copy(w, strings.NewReader(onePixel))
			return err
		},
	} {
		var file bytes.Buffer
		if err := encode(&file); err != nil {
			t.Fatal(err)
		}
		if got, err := photo.Decode(&file); err != nil || got.Image.Bounds() != picture.Rect {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
