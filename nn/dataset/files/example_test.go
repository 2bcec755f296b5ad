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
		files.InMemory("train.csv", []byte("cat"+blank+"5"+blank)),
		files.InMemory("test.jsonl", []byte(`{"label":"cat","strokes":[[[0,0],[0,9]]]}`)),
	}, dataset.MaxImages)
	train, test := data.Loaded[dataset.Train], data.Loaded[dataset.Test]
	fmt.Println(train.Classes.List(), train.Labels, test.Labels, err)
	// Output: [5 cat] [1 0] [1] <nil>
}
