package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
	for _, rows := range []int{6_000, 60_000} {
		b.row(fmt.Sprintf("data/CSV of %s rows, command", rounded(float64(rows))), func() []string {
			return loadInCommand(b.csv(rows))
		})
	}
	b.row("data/CSV of 600,000 rows, command", func() []string {
		path := b.csv(600_000)
		defer os.Remove(path) // before the system spends another row's time on writing a gigabyte to disk
		return loadInCommand(path)
	})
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
	b.row("model/state dict of PyTorch's example, 4.8 MB, no hints", func() []string {
		path := b.exampleStateDict()
		command, _ := timed("eval", "--data", b.csv(12), "--model", path)
		return []string{rounded(command), rounded(b.openInBrowser("/files/" + filepath.Base(path)))}
	})
}

// exampleStateDict trains the network of PyTorch's MNIST example briefly, and saves its tensors under
// the example's names with nothing else. Whoever opens the file must work out its layers and scaling.
func (b *bench) exampleStateDict() string {
	const layers = "conv 32x3, relu, conv 64x3, relu, pool 2, dense 128, relu, dense 10"
	path := filepath.Join(b.scratch, "example.safetensors")
	timed("train", "--layers", layers, "--optimizer=adam", "--rate=0.001", "--samples=4000", "--epochs=1",
		"--evaluate=end", "--out", path)
	file := must(os.ReadFile(path))
	end := 8 + binary.LittleEndian.Uint64(file) // of the header, which follows its own length
	var tensors map[string]json.RawMessage
	check(json.Unmarshal(file[8:end], &tensors))
	delete(tensors, "__metadata__")
	names := strings.NewReplacer(`"0.`, `"conv1.`, `"2.`, `"conv2.`, `"6.`, `"fc1.`, `"8.`, `"fc2.`)
	header := []byte(names.Replace(string(asJSON(tensors))))
	length := binary.LittleEndian.AppendUint64(nil, uint64(len(header)))
	check(os.WriteFile(path, slices.Concat(length, header, file[end:]), 0o600))
	return path
}

// openInBrowser times a page's first model of another program, and so includes starting the importers.
func (b *bench) openInBrowser(url string) float64 {
	ctx, cancel := b.blank("mnist")
	defer cancel()
	return must(browser.Eval[float64](ctx, fmt.Sprintf(`import("./measure.js").then(async ({ open }) => {
		const inkling = await open(), start = performance.now();
		await inkling.load(%q);
		return performance.now() - start;
	})`, url)))
}

// csv returns a file of MNIST's training images, over again if need be. It writes each file once.
func (b *bench) csv(rows int) string {
	path := filepath.Join(b.scratch, fmt.Sprint(rows, ".csv"))
	if _, err := os.Stat(path); err == nil {
		return path
	}
	images := must(mnist.Load())[dataset.Train]
	lines := make([][]byte, min(rows, images.Len()))
	for i := range lines {
		line := strconv.AppendInt(nil, int64(images.Labels[i]), 10)
		for _, v := range images.Image(i) {
			line = strconv.AppendInt(append(line, ','), int64(v), 10)
		}
		lines[i] = append(line, '\n')
	}
	file := must(os.Create(path))
	defer file.Close()
	w := bufio.NewWriterSize(file, 1<<20)
	for row := range rows {
		must(w.Write(lines[row%len(lines)]))
	}
	check(w.Flush())
	return path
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
			megabytes = max(megabytes, processMegabytes(cmd.Process.Pid, "VmHWM"))
		}
	}
}

func loadInCommand(path string) []string {
	ms, megabytes := timed("train", "--data", path, "--layers=dense 10", "--samples=1", "--epochs=1", "--evaluate=end")
	return []string{rounded(ms), rounded(megabytes)}
}

func (b *bench) loadInBrowser(url string) []string {
	cost := result[[2]float64](b, "watched", "loadData", url)
	return []string{rounded(cost[0]), rounded(cost[1])}
}

// saveModel has the command write a barely trained model to the scratch folder, and returns its milliseconds.
func (b *bench) saveModel(layers, name string) float64 {
	ms, _ := timed("train", "--data", b.csv(12), "--layers", layers, "--loss=quadratic", "--samples=1", "--epochs=1",
		"--out", filepath.Join(b.scratch, name))
	return ms
}

// convert times a command that saves a model in a format, and one that opens it.
func (b *bench) convert(layers, extension string) float64 {
	save := b.saveModel(layers, "model"+extension)
	open, _ := timed("eval", "--data", b.csv(12), "--model", filepath.Join(b.scratch, "model"+extension))
	return save + open
}
