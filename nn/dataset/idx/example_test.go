package idx_test

import (
	"fmt"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset/idx"
)

func ExampleRead() {
	images := "\x00\x00\x08\x03" + "\x00\x00\x00\x01" + "\x00\x00\x00\x1c\x00\x00\x00\x1c" + strings.Repeat("\x00", 784) // one, of 28×28
	labels := "\x00\x00\x08\x01" + "\x00\x00\x00\x01" + "\x07"
	set, err := idx.Read(strings.NewReader(images), strings.NewReader(labels))
	fmt.Println(set.Classes, set.Labels, err)
	// Output: 7 [0] <nil>
}
