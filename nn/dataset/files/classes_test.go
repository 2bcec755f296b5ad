package files

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
)

// cross returns a frame of two lines.
func cross(framing string) []byte {
	return ink.Drawing{Strokes: []ink.Stroke{{{0, 0}, {9, 9}}, {{9, 0}, {0, 9}}}}.Frame(framing)[:]
}

func pngFile(side int, pixels []byte) string {
	var file bytes.Buffer
	_ = png.Encode(&file, &image.Gray{Pix: pixels, Stride: side, Rect: image.Rect(0, 0, side, side)})
	return file.String()
}

// photograph is a dark cross on light paper, away from the middle.
func photograph() string {
	pixels := bytes.Repeat([]byte{220}, 120*120)
	for i := range 50 {
		for width := range 4 {
			pixels[(10+i)*120+20+i+width], pixels[(10+i)*120+70-i+width] = 30, 30
		}
	}
	return pngFile(120, pixels)
}

func npyFile(shape string, elements []byte) string {
	header := fmt.Sprintf("{'descr': '|u1', 'fortran_order': False, 'shape': (%s), }\n", shape)
	return "\x93NUMPY\x01\x00" + string(binary.LittleEndian.AppendUint16(nil, uint16(len(header)))) + header + string(elements)
}

func crosses(n int, framing string) string {
	return npyFile(fmt.Sprint(n, ", 784"), bytes.Repeat(cross(framing), n))
}

func zipped(namesAndContents ...string) string {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for pair := range slices.Chunk(namesAndContents, 2) {
		member, _ := w.Create(pair[0]) // a Buffer cannot fail
		_, _ = io.WriteString(member, pair[1])
	}
	_ = w.Close()
	return file.String()
}

func drawings(labels ...string) (text string) {
	for _, label := range labels {
		text += strings.Replace(stroke, "7", label, 1)
	}
	return text
}

func given(limit int, namesAndContents ...string) (Data, error) {
	var list []File
	for pair := range slices.Chunk(namesAndContents, 2) {
		list = append(list, InMemory(pair[0], []byte(pair[1])))
	}
	return Read(list, limit)
}

// describe gives the classes, their sizes in each part, the framing and any notes; or the error.
func describe(data Data, err error) string {
	if err != nil {
		return err.Error()
	}
	train, test := data.Loaded[dataset.Train], data.Loaded[dataset.Test]
	if train.Classes != test.Classes || train.Framing != test.Framing {
		return "the parts disagree"
	}
	return fmt.Sprintf("%s %v %v %q %v", train.Classes, sizes(train), sizes(test), train.Framing, data.Notes)
}

