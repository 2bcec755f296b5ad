package accuracy

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
	"github.com/inkling-nn/inkling/nn/dataset/orientation"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
)

// openData reads a file or a folder.
func openData(path string) (files.Data, error) {
	if must(os.Stat(path)).IsDir() {
		return files.ReadFolder(os.DirFS(path))
	}
	return files.Read([]files.File{files.InMemory(filepath.Base(path), must(os.ReadFile(path)))}, dataset.MaxImages)
}

// The files were made from MNIST, so each image must come out as one of its own, with the same label.
func TestAwkwardDataIsReadRightly(t *testing.T) {
	labels := map[string]string{}
	for _, set := range must(mnist.Load()) {
		for i, label := range set.Labels {
			labels[string(set.Image(i))] = fmt.Sprint(label)
		}
	}
	for _, c := range []struct {
		path   string
		images int
		note   string
	}{
		{"awkward/emnist", 500, "turned upright"},
		{"awkward/qmnist", 500, "[]"},
		{"awkward/xy-header.csv", 100, "taken for its column"},
		{"awkward/kaggle", 30, "test.csv was left out"},
		{"awkward/newline-in-quotes.csv", 10, ""},
		{"csv/label-1x1.csv", 100, "[]"},
	} {
		data := must(openData(filepath.Join(realdata.Folder(t), c.path)))
		var right tally
		for _, set := range data.Loaded {
			for i, label := range set.Labels {
				right.add(labels[string(set.Image(i))] == set.Classes.List()[label])
			}
		}
		right.atLeast(t, "right in "+c.path, 1)
		images := data.Len(dataset.Train) + data.Len(dataset.Test)
		if images != c.images || !strings.Contains(fmt.Sprint(data.Notes), c.note) {
			t.Errorf("%s has %d images, and the notes %v", c.path, images, data.Notes)
		}
	}
	if _, err := openData(filepath.Join(realdata.Folder(t), "awkward/bad-crc")); !strings.Contains(fmt.Sprint(err), "damaged") {
		t.Errorf("a wrong checksum gives %v", err)
	}
}

// asIDX returns the two files of a set whose classes are the digits.
func asIDX(name string, set dataset.Set) []files.File {
	images := must(binary.Append(nil, binary.BigEndian, []uint32{0x803, uint32(set.Len()), 28, 28}))
	labels := must(binary.Append(nil, binary.BigEndian, []uint32{0x801, uint32(set.Len())}))
	for _, label := range set.Labels {
		labels = append(labels, byte(label))
	}
	return []files.File{files.InMemory(name+"-images", append(images, set.Pixels...)), files.InMemory(name+"-labels", labels)}
}

// checkRestored changes a copy of some training images, and expects reading to undo that.
// The first 12 serve as a test part that is too small to show much by itself.
func checkRestored(t *testing.T, set dataset.Set, change func(dataset.Set), notes int) {
	t.Helper()
	changed := set
	changed.Pixels = slices.Clone(set.Pixels)
	change(changed)
	data := must(files.Read(slices.Concat(asIDX("train", changed), asIDX("test", changed.Slice(0, 12))), dataset.MaxImages))
	var same tally
	for _, got := range data.Loaded {
		for i := range got.Len() {
			same.add(bytes.Equal(got.Image(i), set.Image(i)))
		}
	}
	same.atLeast(t, "restored", 0.99)
	if got := strings.Count(fmt.Sprint(data.Notes), "-images: "); got != notes {
		t.Errorf("the notes are %v", data.Notes)
	}
}

func invertAll(set dataset.Set) {
	for i, v := range set.Pixels {
		set.Pixels[i] = 255 - v
	}
}

func TestDigitsAreRestoredByTheirLook(t *testing.T) {
	set := must(mnist.Load())[dataset.Train].Slice(30_000, 32_000)
	checkRestored(t, set, func(dataset.Set) {}, 0)
	checkRestored(t, set, invertAll, 2)
	checkRestored(t, set, orientation.Transpose, 2)
	checkRestored(t, set, func(s dataset.Set) { invertAll(s); orientation.Transpose(s) }, 4)
}

// checkNeverTransposed tries every run of 10 pictures, since small files are the easiest to mistake.
func checkNeverTransposed(t *testing.T, set dataset.Set) {
	t.Helper()
	for i := 0; i < 10_000; i += 10 {
		if orientation.Of(set.Slice(i, i+10)) == orientation.Transposed {
			t.Errorf("the images from %d are taken to be transposed", i)
		}
	}
}

func TestCleanDigitsAndDoodlesAreLeftAlone(t *testing.T) {
	checkNeverTransposed(t, must(mnist.Load())[dataset.Train])
	if notes := must(openData(filepath.Join(realdata.Folder(t), "doodles"))).Notes; notes != nil {
		t.Error(notes)
	}
}

func TestFashionIsLeftAloneOrRestored(t *testing.T) {
	const folder = "/usr/share/datasets/fashion-mnist"
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("Debian's dataset-fashion-mnist is missing: %v", err)
	}
	data := must(openData(folder))
	if data.Notes != nil {
		t.Error(data.Notes)
	}
	set := data.Loaded[dataset.Train]
	checkNeverTransposed(t, set)
	checkRestored(t, set.Slice(0, 2000), invertAll, 2)
}
