package idx

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
)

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
