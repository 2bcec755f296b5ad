package accuracy

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/photo"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
)

func readPicture(network *nn.Network, path string) ink.Reading {
	file := must(os.Open(path))
	defer file.Close()
	return must(must(must(photo.Decode(file)).Upright()).Read(network))
}

// verdicts counts how readings compare with their labels.
type verdicts struct{ right, sureAndWrong, sureIfRight tally }

func (v *verdicts) add(right, sure bool) {
	v.right.add(right)
	v.sureAndWrong.add(sure && !right)
	if right {
		v.sureIfRight.add(sure)
	}
}

func (v verdicts) check(t *testing.T, right, sureAndWrong, sureIfRight float64) {
	t.Helper()
	v.right.atLeast(t, "right", right)
	v.sureIfRight.atLeast(t, "sure, of those that are right", sureIfRight)
	share := float64(v.sureAndWrong.yes) / float64(v.sureAndWrong.all)
	t.Logf("sure and wrong: %.2f%% (%d)", 100*share, v.sureAndWrong.yes)
	if share > sureAndWrong {
		t.Errorf("sure and wrong is over %g%%", 100*sureAndWrong)
	}
}

func TestFoldersOfPictures(t *testing.T) {
	network := reader(t)
	for _, set := range []struct {
		folder                           string
		right, sureAndWrong, sureIfRight float64
	}{
		{"boxes", 0.9, 0.02, 0.9},
		{"crops", 0.97, 0.02, 0.9},
		{"paint", 1, 0, 0.97},
		{"photos", 1, 0, 0.9},
	} {
		t.Run(set.folder, func(t *testing.T) {
			var v verdicts
			for _, path := range must(filepath.Glob(filepath.Join(realdata.Folder(t), set.folder, "*"))) {
				label, _, _ := strings.Cut(filepath.Base(path), "_")
				reading := readPicture(network, path)
				v.add(strings.ReplaceAll(reading.Text, " ", "") == label, reading.Sure())
			}
			v.check(t, set.right, set.sureAndWrong, set.sureIfRight)
		})
	}
}

func TestAwkwardPictures(t *testing.T) {
	network := reader(t)
	for name, want := range map[string]string{
		"awkward/small-writing.jpg": "723",
		"awkward/long-strip.png":    "723",
		"awkward/row-of-300.png":    strings.Repeat("723", 100),
		"awkward/exif6-fill.jpg":    "741",
		"pages/ledger-2.jpg":        "268",
		"pages/small-zero.jpg":      "9107",
		"pages/two-lines.jpg":       "12345 67891\n23456 19773",
	} {
		if got := readPicture(network, filepath.Join(realdata.Folder(t), name)).Text; got != want {
			t.Errorf("%s reads %q, want %q", name, got, want)
		}
	}
}

func TestAPageOfTwoHundredDigits(t *testing.T) {
	rows := strings.Split(readPicture(reader(t), filepath.Join(realdata.Folder(t), "pages", "grid.png")).Text, "\n")
	if len(rows) != 10 {
		t.Fatalf("there are %d rows", len(rows))
	}
	right := tally{all: 200}
	for digit, row := range rows {
		right.yes += min(strings.Count(row, strconv.Itoa(digit)), 20)
	}
	right.atLeast(t, "right", 0.98)
}
