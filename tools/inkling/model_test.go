//go:build unix

package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestAModelInAFolder(t *testing.T) {
	inFolderWithData(t)
	save("data/README.md", "")
	expect(t, inkling(t, "convert data m.json"), "data: none of these files is named like a model")
	inkling(t, "convert classic data/a.onnx")
	expect(t, inkling(t, "convert data m.json"), "m.json: dense 30, sigmoid, dense 10")
	expect(t, inkling(t, "convert data data/a.onnx"), "that would replace the input data/a.onnx")
	inkling(t, "convert classic data/b.onnx")
	expect(t, inkling(t, "convert data m.json"), "several models, so choose one: a.onnx, b.onnx")
}

func TestLayersAreWorkedOutOnOwnTrainingImages(t *testing.T) {
	inFolderWithData(t)
	var rows string
	for i := range 100 { // the label says which pixel is lit
		rows += fmt.Sprintf("%d%s,255%s\n", i%10, strings.Repeat(",0", 99+i%10), strings.Repeat(",0", 684-i%10))
	}
	save("train.csv", rows)
	save("test.csv", rows)
	weights := make([]float32, 10*784)
	for class := range 10 {
		weights[class*784+99+class] = 9
	}
	const header = `{"fc.weight":{"dtype":"F32","shape":[10,784],"data_offsets":[0,31360]}}`
	file := append(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header...)
	save("bare", string(must(binary.Append(file, binary.LittleEndian, weights))))

	got := inkling(t, "eval --model bare --data train.csv --data test.csv")
	expect(t, got, `bare: worked out on the training images of --data: --layers "dense 10" --mean 0 --deviation 1;`)
	expect(t, got, "(100 of 100)")
	expect(t, inkling(t, "eval --model bare --data test.csv"), "error: bare: --layers")
}

func TestOnlyFilesBesideAModelAreRead(t *testing.T) {
	inFolderWithData(t)
	for _, folder := range []string{"blobs", "model", "model/inner"} {
		must(0, os.Mkdir(folder, 0o755))
	}
	save("blobs/1", "model")
	save("blobs/2", "cached")
	save("model/plain", "plain")
	for name, target := range map[string]string{"m.json": "../blobs/1", "cached": "../blobs/2", "away": "../data/mine.csv"} {
		must(0, os.Symlink(target, "model/"+name))
	}
	c := &console{}
	file := must(c.readModel("model/m.json"))
	for name, want := range map[string]string{
		"plain": "plain<nil>", "cached": "cached<nil>", "away": "leads out", "inner": "not an ordinary file",
		"none": `it needs "none" beside it: no such file`,
	} {
		content, err := file.beside(name)
		expect(t, string(content)+fmt.Sprint(err), want)
	}
	expect(t, fmt.Sprint(c.checkWritable("blobs/2")), "that would replace the input model/cached")
}