func TestClassesOfEveryKindOfFile(t *testing.T) {
	photo, blank := photograph(), pngFile(60, bytes.Repeat([]byte{255}, 3600))
	both := func(text string) []string { return []string{"train.jsonl", text, "test.jsonl", text} }
	row := strings.Repeat(",0", 784) + "\n"
	for want, files := range map[string][]string{
		`7, 10, 猫 [2 1 1] [1 1 1] "" []`: {
			"a.jsonl", drawings("7.0", `"07"`, `"\u732b"`, "10"), "test.csv", "猫" + row + "7" + row + "10" + row},
		`<, { [1 1] [1 1] "" []`: {"a.csv", "<" + row + "{" + row, "test.csv", "{" + row + "<" + row},
		`1, 2, 3 [1 1 0] [1 0 1] "" [only the test images have these classes, so a network cannot learn them: 3 no test`: {
			"a.jsonl", drawings("1", "2"), "test.jsonl", drawings("1", "3")},
		`A, Cat, a, cat. [1 1 1 1] [1 1 1 1] "" ["Cat" and "cat." are separate`: both(drawings(`"A"`, `"a"`, `"Cat"`, `"cat."`)),
		`1, 2, 3, ?4 [1 1 1 1] [1 1 1 1] "" [the label "?4" is a class`:         both(drawings("1", "2", "3", `"?4"`)),
		`a [5] [1] "" []`: {"a.jsonl", drawings(slices.Repeat([]string{`"a"`}, 6)...)},
		`1, 2 [1 1] [0 0] "" [these classes have too few`: {"a.jsonl", drawings("1", "2")},

		`cat, train [10 5] [2 1] "box" []`: {
			"full_numpy_bitmap_cat.npy", crosses(12, "box"), "train.npy.gz", packed(crosses(6, "box"))},
		`cat, steam_train [2 1] [3 0] "" [no test`: {
			"cat_train.npy", crosses(2, ""), "cat_test.npy", crosses(3, ""), "steam_train.npy", crosses(1, "")},
		`a, b, c [7 42 41] [1 8 9] "" [only the first 50 images`: {
			"a.npy", crosses(8, ""), "b.npy", crosses(70, ""), "c.npy", crosses(90, "")},
		`4, 9 [2 1] [1 1] "" []`: {"mnist.npz", zipped(
			"x_test.npy", crosses(2, ""), "x_train.npy", crosses(3, ""),
			"y_train.npy", npyFile("3,", []byte{4, 9, 4}), "y_test.npy", npyFile("2,", []byte{9, 4}))},
		`x, y [5 5] [1 1] "" []`: {"x.npz", zipped("arr_0.npy", crosses(6, "")), "y.npy", crosses(6, "")},

		`a, é [1 1] [1 1] "" [files that were left out: 1, such as z.zip/w/train/a/notes.txt pictures that were left out, ` +
			`as no ink was found in them: 1, such as z.zip/w/train/a/2.png]`: {"z.zip", zipped(
			"w/", "", "w/train/a/1.png", photo, "w/train/a/2.png", blank, "w/train/a/notes.txt", "x", "w/train/e\u0301/1.png", photo,
			`w\test\a\1.png`, photo, "w/test/é/1.png", photo, "w/.DS_Store", "x", "__MACOSX/w/test/a/._1.png", "x")},

		"z.zip/a/2.png: the picture is damaged": {"z.zip", zipped("a/1.png", photo, "a/2.png", photo[:99], "a/3.png", "")},
		"z.zip/a/1.webp: this is not a PNG":     {"z.zip", zipped("a/1.webp", "RIFF")},
		"1.png: pictures need a folder":         {"1.png", photo},
		"z.zip: two of its files have the same": {"z.zip", zipped("a/1.png", photo, "a/1.png", photo)},
		"a.xlsx: this is an Excel workbook":     {"a.xlsx", zipped("[Content_Types].xml", "")},
		"z.zip: it unpacks to more":             {"z.zip", zipped("a/1.png", strings.Repeat("\x00", smallFile+1))},
		"z.zip/b.zip: it unpacks to more": {"z.zip", zipped(
			"a.zip", zipped("a/1.png", strings.Repeat("\x00", smallFile/2)), "b.zip", zipped("b/1.png", strings.Repeat("\x00", smallFile/2)))},
		"x_train.npy: these images have no labels": {"x_train.npy", crosses(2, "")},
		"x.npy: there are 2 images but 1 labels":   {"x.npy", crosses(2, ""), "y.npy", npyFile("1,", []byte{1})},
		"b.npy: the array's shape is (1, 32, 32)":  {"a.npy", crosses(2, ""), "b.npy", npyFile("1, 32, 32", nil)},
	} {
		if got := describe(given(108, files...)); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestFilesEndUpWithOneFraming(t *testing.T) {
	small := func(f *ink.Frame) bool { return slices.Max(f[:3*28]) < inkLevel } // as in MNIST, its top rows are empty
	ready := pngFile(28, cross("box"))
	for name, files := range map[string][]string{
		"strokes":     {"a.npy", crosses(3, "box"), "b.jsonl", drawings("1")},
		"photographs": {"a.npy", crosses(3, "box"), "z.zip", zipped("b/1.png", photograph())},
		"bitmaps":     {"a.npy", crosses(3, "box"), "b.npy", crosses(1, ""), "z.zip", zipped("c/1.png", pngFile(28, cross("")))},
		"a folder":    {"z.zip", zipped("a/1.png", photograph(), "b/1.png", ready)},
	} {
		data, err := given(100, files...)
		if err != nil {
			t.Fatal(name, err)
		}
		for _, set := range data.Loaded {
			if set.Framing != ink.BoxFraming || slices.ContainsFunc(framesOf(set), small) {
				t.Errorf("%s: not all are framed by their boxes", name)
			}
		}
	}
}

func TestOnlyLightOnDarkFramesComeThroughAsTheyAre(t *testing.T) {
	light, dark := cross(""), cross("")
	for i := range dark {
		dark[i] = 255 - dark[i]
	}
	data, err := read("a/1.png", pngFile(28, light), "b/1.png", pngFile(28, dark))
	if err != nil {
		t.Fatal(err)
	}
	train := data.Loaded[dataset.Train]
	a, b := train.Image(slices.Index(train.Labels, 0)), train.Image(slices.Index(train.Labels, 1))
	if !bytes.Equal(a, light) || b[0] != 0 || b[14*28+14] < 128 {
		t.Error("the first has changed, or the second is not light on dark")
	}
}

func TestTooManyClassesAreRefusedUnread(t *testing.T) {
	var all File
	for i := range 5000 {
		all.Inside = append(all.Inside, File{Name: fmt.Sprint(i, "/1.png"), Open: func() (io.ReadCloser, error) {
			return nil, io.ErrClosedPipe
		}})
	}
	if got := describe(Read([]File{all}, 10_000)); !strings.Contains(got, "more than 1000 classes") {
		t.Error(got)
	}
}

func TestEveryClassIsAmongTheFirstPictures(t *testing.T) {
	var text strings.Builder
	for label := range 40 {
		fmt.Fprint(&text, table(slices.Repeat([]int{label}, 1+label%3)...))
	}
	for _, files := range [][]string{{"a.csv", text.String()}, {"a.csv", text.String(), "test.csv", table(1)}} {
		data, err := read(files...)
		if err != nil {
			t.Fatal(err)
		}
		train := data.Loaded[dataset.Train]
		if slices.Contains(sizes(train.Slice(0, 40)), 0) {
			t.Errorf("the labels are %v", train.Labels)
		}
		for i, label := range train.Labels {
			if uint16(train.Image(i)[1]) != label {
				t.Fatalf("picture %d has lost its label", i)
			}
		}
	}
}

func TestProgressRisesToTheEnd(t *testing.T) {
	var all File
	picture := []byte(pngFile(28, cross("")))
	for i := range 500 {
		all.Inside = append(all.Inside, InMemory(fmt.Sprintf("%d/%d.png", i%2, i), picture))
	}
	var percents []int
	_, err := ReadWithProgress([]File{all}, 500, func(done, total int) { percents = append(percents, 100*done/total) })
	if n := len(percents); err != nil || n < 50 || n > 100 || !slices.IsSorted(percents) || percents[n-1] < 98 {
		t.Error(percents, err)
	}
}

func TestADamagedZipIsNeverMisread(t *testing.T) {
	archive := zipped("x.npy", crosses(2, ""), "y.npy", npyFile("2,", []byte{4, 9}))
	good, _ := given(9, "a.npz", archive)
	for i := range len(archive) {
		if _, err := given(9, "a.npz", archive[:i]); err == nil {
			t.Fatalf("the first %d bytes were accepted", i)
		}
		damaged := []byte(archive)
		damaged[i] ^= 4
		data, err := given(9, "a.npz", string(damaged))
		// Names have no checksum. A file whose name has changed is left out, with a note.
		if err == nil && !strings.Contains(describe(data, nil), "left out") &&
			!bytes.Equal(data.Loaded[dataset.Train].Pixels, good.Loaded[dataset.Train].Pixels) {
			t.Errorf("a change to byte %d gives other pixels", i)
		}
	}
}

// FuzzZip covers an archive itself, and the names and contents of the files in one.
func FuzzZip(f *testing.F) {
	f.Add("train/a/1.png", pngFile(28, cross("")))
	f.Add("a/1.png", pngFile(2, []byte{0, 9, 99, 255}))
	f.Add("a.npz", zipped("x.npy", crosses(1, ""), "y.npy", npyFile("1,", []byte{4})))
	f.Fuzz(func(t *testing.T, name, content string) {
		if len(name) > 1000 || strings.HasSuffix(name, "/") {
			return
		}
		data, err := given(100, "a.zip", zipped(name, content))
		if train := data.Loaded[dataset.Train]; err == nil && (train.CheckLabels() != nil || len(train.Pixels) != 784*train.Len()) {
			t.Error("the training part is not sound")
		}
	})
}
