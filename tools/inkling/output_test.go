//go:build unix

package main

import (
	"bufio"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const train = "train --data data/mine.csv --epochs 1 "

func TestAnInputIsNeverReplaced(t *testing.T) {
	inFolderWithData(t)
	inkling(t, "convert classic m.safetensors")
	model := contents("m.safetensors")
	must(0, os.Symlink("data/mine.csv", "soft"))
	must(0, os.Link("data/mine.csv", "hard"))
	must(0, os.Symlink("m.safetensors", "m.onnx"))
	for _, command := range []string{
		train + "--out data/mine.csv",
		train + "--out data/../data/./mine.csv",
		train + "--out soft",
		train + "--out hard",
		"train --data soft --out data/mine.csv",
		"train --data data --out hard",
		train + "--model m.safetensors --out m.safetensors",
		"convert m.safetensors m.onnx",
	} {
		expect(t, inkling(t, command), "that would replace the input")
	}
	if contents("data/mine.csv") != table(24) || contents("m.safetensors") != model {
		t.Error("an input has changed")
	}
	for range 2 { // a model in the folder is no part of its data
		expect(t, inkling(t, "train --epochs 1 --data data --out data/m.onnx"), "of the test images")
	}
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	inFolderWithData(t)
	defer syscall.Umask(syscall.Umask(0o027))
	save("old.onnx", "old")
	must(0, os.Chmod("old.onnx", 0o606))
	must(0, os.Symlink("../old.onnx", "data/link.onnx"))
	must(0, os.Symlink("new.onnx", "dangling.onnx"))
	for link, want := range map[string]fs.FileMode{"data/link.onnx": 0o606, "dangling.onnx": 0o640} {
		expect(t, inkling(t, "convert classic", link), "dense 30")
		if mode := must(os.Stat(link)).Mode(); mode != want || must(os.Lstat(link)).Mode().IsRegular() || len(contents(link)) < 9999 {
			t.Errorf("%s has been replaced, or leads to the wrong file, whose mode is %v", link, mode)
		}
	}
	must(0, os.Symlink("loop.onnx", "loop.onnx"))
	expect(t, inkling(t, "convert classic loop.onnx"), "cannot write loop.onnx: its symbolic links form a loop")
	expect(t, inkling(t, train+"--out data"), "not an ordinary file")
}

func TestAnInterruptLetsAWriteFinish(t *testing.T) {
	inFolderWithData(t)
	c := &console{interrupts: catchSignals}
	arrived, cancel := catchSignals()
	defer cancel()
	_ = c.finishing(func() error { // whether it has seen the signal yet is a matter of timing
		must(0, syscall.Kill(os.Getpid(), syscall.SIGTERM))
		<-arrived.Done()
		return writeFile("m", []byte("whole"))
	})
	if contents("m") != "whole" || len(must(filepath.Glob(".inkling*"))) > 0 {
		t.Error("the file is not whole, or its draft is left")
	}
}

func TestARunIsRescuedIfItsFolderHasGone(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	err := writeOrRescue(filepath.Join(t.TempDir(), "gone/m.onnx"), []byte("weights"))
	rescued := must(filepath.Glob(filepath.Join(os.TempDir(), "*.onnx")))
	if len(rescued) != 1 || contents(rescued[0]) != "weights" || err == nil || !strings.Contains(err.Error(), rescued[0]) {
		t.Errorf("got %v and %v", rescued, err)
	}
}

// shell returns a script's command, in which $0 is the program.
func shell(t *testing.T, script string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script, must(os.Executable()))
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	inFolderWithData(t)
	save("m.onnx", "old")
	printed, err := shell(t, `ulimit -f 8; exec "$0" convert classic m.onnx`).CombinedOutput()
	if want := "inkling: cannot write m.onnx: file too large\n"; string(printed) != want || err == nil {
		t.Errorf("got %q and %v, want %q", printed, err, want)
	}
	if contents("m.onnx") != "old" || len(must(filepath.Glob(".inkling*"))) > 0 {
		t.Error("the file has changed, or its draft is left")
	}
}

func TestARunOutlivesAClosedPipe(t *testing.T) {
	inFolderWithData(t)
	reader, writer, err := os.Pipe()
	must(0, err)
	must(0, reader.Close())
	defer writer.Close()
	cmd := shell(t, `exec "$0" `+train+"--epochs 50 --out m.onnx")
	cmd.Stdout, cmd.Stderr = writer, writer
	if err := cmd.Run(); err != nil {
		t.Error(err)
	}
	expect(t, inkling(t, "eval --data data --model m.onnx"), "(24 of 24)")
}

func TestAHangUpSavesTheRunUnlessItIsIgnored(t *testing.T) {
	// A child inherits an ignored signal, as under nohup, but starts with the default for a caught one.
	_, release := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer release()
	for before, want := range map[string]string{"": "the weights so far are in m.onnx", `trap "" HUP;`: "epoch 1000:"} {
		inFolderWithData(t)
		// Its messages fill the pipe, so the run cannot end before they are read.
		cmd := shell(t, before+`exec "$0" `+train+"--epochs 4000 --out m.onnx --layers 'dense 2'")
		messages := bufio.NewReader(must(cmd.StderrPipe()))
		must(0, cmd.Start())
		for range 100 {
			must(messages.ReadString('\n'))
		}
		must(0, cmd.Process.Signal(syscall.SIGHUP))
		expect(t, string(must(io.ReadAll(messages))), want)
		if err := cmd.Wait(); (err == nil) != (before != "") {
			t.Errorf("after %q, it ended with %v", before, err)
		}
		expect(t, inkling(t, "eval --data data --model m.onnx"), "(24 of 24)")
	}
}
