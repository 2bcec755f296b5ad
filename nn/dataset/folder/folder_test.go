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

		"train/data.csv test/data.csv":                "[test:test/data.csv train:train/data.csv] 0",
		"tests/more.csv tests/test.csv":               "[tests/more.csv tests/test.csv] 0",
		"ann/mine.jsonl bob/mine.jsonl plots/a.png":   "[ann/mine.jsonl bob/mine.jsonl] 1",
		"a.csv a.csv.gz old/b.csv":                    "[a.csv] 1",
		"A/a-images A/a-labels B/a-images B/a-labels": "[A/a-images A/a-labels] 2",
		"cat.npy train.npy notes.csv":                 "[cat.npy train.npy] 1",
		"a.zip README.md":                             "[a.zip] 1",
	} {
		if got := choose(paths); got != want {
			t.Errorf("%s: got %s, want %s", paths, got, want)
		}
	}
}

func FuzzChoose(f *testing.F) {
	f.Add("train/a/1.png test/a/1.png ../b.csv //c.npy a-images")
	f.Fuzz(func(_ *testing.T, paths string) { choose(paths) })
}
