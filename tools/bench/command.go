package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/inkling-nn/inkling/nn/preset"
)

// commandLine times whole commands, from start to exit, on one core and on all.
func (b *bench) commandLine() {
	b.table("Command, images a second", "1 core", allCores, "gain")
	large := workload{name: "42,666-parameter CNN", options: options{
		"layers": "conv 16x3, batchnorm, relu, conv 24x3, batchnorm, relu, pool 2, conv 48x3, batchnorm, relu, " +
			"conv 48x3, batchnorm, relu, pool 2, dropout 0.15, dense 10",
		"optimizer": "adamw", "batch": "128", "augment": "true", "samples": "10000", "epochs": "1",
	}}
	for _, w := range append(headliners, large) {
		args := []string{"train", "--evaluate=end"}
		for name, value := range w.options {
			args = append(args, "--"+name+"="+value)
		}
		recipe := must(preset.Parse(w.options))
		b.row("command/train "+w.name, func() []string { return scaling(recipe.Samples*recipe.Epochs, args...) })
	}
	b.row("command/eval reader", func() []string { return scaling(10_000, "eval") })
}

func scaling(images int, args ...string) []string {
	rate := func(cores int) (best float64) {
		for range 2 {
			cmd := exec.Command("bin/inkling", args...)
			cmd.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
			start := time.Now()
			check(cmd.Run())
			best = max(best, float64(images)/time.Since(start).Seconds())
		}
		return best
	}
	one, all := rate(1), rate(runtime.NumCPU())
	return []string{rounded(one), rounded(all), ratio(all, one)}
}
