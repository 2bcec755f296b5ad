package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // likewise
	"io"

	"github.com/bep/imagemeta"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/photo"
)

// decodePicture reads a PNG or JPEG file, and turns it upright.
func decodePicture(file []byte) (*ink.Picture, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("this is not a PNG, a JPEG or a stroke file")
	}
	var decoded image.Image
	if err == nil {
		if err := ink.CheckSize(config.Width, config.Height); err != nil {
			return nil, err
		}
		decoded, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged or cut short (%w)", err)
	}
	picture, err := photo.Picture(decoded)
	if err == nil {
		picture.Orient(orientation(bytes.NewReader(file), format))
	}
	return picture, err
}

// orientation returns a picture's EXIF orientation, or 0. Like a browser, it
// ignores damaged metadata.
func orientation(file io.ReadSeeker, format string) (value int) {
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: file, Sources: imagemeta.EXIF, ImageFormat: map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG}[format],
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			_, _ = fmt.Sscan(fmt.Sprint(tag.Value), &value)
			return imagemeta.ErrStopWalking
		},
	})
	return value
}
