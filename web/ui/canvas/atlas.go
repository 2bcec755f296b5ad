package canvas

import (
	"cmp"
	"slices"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/scene"
)

// atlas holds all the images of a scene side by side, so that they cross to the browser at once.
type atlas struct {
	canvas, context js.Value
	rgba            []byte
}

// place is where an image is in the atlas.
type place struct{ x, y, rows int }

func newAtlas() atlas {
	context := newContext()
	return atlas{canvas: context.Get("canvas"), context: context}
}

// fill replaces the images, and returns their places.
func (a *atlas) fill(images []scene.Image, t *theme) []place {
	if len(images) == 0 {
		return nil
	}
	places, width, height := shelve(images)
	a.rgba = slices.Grow(a.rgba[:0], 4*width*height)[:4*width*height]
	clear(a.rgba)
	for i, m := range images {
		above, below := t.resolve(cmp.Or(m.Above, scene.Positive)), t.resolve(cmp.Or(m.Below, scene.Negative))
		scale := 255 * float32(cmp.Or(m.Above.Alpha, 1)) / m.Full
		for y := range places[i].rows {
			row := a.rgba[4*((places[i].y+y)*width+places[i].x):]
			shadeRow(row, m.Values[y*m.Columns:][:m.Columns], m.Full, scale, above.rgb, below.rgb)
		}
	}
	resize(a.canvas, width, height)
	data := a.context.Call("createImageData", width, height)
	js.CopyBytesToJS(data.Get("data"), a.rgba)
	a.context.Call("putImageData", data, 0, 0)
	return places
}

// shadeRow gives each value the colour of its sign, and scale times its magnitude as opacity.
func shadeRow(rgba []byte, values []float32, full, scale float32, above, below [3]byte) {
	for x, v := range values {
		rgb := above
		if v < 0 {
			rgb, v = below, -v
		}
		if v > full {
			v = full
		}
		*(*[4]byte)(rgba[4*x:]) = [4]byte{rgb[0], rgb[1], rgb[2], byte(v * scale)}
	}
}

// shelve packs images in rows, a pixel apart, so that smoothing does not mix them.
func shelve(images []scene.Image) (places []place, width, height int) {
	width = 512
	for _, m := range images {
		width = max(width, m.Columns)
	}
	x, y := 0, 0
	for _, m := range images {
		if x+m.Columns > width {
			x, y = 0, height+1
		}
		rows := len(m.Values) / m.Columns
		places = append(places, place{x, y, rows})
		x, height = x+m.Columns+1, max(height, y+rows)
	}
	return places, width, height
}
