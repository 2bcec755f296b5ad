package exchange

import (
	"bytes"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// echo is a hub whose every file holds its own id or name.
type echo struct{}

func (echo) Call(_ string, args any, _ []byte, _ func(string, protocol.Message)) (protocol.Message, error) {
	var content string
	switch args := args.(type) {
	case protocol.FileArgs:
		content = args.Model
	case protocol.BesideArgs:
		content = args.Name
	}
	return protocol.Message{JSON: []byte("null"), Body: bytes.NewReader([]byte(content))}, nil
}

// held returns files whose ids are "a", "b" and so on.
func held(names ...string) (files []protocol.HeldFile) {
	for i, name := range names {
		files = append(files, protocol.HeldFile{ID: string(rune('a' + i)), Name: name})
	}
	return files
}

func TestAModelReachesOnlyTheFilesBesideIt(t *testing.T) {
	for name, c := range map[string]struct {
		files []protocol.HeldFile
		want  string // the ids of 1.bin and 2.bin, with - for one that is not found
	}{
		"in any order":  {held("2.bin", "model.json", "1.bin"), "ca"},
		"in a folder":   {held("x/1.bin", "x/m/model.json", "x/m/1.bin", "x/m/old/2.bin"), "c-"},
		"alone":         {held("model.json"), "--"},
		"without names": {held("", "", ""), "bc"},
		"partly named":  {held("", "", "1.bin"), "cb"},
	} {
		model, err := mainFile(c.files)
		if err != nil {
			t.Fatal(name, err)
		}
		beside, got := exchange{echo{}}.besideAmong(c.files, model), ""
		for _, wanted := range []string{"1.bin", "2.bin"} {
			file, err := beside(wanted)
			if got += string(file); err != nil && strings.Contains(err.Error(), wanted) {
				got += "-"
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAHugeFileIsNotRead(t *testing.T) {
	if file, err := (exchange{echo{}}).read(protocol.HeldFile{ID: "a", Size: weights.MaxFileSize + 1}); err == nil {
		t.Errorf("read %q", file)
	}
}

func TestAWebPageIsNotTakenForWeights(t *testing.T) {
	beside := exchange{echo{}}.besideByURL(protocol.HeldFile{})
	if _, err := beside("\n<!DOCTYPE html>"); err == nil {
		t.Error("a page was accepted")
	}
	if _, err := beside("<\x00\x80?"); err != nil {
		t.Errorf("weights that begin with < were refused: %v", err)
	}
}
