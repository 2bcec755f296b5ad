package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestCommandsFollowTheClasses(t *testing.T) {
	t.Chdir(t.TempDir())
	var numbered string
	for i := range 60 {
		numbered += fmt.Sprintf(`{"label":0,"strokes":[[[0,0],[90,%d]]]}`+"\n", i%9)
		numbered += fmt.Sprintf(`{"label":1,"strokes":[[[0,0],[%d,90]]]}`+"\n", i%9)
	}
	if err := os.WriteFile("lines.jsonl", []byte(numbered), 0o644); err != nil {
		t.Fatal(err)
	}
	const data, names = " --data lines.jsonl", " --classes dash,bar"
	for _, c := range []struct{ command, want string }{
		{"train --epochs 20 --out plain.onnx" + data, "100.00%"},
		{"train --epochs 20 --out named.onnx" + data + names, "100.00%"},
		{"eval --model plain.onnx" + data, "100.00%"},
		{"eval --model plain.onnx" + data + names, "100.00%"},
		{"eval --model named.onnx" + data + names, "100.00%"},
		{"eval --model named.onnx --classes bar,dash" + data, "(0 of 120)"},
		{"eval --model named.onnx" + data, "--classes names their labels"},
		{"eval --model reader" + data + names, `the class "dash", which the network does not know`},
		{"train --model named.onnx --epochs 1" + data + names, "100.00%"},
		{"convert plain.onnx m.safetensors" + names, "dense 2; 2 classes: dash, bar\n"},
		{"read lines.jsonl --model m.safetensors", "lines.jsonl:1\tdash\nlines.jsonl:2\tbar\n"},
		{"read lines.jsonl --model m.safetensors --classes a,b,c", "2 neurons, but there are 3 classes"},
		{"baseline" + data + names, "tuned SVM\t100.00%"},
	} {
		if got := inkling(t, c.command); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %.200q, want %q", c.command, got, c.want)
		}
	}
}
