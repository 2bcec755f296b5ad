//go:build unix

package main

import (
	"fmt"
	"os"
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
		"plain": "plain<nil>", "cached": "cached<nil>", "away": "leads out", "inner": "not an ordinary file", "none": "no such file",
	} {
		content, err := file.beside(name)
		expect(t, string(content)+fmt.Sprint(err), want)
	}
	expect(t, fmt.Sprint(c.checkWritable("blobs/2")), "that would replace the input model/cached")
}
