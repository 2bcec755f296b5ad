package files

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/inkling-nn/inkling/nn/dataset"
)

func packed(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = w.Write([]byte(text)) // a Buffer cannot fail
	_ = w.Close()
	return file.String()
}

func idxFile(bytes int, header ...uint32) string {
	words, _ := binary.Append(nil, binary.BigEndian, header)
	return string(words) + strings.Repeat("\x03", bytes)
}

func images(n uint32) string { return idxFile(784*int(n), 0x803, n, 28, 28) }
func labels(n uint32) string { return idxFile(int(n), 0x801, n) }

// table has rows whose first pixel but one is the label.
func table(labels ...int) (text string) {
	for _, label := range labels {
		text += fmt.Sprintf("%d,0,%[1]d,200%s\r\n", label, strings.Repeat(",0", 781))
	}
	return text
}

const stroke = `{"label":7,"strokes":[[[0,0],[60,0],[25,100]],[]]}` + "\r"

func read(namesAndContents ...string) (Data, error) {
	folder := fstest.MapFS{}
	for pair := range slices.Chunk(namesAndContents, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return ReadFolder(folder)
}

func TestFoldersAsTheyCome(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(table(1, 2, 2), ",", "\t"))
	for want, files := range map[string][]string{
		"5 2 false": { // torchvision's, with both forms of some files, and Kaggle's extras
			"train-images-idx3-ubyte", images(5), "train-images-idx3-ubyte.gz", packed(images(5)), "train-labels.idx1-ubyte", packed(labels(5)),
			"t10k-images-idx3-ubyte.gz", images(2), "t10k-labels-idx1-ubyte", labels(2), "train.csv", table(1), "README", "", "._train-images", "x",
		},
		"10 2 true": {"t10k-images", images(12), "t10k-labels", labels(12)},
		"4 1 false": {"mnist_train.CSV", "\ufeff" + table(1, 2, 3), "more.jsonl", stroke, "MNIST_Test.csv.gz", packed(table(5))},
		"2 1 true":  {"latest.tsv", utf16},
		"1 1 true":  {"mine.jsonl", "\ufeff" + stroke + stroke},
	} {
		data, err := read(files...)
		if got := fmt.Sprint(data.Len(dataset.Train), data.Len(dataset.Test), data.Whole); err != nil || got != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestSortedDataIsMixed(t *testing.T) {
	sorted := slices.Sorted(slices.Values(slices.Repeat([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, 30)))
	data, err := read("train.csv", table(sorted...), "test.csv", table(1))
	if err != nil {
		t.Fatal(err)
	}
	train := data.Loaded[dataset.Train]
	if kinds := len(slices.Compact(slices.Sorted(slices.Values(train.Labels[:60])))); kinds < 10 {
		t.Errorf("the first 60 pictures are of %d digits", kinds)
	}
	for i, label := range train.Labels {
		if uint16(train.Image(i)[1]) != label {
			t.Fatalf("picture %d has lost its label", i)
		}
	}
}

func TestExpand(t *testing.T) {
	if got := Expand([]string{"a/t10k-images-idx3-ubyte.gz"}); fmt.Sprint(got) != "[a/t10k-images-idx3-ubyte.gz a/t10k-labels-idx1-ubyte.gz]" {
		t.Error(got)
	}
	if got := Expand([]string{"https://host/images/", "b.csv"}); len(got) != 5 || got[1] != "https://host/images/train-labels-idx1-ubyte.gz" {
		t.Error(got)
	}
}

func TestFaultsAreNamedAndAllocateLittle(t *testing.T) {
	const bomb = 60 << 20
	longer := packed(images(1) + "more")
	badSum := longer[:len(longer)-8] + "sum?" + longer[len(longer)-4:]
	rows := packed(table(slices.Repeat([]int{1, 2, 3}, 100)...))
	for want, files := range map[string][]string{
		"no IDX, CSV":                        {"README", ""},
		"a.csv: the file is empty":           {"a.csv", ""},
		"web page":                           {"a.csv", "\n<!doctype html>"},
		"zip archive is cut short":           {"a.csv", "PK\x03\x04"},
		"gzip file is cut short":             {"a.csv.gz", rows[:len(rows)/2]},
		"a-images: images: the gzip file is": {"a-images", badSum, "a-labels", labels(1)},
		"partner is missing":                 {"a-images", images(1)},
		"claims 4000000000 images":           {"a-images", idxFile(0, 0x803, 4e9, 28, 28), "a-labels", labels(1)},
		"cut short: it has 0 of its":         {"a-images", idxFile(0, 0x803, 999_999, 28, 28), "a-labels", labels(1)},
		"IDX file of bytes":                  {"a-images", idxFile(9, 0xd03, 1, 28, 28)},
		"line 2: the drawing has no label":   {"a.jsonl", stroke + strings.Replace(stroke, "7", "null", 1)},
		"a.csv: it unpacks to more":          {"a.csv", packed(strings.Repeat("\n", bomb))},
		"a.jsonl: it unpacks to more":        {"a.jsonl", packed(stroke + strings.Repeat("\n", bomb))},
		"images: it unpacks to more than ":   {"a-images", packed(idxFile(bomb, 0x803, 999_999, 28, 28)), "a-labels", labels(1)},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(files...)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || used > bomb {
			t.Errorf("got %v after %d bytes, want %q", err, used, want)
		}
	}
}

// FuzzRead covers IDX and stroke files, and telling the kinds apart.
func FuzzRead(f *testing.F) {
	f.Add(images(1), labels(1))
	f.Add(stroke, packed(stroke))
	f.Add(table(1), "\xff\xfe1\x00")
	f.Fuzz(func(t *testing.T, a, b string) {
		data, err := Read([]File{InMemory("a", []byte(a)), InMemory("b", []byte(b))}, 100)
		if test := data.Loaded[dataset.Test]; err == nil && test.CheckLabels() != nil {
			t.Error("the test part is not sound")
		}
	})
}
