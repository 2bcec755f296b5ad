package formats

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/weights"
)

func TestMainPicksTheModel(t *testing.T) {
	for names, want := range map[string]string{
		"anything":                               "0",
		"shard1of1.bin metadata.json model.json": "2",
		"a.onnx.data A.ONNX ._a.onnx":            "1",
		"history.pkl config.json net/mnist.h5":   "2",
		"notes.txt network.json":                 "1",
		"a.h5 b.pth c.txt":                       "there are several models, so choose one: a.h5, b.pth",
		"a.txt b.bin":                            "none of these files is named like a model: a.txt, b.bin",
	} {
		index, err := Main(strings.Fields(names))
		if got := fmt.Sprint(index); err == nil && got != want || err != nil && err.Error() != want {
			t.Errorf("%s: got %d and %v, want %s", names, index, err, want)
		}
	}
}

func TestAModelReachesOnlyWhatIsBesideIt(t *testing.T) {
	var asked []string
	beside := confine(func(name string) ([]byte, error) {
		asked = append(asked, name)
		return make([]byte, 4), nil
	}, 10)
	for _, name := range []string{"", ".", "..", "../a", "./../a", "/a", `..\a`, "b/a", "C:a", "file:a", "a\x00"} {
		if _, err := beside(name); err == nil {
			t.Errorf("%q was allowed", name)
		}
	}
	for _, name := range []string{"a", "./a", "b"} {
		must(beside(name))
	}
	if _, err := beside("c"); !errors.Is(err, weights.ErrTooLarge) || strings.Join(asked, " ") != "a b c" {
		t.Errorf("got %v after reading %q", err, asked)
	}
}
