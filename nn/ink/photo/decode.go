package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // likewise
	"io"

	"github.com/bep/imagemeta"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
)

// MaxFileSize is room for the largest picture, uncompressed.
const MaxFileSize = 9 * ink.MaxPixels

// ErrFormat refuses a file that is no picture, or one in another format.
var ErrFormat = fault.New("not-png-or-jpeg", "this is not a PNG or a JPEG")

// File is a decoded picture file.
type File struct {
	Image       image.Image // as it is stored
	Orientation int         // EXIF's, or 0
}

// Decode reads a PNG or JPEG file, or one in any other format that the program has registered with package image.
func Decode(r io.Reader) (File, error) {
	file, err := io.ReadAll(io.LimitReader(r, MaxFileSize))
	if err != nil {
		return File{}, err
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if errors.Is(err, image.ErrFormat) {
		return File{}, ErrFormat
	}
	var decoded image.Image
	if err == nil {
		if err := ink.CheckSize(config.Width, config.Height); err != nil {
			return File{}, err
		}
		decoded, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil {
		return File{}, fault.New("picture-damaged", "the picture is damaged or cut short (%w)", err)
	}
	return File{decoded, orientation(file, format)}, nil
}

// Upright returns the picture, turned as its orientation says.
func (f File) Upright() (*ink.Picture, error) {
	picture, err := Picture(f.Image)
	if err == nil {
		picture.Orient(f.Orientation)
	}
	return picture, err
}

// orientation returns a picture's EXIF orientation, or 0. Like a browser, it
// ignores damaged metadata.
func orientation(file []byte, format string) (value int) {
	container := map[string]imagemeta.ImageFormat{"png": imagemeta.PNG, "tiff": imagemeta.TIFF, "webp": imagemeta.WebP}[format]
	if format == "jpeg" {
		// Its EXIF data is laid out as a TIFF file. Going straight there passes any padding between segments.
		_, file, _ = bytes.Cut(file, []byte("Exif\x00\x00"))
		container = imagemeta.TIFF
	}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), Sources: imagemeta.EXIF, ImageFormat: container,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			_, _ = fmt.Sscan(fmt.Sprint(tag.Value), &value)
			return imagemeta.ErrStopWalking
		},
	})
	return value
}
