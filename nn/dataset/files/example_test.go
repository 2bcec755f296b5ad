package files_test

import (
	"fmt"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
)

func ExampleRead() {
	blank := strings.Repeat(",0", 784) + "\n"
	data, err := files.Read([]files.File{
		{Name: "train.csv", Reader: strings.NewReader("5" + blank + "3" + blank)},
		{Name: "test.jsonl", Reader: strings.NewReader(`{"label":"1","strokes":[[[0,0],[0,9]]]}`)},
	}, dataset.MaxImages)
	fmt.Printf("%d %d %v", data.Loaded[dataset.Train].Labels, data.Loaded[dataset.Test].Labels, err)
	// Output: [5 3] [1] <nil>
}
