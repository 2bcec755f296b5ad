package folder

import (
	"fmt"
	"strings"
	"testing"
)

// choose describes what is made of some paths in a folder called x: the class or name of each file that is chosen.
func choose(paths string) string {
	var entries []Entry
	for path := range strings.FieldsSeq(paths) {
		entries = append(entries, Entry{Path: "x/" + path, Size: 10})
	}
	chosen, others, err := Choose("x", entries)
	if err != nil {
		return err.Error()
	}
	var words []string
	for _, e := range chosen {
		if e.Class == "" {
			e.Class = strings.TrimPrefix(e.Path, "x/")
		}
		words = append(words, strings.TrimPrefix(string(e.Part)+":"+e.Class, ":"))
	}
	return fmt.Sprint(words, len(others))
}

func TestLayouts(t *testing.T) {
	for paths, want := range map[string]string{
		"cat/1.png cat/2.JPG train/1.jpeg":                                   "[cat cat train] 0",
		"cat/1.png test_tube/1.png train/1.png":                              "[cat test_tube train] 0",
		"w/w/a/1.png w/w/b/1.png w/logo.png labels.csv my-labels.txt":        "[a b] 3",
		"a/1.png a/.DS_Store a/._1.png a/Thumbs.db __MACOSX/a/1.png a/n.txt": "[a] 1",
		"a/ann/1.png a/bob/1.png train/ann/1.png":                            "[a a train] 0",
		"train/train/1.png train/b/1.png test/train/1.png":                   "[test:train train:b train:train] 0",
		"seg_train/seg_train/a/1.png seg_test/seg_test/a/1.png pred/1.png":   "[test:a train:a] 1",
		"Training/a/1.png val/a/1.png":                                       "[train:a test:a] 0",
		"train/a/1.png val/a/1.png test/a/1.png":                             "[test:a train:a train:a] 0",
		"train/a/1.png train/b/1.png test/1.png":                             "[train:a train:b] 1",
		"train/a/1.png train/b/1.png samples/1.png":                          "[train:a train:b] 1",
		"a/train/1.png a/test/1.png b/1.png":                                 "[test:a train:a b] 0",
		"1.png 2.png":                                                        "[x x] 0",
		"train/1.png test/1.png":                                             ErrNoClass.Error(),

		"train/data.csv test/data.csv":                  "[test:test/data.csv train:train/data.csv] 0",
		"tests/more.csv tests/test.csv":                 "[tests/more.csv tests/test.csv] 0",
		"ann/mine.jsonl bob/mine.jsonl plots/a.png":     "[ann/mine.jsonl bob/mine.jsonl] 1",
		"a.csv a.csv.gz old/b.csv":                      "[a.csv] 1",
		"train/a/data.csv test/data.csv":                "[test:test/data.csv train:train/a/data.csv] 0",
		"train.csv test/a.csv":                          "[test:test/a.csv train.csv] 0",
		"train/a.csv val/a.csv":                         "[train:train/a.csv test:val/a.csv] 0",
		"train/a.csv val/a.csv test.csv":                "[test.csv train:train/a.csv train:val/a.csv] 0",
		"a_train.csv a_test.csv b.csv":                  "[a_test.csv a_train.csv b.csv] 0",
		"a_train.npy a_test.npy b_train.npy b_test.npy": "[a_test.npy a_train.npy b_test.npy b_train.npy] 0",
		"images/a-images labels/a-labels":               "[images/a-images labels/a-labels] 0",
		"train-images train-images-idx3/train-images":   "[train-images] 1",
		"q-labels-idx1-ubyte q-labels-idx2-int.gz":      "[q-labels-idx1-ubyte] 0",
		"cat.npy train.npy notes.csv":                   "[cat.npy train.npy] 1",
		"a.zip README.md":                               "[a.zip] 1",
	} {
		if got := choose(paths); got != want {
			t.Errorf("%s: got %s, want %s", paths, got, want)
		}
	}
}

func TestSeveralDataSetsAreNamedAndRefused(t *testing.T) {
	for paths, want := range map[string]string{
		"A/raw/train-images A/raw/train-labels B/raw/train-images B/raw/train-labels": "x/A/raw/train-images and x/B/raw/train-images",
		"A/raw/t10k-images B/t10k-images":                                             "x/A/raw/t10k-images and x/B/t10k-images",
		"e-digits-train-images e-letters-train-images":                                "x/e-digits-train-images and x/e-letters-train-images",
		"a_train.csv a_test.csv b_train.csv b_test.csv":                               "x/a_train.csv and x/b_train.csv",
		"a/train/1.csv a/test/1.csv b/c/train.csv b/c/test.csv":                       "x/a/train/1.csv and x/b/c/train.csv",
		"a/x_train.npy a/x_test.npy b/x_train.npy b/x_test.npy":                       "x/a/x_train.npy and x/b/x_train.npy",
		"a/train/0/1.png a/train/1/1.png b/train/0/1.png b/train/1/1.png":             "a and b",
	} {
		if got := choose(paths); !strings.Contains(got, "2 data sets, such as "+want) {
			t.Errorf("%s: got %s, want %s", paths, got, want)
		}
	}
}

func FuzzChoose(f *testing.F) {
	f.Add("train/a/1.png test/a/1.png ../b.csv //c.npy a-images")
	f.Add("/-images")
	f.Fuzz(func(_ *testing.T, paths string) { choose(paths) })
}
