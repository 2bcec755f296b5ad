package files

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
)

// shaded returns a cross in one shade on a background of another.
func shaded(pen, paper int) []byte {
	pixels := cross("")
	for i, v := range pixels {
		pixels[i] = byte(paper + (pen-paper)*int(v)/255)
	}
	return pixels
}

func TestDarkInkOnPaperIsInverted(t *testing.T) {
	photograph, random := make([]byte, 784), rand.New(rand.NewPCG(1, 2))
	for i := range photograph {
		photograph[i] = byte(100 + random.IntN(156))
	}
	for name, c := range map[string]struct {
		first, second, want []byte
		note                string
	}{
		"white paper": {shaded(0, 255), shaded(0, 255), cross(""), "light on dark: 12"},
		"grey paper":  {shaded(0, 170), shaded(0, 255), cross(""), "light on dark: 12"},
		"mixed":       {shaded(0, 255), cross(""), cross(""), "light on dark: 6"},
		"black":       {cross(""), cross(""), cross(""), "[]"},
		"photographs": {photograph, photograph, photograph, "[]"},
	} {
		data := must(read("a.npy", npyFile("12, 784", bytes.Repeat(slices.Concat(c.first, c.second), 6))))
		for i, v := range data.Loaded[dataset.Train].Pixels {
			if want := c.want[i%784]; max(v, want)-min(v, want) > 2 {
				t.Fatalf("%s: pixel %d is %d, not %d", name, i, v, want)
			}
		}
		if !strings.Contains(fmt.Sprint(data.Notes), c.note) {
			t.Errorf("%s: the notes are %v", name, data.Notes)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestLettersAreTransposedOnlyUnderEMNISTsOwnNames(t *testing.T) {
	for name, want := range map[string]int{"emnist-letters-test.csv": 2 * 28, "emnist-letters-upright.csv": 2, "a.csv": 2} {
		data := must(read(name, table(20, 21)))
		if got := bytes.IndexByte(data.Loaded[dataset.Train].Pixels, 200); got != want {
			t.Errorf("%s: the ink is at %d, not %d", name, got, want)
		}
	}
}

func TestHeadersThatNameRowsAndColumns(t *testing.T) {
	for _, c := range []struct {
		name     string // of a pixel, given its column and row
		byColumn bool
		notes    int
	}{
		{"x%dy%d", false, 1}, {"X_%d_Y_%d", true, 1}, {"col%d row%d", false, 1}, {"p_%d_%d", false, 1},
		{"y%[2]dx%[1]d", true, 0}, {"r%[2]dc%[1]d", true, 0}, {"%[2]dx%[1]d", false, 0}, {"px%[2]d_%[1]d", false, 0},
	} {
		picture := ink.Drawing{Strokes: []ink.Stroke{{{0, 0}, {9, 0}, {4, 9}}}}.Frame("")
		header, row := "label", "7"
		for i := range 784 {
			x, y := i%28, i/28
			if c.byColumn {
				x, y = y, x
			}
			header, row = header+","+fmt.Sprintf(c.name, x, y), row+fmt.Sprint(",", picture[y*28+x])
		}
		data := must(read("a.csv", header+"\n"+row+"\n"+row))
		if !bytes.Equal(data.Loaded[dataset.Train].Pixels, picture[:]) || len(data.Notes) != c.notes {
			t.Errorf("%s: the picture has changed, or the notes are wrong: %v", c.name, data.Notes)
		}
	}
}

// pixelNames ends a header.
func pixelNames() (names string) {
	for i := range 784 {
		names += fmt.Sprint(",pixel", i)
	}
	return names + "\n"
}

func TestQuotedCellsMayHoldLineEnds(t *testing.T) {
	pixels := strings.Repeat(",9", 784) + "\r\n"
	text := "\"An open quote\nlabel,note" + pixelNames()
	plain := text + "1,a" + pixels + "2,b" + pixels
	if got := describe(read("a.csv", plain)); !strings.HasPrefix(got, "1, 2 [1 1]") {
		t.Error(got)
	}
	text = "label,note" + pixelNames()
	for _, note := range []string{"\"a\nb\"", "\"a\r\n\r\n\"\"b\"\"\r\"", `5" wide`, `"a"`, `""`, "\"\"\"\n,\""} {
		text += "1," + note + pixels + "2," + note + pixels
	}
	if got := describe(read("a.csv", text)); !strings.HasPrefix(got, "1, 2 [5 5] [1 1]") {
		t.Error(got)
	}
	if got := describe(read("a.csv", text+"1,a,x"+pixels[2:])); !strings.Contains(got, "row 14, column 3") {
		t.Error(got)
	}
}

func TestFoldersWithMoreThanData(t *testing.T) {
	unlabelled, answers := pixelNames()[1:]+"0"+strings.Repeat(",0", 783), "ImageId,Label\n1,0\n"
	qmnist := idxFile(0, 0xc02, 2, 8, 4, 9, 9, 9, 9, 9, 9, 9, 6, 9, 9, 9, 9, 9, 9, 9)
	for want, files := range map[string][]string{
		`1 [5] [1] "" [sample_submission.csv was left out: this is not a table`: {
			"train.csv", table(1, 1, 1, 1, 1, 1), "test.csv", unlabelled, "sample_submission.csv", answers},
		"test.csv: row 1: there are 784 pixels":  {"test.csv", unlabelled},
		"train.csv: row 1: there are 784 pixels": {"train.csv", unlabelled, "test.csv", table(1)},
		"train.csv: this is not a table":         {"train.csv", answers, "test.csv", table(1)},

		`1 [2] [1] "" []`: {"train/data.csv", table(1, 1), "test/data.csv", table(1)},
		`1 [1] [0] ""`:    {"one.csv", table(1)},
		`4, 6 [1 1]`:      {"q-images-idx3-ubyte", images(2), "q-labels-idx2-int", qmnist},
		`1 [1] [1] "" [files that were joined into one set of images: 2, such as a.csv and b.csv]`: {
			"a.csv", table(1), "b.csv", table(1)},
		"a-images: labels: this is not an IDX file": {"a-images", images(1), "a-labels", idxFile(10, 0x802, 1, 10)},
	} {
		if got := describe(read(files...)); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestNamesKeepFoldersThatTellTheParts(t *testing.T) {
	for paths, want := range map[string]string{
		"/d/train/a.csv /d/test/b.csv": "[train/a.csv test/b.csv]",
		"/tests/a.csv /d/test.csv":     "[a.csv test.csv]",
	} {
		if got := fmt.Sprint(Names(strings.Fields(paths))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestImagesBringTheirLabels(t *testing.T) {
	got := Expand([]string{"qmnist-test-images-idx3-ubyte.gz", "a-images-idx3-ubyte"})
	if len(got) != 4 || got[1] != "qmnist-test-labels-idx2-int.gz" || got[3] != "a-labels-idx1-ubyte" {
		t.Error(got)
	}
}
