package main

import (
	"bytes"
	"cmp"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
)

type options = map[string]string

// workload is a recipe to time.
type workload struct {
	name    string
	options options
	data    string // "mnist" if empty
}

var headliners = []workload{
	{name: "classic", options: options{"preset": "classic", "epochs": "5"}},
	{name: "quick", options: options{"preset": "quick"}},
	{name: "conv", options: options{"preset": "conv", "epochs": "1"}},
}

func hidden(layers, epochs string) options {
	return options{"layers": layers + ", relu, dense 10", "epochs": epochs}
}

func convolutional(layers string) options {
	return options{"preset": "conv", "layers": layers, "samples": "30000", "epochs": "1"}
}

var variations = []workload{
	{name: "13 hidden", options: hidden("dense 13", "20")},
	{name: "15 hidden", options: hidden("dense 15", "20")},
	{name: "100 hidden", options: hidden("dense 100", "10")},
	{name: "257 hidden", options: hidden("dense 257", "6")},
	{name: "1,000 hidden", options: hidden("dense 1000", "3")},
	{name: "three hidden layers", options: hidden("dense 128, relu, dense 128, relu, dense 128", "6")},
	{name: "batch 1", options: options{"batch": "1", "epochs": "1"}},
	{name: "batch 7", options: options{"batch": "7", "epochs": "4"}},
	{name: "batch 256", options: options{"batch": "256"}},
	{name: "3×3, 24 and 48 filters", options: options{
		"preset": "conv", "layers": "conv 24x3, relu, pool 2, conv 48x3, relu, pool 2, dense 10", "samples": "15000", "epochs": "1",
	}},
	{name: "LeNet-5, average pooling", options: convolutional(
		"conv 6x5 same, tanh, avgpool 2, conv 16x5, tanh, avgpool 2, dense 120, tanh, dense 84, tanh, dense 10")},
	{name: "strided CNN", options: convolutional("conv 16x5 stride 2, relu, conv 32x3 stride 2, relu, dense 10")},
	{name: "augment", options: options{"augment": "true", "epochs": "6"}},
	{name: "invert", options: options{"invert": "true", "epochs": "5"}},
	{name: "Fashion-MNIST", options: options{"epochs": "5"}, data: "fashion"},
}

var rateColumns = []string{"Images a second", "Inkling", "TensorFlow.js", "jax-js", "ConvNetJS", "× best peer", "GFLOP/s"}

func (b *bench) headline() {
	b.table(rateColumns...)
	for _, task := range []string{"train", "predict"} {
		for _, w := range headliners {
			b.row(task+"/"+w.name, func() []string { return b.race(task, w) })
		}
	}
}

func (b *bench) variations() {
	b.table(rateColumns...)
	for _, w := range variations {
		b.row("vary/"+w.name, func() []string { return b.race("train", w) })
	}
}

// race times Inkling and each peer on one network.
func (b *bench) race(task string, w workload) []string {
	name, recipe := cmp.Or(w.data, "mnist"), must(preset.Parse(w.options))
	data, err := sources[name]()
	if err != nil {
		return []string{"needs Debian's dataset-fashion-mnist, or its folder in FASHION"}
	}
	all := map[string]any{"samples": recipe.Samples, "epochs": recipe.Epochs}
	for option, value := range w.options {
		all[option] = value
	}
	ours := b.call(name, task, all)
	cells, best := []string{rounded(ours)}, 0.0
	for _, peer := range []string{"tfjs", "jaxjs", "convnet"} {
		rate := b.call(name, "peer", peer, peerWork(recipe), task)
		if best = max(best, rate); rate == 0 {
			cells = append(cells, "cannot")
		} else {
			cells = append(cells, rounded(rate))
		}
	}
	return append(cells, rounded(ours/best)+"×", rounded(ours*flops(recipe, task, data[dataset.Test])/1e9))
}

// peerWork describes a recipe as peers.js needs it.
func peerWork(r preset.Recipe) map[string]any {
	convs, hidden, activation := []map[string]any{}, []int{}, nn.Relu
	for _, l := range r.Layers[:len(r.Layers)-1] {
		switch l.Kind {
		case nn.Conv:
			conv := map[string]any{"filters": l.Units, "size": l.Window, "stride": max(l.Stride, 1), "pad": 0, "pool": ""}
			if l.Same {
				conv["pad"] = l.Window / 2
			}
			convs = append(convs, conv)
		case nn.Pool, nn.AvgPool:
			convs[len(convs)-1]["pool"] = l.Kind
		case nn.Sigmoid, nn.Tanh:
			activation = l.Kind
		case nn.Dense:
			hidden = append(hidden, l.Units)
		}
	}
	return map[string]any{
		"convs": convs, "hidden": hidden, "activation": activation,
		"classic": r.Optimizer == nn.SGD, "batch": r.Batch, "invert": r.Scaling.Invert,
	}
}

// flops returns the useful arithmetic for one image: a multiplication and an
// addition for each use of a weight. Training uses it again for dw, and after the
// first layer for dx. A dense first layer gets no credit for blank pixels.
func flops(r preset.Recipe, task string, images dataset.Set) float64 {
	plan := must(r.Plan())
	first := float64(plan[0].Products)
	rest := float64(plan.Products()) - first
	if plan[0].Kind == nn.Dense && !r.Scaling.Invert {
		first *= 1 - float64(bytes.Count(images.Pixels, []byte{0}))/float64(len(images.Pixels))
	}
	if task == "train" {
		return 2 * (2*first + 3*rest)
	}
	return 2 * (first + rest)
}
