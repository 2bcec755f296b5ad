//go:build e2e

package e2e

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
)

func TestANumberGetsABoxForEachDigit(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "")
	p.awaitEbiten()
	p.write(browser.Mouse, "2027")
	p.await(`[...document.querySelectorAll(".boxes g")].filter((g) => /^\d\d%$/.test(g.textContent)).length === 4`)

	for _, marks := range [][][2]float64{{{0.5, 0.5}, {0.505, 0.52}}, {{0.3, 0.8}, {0.35, 0.2}, {0.4, 0.8}, {0.5, 0.2}, {0.55, 0.8}, {0.6, 0.2}, {0.3, 0.5}, {0.7, 0.6}}} {
		p.clear()
		p.draw(browser.Mouse, marks)
		p.awaitText("remark", `^Not sure. Best guesses: \d, \d or \d`)
	}
}

// stored returns a JPEG of a number that is stored turned or mirrored, with the
// EXIF orientation that undoes that.
func stored(number string, orientation int) []byte {
	upright := browser.Photograph(number, 600, 400)
	w, h := 599, 399
	size := image.Rect(0, 0, 600, 400)
	if orientation >= 5 {
		size = image.Rect(0, 0, 400, 600)
	}
	turned := image.NewRGBA(size)
	for y := range 400 {
		for x := range 600 {
			to := [...][2]int{{x, y}, {w - x, y}, {w - x, h - y}, {x, h - y}, {y, x}, {y, w - x}, {h - y, w - x}, {h - y, x}}[orientation-1]
			turned.Set(to[0], to[1], upright.At(x, y))
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, turned, nil); err != nil {
		panic(err)
	}
	exif := fmt.Sprintf("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00%c\x00\x00\x00\x00\x00\x00", orientation)
	return slices.Concat(file.Bytes()[:2], []byte(exif), file.Bytes()[2:])
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// readImage has the API read a picture, and returns its reading or its error.
func (p *page) readImage(file []byte) (reading ink.Reading, complaint string) {
	got := script[string](p, `window.model ??= await inkling.load("reader");
		return model.read({ image: new Blob([Uint8Array.fromBase64(args[0])]) }).then(JSON.stringify, (e) => e.message);`, file)
	if json.Unmarshal([]byte(got), &reading) != nil {
		return reading, got
	}
	return reading, ""
}

func TestEveryEXIFOrientation(t *testing.T) {
	t.Parallel()
	p, s := newHost(t).openAPI(t), newShell(t)
	for orientation := 1; orientation <= 8; orientation++ {
		file := stored("52", orientation)
		s.save("a.jpg", string(file))
		var command ink.Reading
		p.check(json.Unmarshal([]byte(s.run("read", "--json", "a.jpg")), &command))
		api, complaint := p.readImage(file)
		if command.Text != "52" || api.Text != "52" {
			t.Fatalf("orientation %d: the command reads %q, and the API %q %s", orientation, command.Text, api.Text, complaint)
		}
		for i, v := range command.Digits[0].Box {
			if math.Abs(v-api.Digits[0].Box[i]) > 3 {
				t.Errorf("orientation %d: the boxes are %v and %v", orientation, command.Digits[0].Box, api.Digits[0].Box)
			}
		}
	}
}

func TestTheBrowserKeepsSmallWritingAndLongStrips(t *testing.T) {
	t.Parallel()
	folder, p := filepath.Join(realdata.Folder(t), "awkward"), newHost(t).openAPI(t)
	for name, want := range map[string]string{
		"small-writing.jpg": "723", "long-strip.png": "723", "row-of-300.png": strings.Repeat("723", 100), "exif6-fill.jpg": "741",
	} {
		if got, complaint := p.readImage(must(os.ReadFile(filepath.Join(folder, name)))); got.Text != want {
			t.Errorf("%s reads %q %s", name, got.Text, complaint)
		}
	}
}

func TestBadPicturesAreNamed(t *testing.T) {
	t.Parallel()
	good := asPNG(browser.Photograph("3", 600, 400))
	huge := asPNG(image.NewPaletted(image.Rect(0, 0, 8000, 7000), color.Palette{color.White}))
	lying := slices.Clone(good)
	binary.BigEndian.PutUint32(lying[16:], 60_000)
	binary.BigEndian.PutUint32(lying[20:], 1000)
	binary.BigEndian.PutUint32(lying[29:], crc32.ChecksumIEEE(lying[12:29]))
	p, s := newHost(t).openAPI(t), newShell(t)
	for _, c := range []struct {
		file []byte
		want string
	}{
		{good[:len(good)/2], "damaged"}, {stored("3", 1)[:3000], "damaged"}, {good[:20], "damaged"},
		{huge, "56.0 megapixels; the limit is 52"}, {lying, "the limit is 52"},
	} {
		s.save("a.png", string(c.file))
		_, command, _ := s.try("read", "a.png")
		if _, api := p.readImage(c.file); !strings.Contains(api, c.want) || !strings.Contains(command, c.want) {
			t.Errorf("the API says %q and the command %q; want %q", api, command, c.want)
		}
	}
}

func (p *page) choosePicture(content []byte) {
	p.Helper()
	file := filepath.Join(p.TempDir(), "a.png")
	p.check(os.WriteFile(file, content, 0o600))
	p.do(chromedp.SetUploadFiles(chromedp.CSS(`[data-inkling="picture"]`), []string{file}))
}

func TestAFingerScrollsOverAPicture(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "", phone)
	p.awaitEbiten()
	p.choosePicture(stored("46", 1))
	p.awaitText("answer", "^46$")
	p.draw(browser.Finger, [][2]float64{{0.5, 0.9}, {0.5, 0.7}, {0.5, 0.5}, {0.5, 0.3}, {0.5, 0.1}})
	p.await("scrollY > 0 && " + hook("pad") + ".strokes.length === 0")
	p.awaitText("answer", "^46$")

	eval[bool](p, "!"+hook("clear")+".click()") // the page may still be gliding
	p.awaitEbiten()
}

func TestAMovedFigureKeepsItsPicturesForUndo(t *testing.T) {
	t.Parallel()
	p := newHost(t).embed(t, `<div id="away"></div><inkling-figure id="a" accent="yellow"></inkling-figure>`)
	figure := p.figure("a")
	figure.awaitReady()
	figure.await(`getComputedStyle(document.body).getPropertyValue("--on-accent") === "black"`)
	for _, number := range []string{"46", "93"} {
		script[bool](figure, dropping+`document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }))`,
			asPNG(browser.Photograph(number, 600, 400)))
		figure.awaitText("answer", "^"+number+"$")
	}
	p.await(`fired(a, "read").at(-1).text === "93"`)
	script[bool](p, `away.append(a); return true`)
	figure = p.figure("a")
	figure.awaitText("answer", "^93$")
	figure.click("undo")
	figure.awaitText("answer", "^46$")
	figure.await(`document.querySelector(".photo img").naturalWidth === 600`)
}

// dropping begins a script that puts a PNG, its argument, in `data`. An expression must follow.
const dropping = `const data = new DataTransfer();
	data.items.add(new File([Uint8Array.fromBase64(args[0])], "a.png", { type: "image/png" }));
	return `

func TestChoosingDroppingAndPastingAPicture(t *testing.T) {
	t.Parallel()
	p := newHost(t).whole().open(t, "")
	p.awaitEbiten()
	p.write(browser.Mouse, "8")
	p.choosePicture([]byte("not a picture"))
	p.awaitText("problem", "damaged")
	p.awaitText("answer", "^8$") // nothing is lost
	p.choosePicture(stored("46", 6))
	p.awaitText("answer", "^46$")

	for number, dispatch := range map[string]string{
		"93": `document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data, bubbles: true }))`,
		"70": `document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }))`,
		"25": `frames[0].document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }))`,
	} {
		script[bool](p, dropping+dispatch, asPNG(browser.Photograph(number, 600, 400)))
		p.awaitText("answer", "^"+number+"$")
	}
	last := p.text("answer")
	p.draw(browser.Mouse, [][2]float64{{0.5, 0.2}, {0.5, 0.5}, {0.5, 0.8}}) // drawing replaces the picture
	p.awaitText("answer", "^1$")
	p.awaitEbiten()
	for _, want := range []string{last, `\d\d`, `\d\d`, "46"} {
		before := p.text("answer")
		p.click("undo")
		p.awaitText("answer", "^(?!"+before+"$)"+want+"$")
		p.await(`document.querySelector(".photo img").naturalWidth === 600`)
	}
}

func TestRealHandwritingInTheCommandAndTheBrowser(t *testing.T) {
	t.Parallel()
	data, s, p := realdata.Folder(t), newShell(t), newHost(t).openAPI(t)
	for folder, floor := range map[string]float64{"paint": 0.95, "photos": 24. / 26} {
		files := must(filepath.Glob(filepath.Join(data, folder, "*")))
		right := 0
		for i, line := range strings.Split(strings.TrimSuffix(s.run(append([]string{"read"}, files...)...), "\n"), "\n") {
			path, text, _ := strings.Cut(strings.TrimSuffix(line, "\tnot sure"), "\t")
			text = strings.ReplaceAll(text, " | ", "\n")
			if text == filepath.Base(path)[:1] {
				right++
			}
			if folder == "photos" || i%10 == 0 {
				if api, complaint := p.readImage(must(os.ReadFile(path))); api.Text != text {
					t.Errorf("%s: the command reads %q, and the browser %q %s", path, text, api.Text, complaint)
				}
			}
		}
		t.Logf("%s: %d of %d", folder, right, len(files))
		if float64(right)/float64(len(files)) < floor {
			t.Errorf("%s: only %d of %d", folder, right, len(files))
		}
	}

	numbers := filepath.Join(data, "made", "numbers.jsonl")
	api := script[string](p, `let out = "";
		for (const [i, line] of args[1].trim().split("\n").entries()) {
			const { text, sure } = await model.read(JSON.parse(line));
			out += args[0] + ":" + (i + 1) + "\t" + text.replaceAll("\n", " | ") + (sure ? "\n" : "\tnot sure\n");
		}
		return out;`, numbers, string(must(os.ReadFile(numbers))))
	if api != s.run("read", numbers) {
		t.Error("the browser and the command read the numbers differently")
	}
}

func TestTeachingCorrectsADrawingAndCanBeUndone(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "")
	p.awaitReady()
	p.draw(browser.Mouse, [][2]float64{{0.36, 0.42}, {0.55, 0.2}, {0.53, 0.85}}) // a 1 with a long upstroke, or a 7
	p.awaitText("answer", "^1$")
	p.click("teach-7")
	p.awaitText("answer", "^7$")
	p.awaitText("comparison", `First 1,000[\d.]+%[\d.]+%`)
	p.awaitText("comparison", `All 10,000[\d.]+%[\d.]+%`)
	scores := eval[[]float64](p, `[...`+hook("comparison")+`.querySelectorAll("td")].map((cell) => parseFloat(cell.textContent))`)
	t.Logf("before and after: %v", scores)
	if reader := 100 * *newShell(t).result("eval").Accuracy; math.Abs(scores[2]-reader) > 0.005 || scores[2]-scores[3] >= 0.2 {
		t.Errorf("the page shows %v; the reader scores %g", scores, reader)
	}
	p.click("unteach")
	p.awaitText("answer", "^1$")
}
