package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights/formats"
)

// files times the reading of users' data and models.
func (b *bench) files() {
	b.table("Reading data", "ms", "peak MB")
	for _, rows := range []int{6_000, 60_000, 600_000} {
		b.row(fmt.Sprintf("data/CSV of %s rows, command", rounded(float64(rows))), func() []string { return loadInCommand(b.csv(rows)) })
	}
	b.row("data/gzipped IDX of 70,000, command", func() []string { return loadInCommand(must(mnist.Dir())) })
	for _, rows := range []int{6_000, 60_000} {
		b.row(fmt.Sprintf("data/CSV of %s rows, browser", rounded(float64(rows))), func() []string { return b.loadInBrowser("/files/" + filepath.Base(b.csv(rows))) })
	}
	b.row("data/gzipped IDX of 70,000, browser", func() []string { return b.loadInBrowser("/idx/") })

	b.table("Saving and opening, ms", "command", "API")
	for _, layers := range []string{"dense 30, sigmoid, dense 10", "dense 4000, sigmoid, dense 10"} {
		for _, format := range formats.All {
			b.row("model/"+format.Name+", "+layers, func() []string {
				return []string{rounded(b.convert(layers, format.Extension)), rounded(b.call("mnist", "exchange", layers, format.Name))}
			})
		}
	}
}

// csv writes MNIST's training images, over again if need be, and returns the file.
func (b *bench) csv(rows int) string {
	images, file := must(mnist.Load())[dataset.Train], must(os.Create(filepath.Join(b.scratch, "table.csv")))
	defer file.Close()
	w := bufio.NewWriter(file)
	for row := range rows {
		line := strconv.AppendInt(w.AvailableBuffer(), int64(images.Labels[row%images.Len()]), 10)
		for _, v := range images.Image(row % images.Len()) {
			line = strconv.AppendInt(append(line, ','), int64(v), 10)
		}
		must(w.Write(append(line, '\n')))
	}
	check(w.Flush())
	return file.Name()
}

// timed runs a command, and returns its time and, where there is a /proc to watch, its peak memory.
func timed(args ...string) (ms, megabytes float64) {
	cmd, start := exec.Command("bin/inkling", args...), time.Now()
	check(cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			check(err)
			return time.Since(start).Seconds() * 1000, megabytes
		case <-time.After(2 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			var kilobytes float64
			if _, peak, ok := strings.Cut(string(status), "VmHWM:"); ok {
				must(fmt.Sscan(peak, &kilobytes))
			}
			megabytes = max(megabytes, kilobytes/1000)
		}
	}
}

func loadInCommand(path string) []string {
	ms, megabytes := timed("train", "--data", path, "--layers=dense 10", "--samples=1", "--epochs=1", "--evaluate=end")
	return []string{rounded(ms), rounded(megabytes)}
}

func (b *bench) loadInBrowser(url string) []string {
	ctx, cancel := b.tab("/watched/bench/blank.html")
	defer cancel()
	result := must(browser.Eval[[2]float64](ctx, fmt.Sprintf(`import("./measure.js").then((m) => m.loadData(%q))`, url)))
	return []string{rounded(result[0]), rounded(result[1])}
}

// convert times a command that saves a model in a format, and one that opens it.
func (b *bench) convert(layers, extension string) float64 {
	model := filepath.Join(b.scratch, "model"+extension)
	few := b.csv(12)
	save, _ := timed("train", "--data", few, "--layers", layers, "--loss=quadratic", "--samples=1", "--epochs=1", "--out", model)
	open, _ := timed("eval", "--data", few, "--model", model)
	return save + open
}
