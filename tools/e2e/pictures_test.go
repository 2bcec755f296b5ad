//go:build e2e

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// savedPicture decodes the file that some action downloads, and checks its name, its size and its background.
func (p *page) savedPicture(wantName string, background color.RGBA, act func()) image.Image {
	p.Helper()
	name, content := p.downloadBy(act)
	picture, err := png.Decode(bytes.NewReader(content))
	p.check(err)
	if corner := colourAt(picture, 0, 0); name != wantName || picture.Bounds().Dx() < 1600 || corner != background {
		p.Errorf("%s is %v on %v, want %s on %v", name, picture.Bounds().Size(), corner, wantName, background)
	}
	if *screenshots != "" {
		p.check(os.WriteFile(filepath.Join(*screenshots, name), content, 0o644))
	}
	return picture
}

var lightCard, darkCard = color.RGBA{255, 255, 255, 255}, color.RGBA{0x1b, 0x1e, 0x28, 255}

func colourAt(picture image.Image, x, y int) color.RGBA {
	return color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
}

// extent returns the smallest rectangle around the pixels of a colour within an area.
func extent(picture image.Image, area image.Rectangle, colour color.RGBA) (box image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if colourAt(picture, x, y) == colour {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestAChartIsSavedByKeyboardWithItsLegend(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?epochs=3&samples=1000")
	p.train()
	picture := p.savedPicture("inkling-cost-loss.png", lightCard, func() {
		eval[any](p, hook("save-picture")+".focus()")
		p.do(chromedp.KeyEvent(kb.Enter))
		p.await(`document.querySelectorAll(".previews canvas").length === 2`)
		p.audit("the chooser")
		p.snap("chooser.png")
		p.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	})
	p.await("document.activeElement === " + hook("save-picture"))

	accent, quiet := color.RGBA{0x31, 0x48, 0xc9, 255}, color.RGBA{0x63, 0x68, 0x77, 255}
	width, height := picture.Bounds().Dx(), picture.Bounds().Dy()
	if curves := extent(picture, image.Rect(0, 0, width, height*2/3), accent); curves.Dx() < width/2 {
		t.Errorf("the curves take %v", curves)
	}
	lastLine := image.Rect(0, height*93/100, width, height)
	dot, label := extent(picture, lastLine, accent), extent(picture, lastLine, quiet)
	if dot.Empty() || label.Min.X <= dot.Max.X {
		t.Errorf("the run's dot is at %v, and its label at %v", dot, label)
	}
}

func TestAToyIsSavedAsItIsSet(t *testing.T) {
	t.Parallel()
	// An OR gate fires at three corners of a square, and an AND gate at one.
	f := newHost(t).embed(t, `<inkling-figure id="a" show="perceptron" theme="dark"></inkling-figure>`).figure("a")
	firingArea := func() (share float64) {
		picture := f.savedPicture("inkling-perceptron-where-it-fires-x2-upward.png", darkCard, func() {
			f.click("save-picture")
			f.await(`document.querySelectorAll(".previews canvas").length === 3`)
			f.clickOn(`document.querySelector(".previews button:last-child")`)
		})
		size := picture.Bounds().Size()
		shade := colourAt(picture, size.X*85/100, size.Y*22/100)
		for y := range size.Y {
			for x := range size.X {
				if colourAt(picture, x, y) == shade {
					share += 1 / float64(size.X*size.Y)
				}
			}
		}
		return share
	}
	or := firingArea()
	f.set("bias", "-3")
	f.awaitText("note", "AND")
	// In the square from −0.5 to 1.5, x₁ + x₂ exceeds 0.5 in an area of 2.875, and 1.5 in one of 1.125.
	if ratio := firingArea() / or; math.Abs(ratio-1.125/2.875) > 0.02 {
		t.Errorf("AND has %.3f of the area of OR", ratio)
	}
}

func TestMosaicsAreSavedTogetherByTouch(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#inside?evidence", phone)
	p.awaitReady()
	p.write(browser.Mouse, "3")
	p.await(`document.querySelector(".evidence").textContent.includes("99%")`)
	picture := p.savedPicture("inkling-evidence.png", lightCard, func() {
		p.check(browser.Pointer(browser.Finger).Stroke(p.tab(), p.box(hook("save-picture")), [2]float64{0.5, 0.5}))
	})
	// Across the first row there are five tiles, with the background between them.
	tiles, y := 0, picture.Bounds().Dx()/10
	for x := 1; x < picture.Bounds().Dx(); x++ {
		if colourAt(picture, x-1, y) == lightCard && colourAt(picture, x, y) != lightCard {
			tiles++
		}
	}
	if tiles != 5 {
		t.Errorf("the first row has %d tiles", tiles)
	}
}

func TestACanvasIsPaintedAgainForItsFile(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "embed.html?show=network&model=classic")
	const canvas = `document.querySelector(".panel canvas")`
	p.await(canvas + ".width > 300")
	before := eval[int](p, canvas+".width")
	name := "inkling-network-" + eval[string](p, canvas+".parentElement.dataset.inkling") + ".png"
	picture := p.savedPicture(name, lightCard, func() {
		p.click("save-picture")
		p.clickOn(`document.querySelector(".previews button")`)
	})
	if after := eval[int](p, canvas+".width"); after != before || picture.Bounds().Dx() < 2*before {
		t.Errorf("a canvas of %d pixels gave a file of %d, and now has %d", before, picture.Bounds().Dx(), after)
	}

	// Stretched to twice its size, a picture would have no step of more than half the range between two pixels.
	steps := 0
	for y := range picture.Bounds().Dy() * 2 / 3 {
		for x := 1; x < picture.Bounds().Dx(); x++ {
			if int(colourAt(picture, x-1, y).R)-int(colourAt(picture, x, y).R) > 150 {
				steps++
			}
		}
	}
	if steps < 500 {
		t.Errorf("the picture has only %d sharp edges", steps)
	}
}
