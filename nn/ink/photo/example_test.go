package photo_test

import (
	"fmt"
	"image"
	"image/draw"
	"log"

	"github.com/inkling-nn/inkling/nn/ink/photo"
	"github.com/inkling-nn/inkling/weights"
)

// A shipped network reads a picture. This one is drawn here; one from [image.Decode] is read the same way.
func ExampleRead() {
	picture := image.NewGray(image.Rect(0, 0, 240, 160))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	dot := func(x, y int) { draw.Draw(picture, image.Rect(x, y, x+7, y+7), image.Black, image.Point{}, draw.Src) }
	for i := range 80 {
		dot(50+i*5/8, 40)  // the top of a 7
		dot(100-i/3, 40+i) // its stem
		dot(160, 40+i)     // a 1
	}

	network, err := weights.Load(weights.Reader)
	if err != nil {
		log.Fatal(err)
	}
	reading, err := photo.Read(network, picture)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reading.Text, reading.Sure())
	// Output: 71 true
}
