package photo_test

import (
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"math"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/ink/photo"
	"github.com/inkling-nn/inkling/weights"
)

func TestEveryTypeOfImageIsRead(t *testing.T) {
	network, err := weights.Load(weights.Reader)
	if err != nil {
		t.Fatal(err)
	}
	bounds := image.Rect(-30, 500, 170, 660)
	faint := color.NRGBA{255, 255, 255, 170} // which looks like its ink if its alpha is misread
	for name, c := range map[string]struct {
		img        draw.Image
		paper, ink color.Color
	}{
		"gray16":      {image.NewGray16(bounds), color.White, color.Black},
		"cmyk":        {image.NewCMYK(bounds), color.White, color.Black},
		"paletted":    {image.NewPaletted(bounds, palette.WebSafe), color.Black, color.White},
		"rgba":        {image.NewRGBA(bounds), color.White, color.Black},
		"nrgba64":     {image.NewNRGBA64(bounds), color.Transparent, color.Black},
		"alpha":       {image.NewAlpha(bounds), color.Transparent, color.Opaque},
		"translucent": {image.NewRGBA(bounds), faint, color.Gray{170}},
	} {
		draw.Draw(c.img, bounds, image.NewUniform(c.paper), image.Point{}, draw.Src)
		for i := range 80 {
			for _, at := range []image.Point{{40 + i*5/8, 540}, {90 - i/3, 540 + i}} {
				draw.Draw(c.img, image.Rect(0, 0, 7, 7).Add(at), image.NewUniform(c.ink), image.Point{}, draw.Src)
			}
		}
		reading, err := photo.Read(network, c.img)
		if err != nil || reading.Text != "7" {
			t.Errorf("%s: read %q, with error %v", name, reading.Text, err)
		} else if box := reading.Digits[0].Box; math.Abs(box[0]-40) > 2 || math.Abs(box[1]-540) > 2 {
			t.Errorf("%s: the box is %v", name, box)
		}
	}
}

func TestWhatCannotBeReadIsRefused(t *testing.T) {
	reader, err := weights.Load(weights.Reader)
	if err != nil {
		t.Fatal(err)
	}
	for name, img := range map[string]image.Image{"empty": &image.Gray{}, "endless": image.White} {
		if _, err := photo.Read(reader, img); err == nil {
			t.Errorf("an %s image was read", name)
		}
	}
	other, err := nn.New(nn.Architecture{Input: nn.Vector(3), Layers: nn.Layers{{Kind: nn.Dense, Units: 1}}, Loss: nn.Squared})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := photo.Read(other, image.NewGray(image.Rect(0, 0, 9, 9))); err == nil {
		t.Error("a network of three inputs read a picture")
	}
}
