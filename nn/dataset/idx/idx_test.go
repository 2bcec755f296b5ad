package idx

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
)

const labelsMagic = 0x801

func file(data int, header ...uint32) []byte {
	words, _ := binary.Append(nil, binary.BigEndian, header)
	return append(words, bytes.Repeat([]byte{3}, data)...)
}

func TestRead(t *testing.T) {
	images, labels := file(2*784, imagesMagic, 2, 28, 28), file(2, labelsMagic, 2)
	if set, err := Read(bytes.NewReader(images), bytes.NewReader(labels)); err != nil || set.Len() != 2 || set.Image(1)[783] != 3 {
		t.Errorf("got %d images, %v", set.Len(), err)
	}
	for want, files := range map[string][2][]byte{
		"labels: this is not an IDX": {labels, images},
		"32×32":                      {file(0, imagesMagic, 2, 32, 32), labels},
		"claims 4000000000":          {file(0, imagesMagic, 4e9, 28, 28), labels},
		"cut short":                  {images[:900], labels},
		"2 images but 1 labels":      {images, file(1, labelsMagic, 1)},
	} {
		if _, err := Read(bytes.NewReader(files[0]), bytes.NewReader(files[1])); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLabelsOfAnyWholeType(t *testing.T) {
	for want, labels := range map[string][]byte{
		"26, 200":  append(file(0, 0x801, 2), 200, 26),
		"-56, 26":  append(file(0, 0x901, 2), 26, 200),
		"-2, 258":  append(file(0, 0xb01, 2), 1, 2, 255, 254),
		"7, 65536": append(file(0, 0xc01, 2), 0, 1, 0, 0, 0, 0, 0, 7),
	} {
		set, err := Read(bytes.NewReader(file(2*784, imagesMagic, 2, 28, 28)), bytes.NewReader(labels))
		if err != nil || set.Classes.String() != want || set.Labels[0] != 1 {
			t.Errorf("got %s, %v; want %s", set.Classes, err, want)
		}
	}
}
