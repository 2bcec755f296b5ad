package main

import (
	"bytes"
	"cmp"
	"runtime"
	"slices"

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

// peer is a library that peers.js can run.
type peer struct {
	function, name string
	hasThreads     bool
}

var peers = []peer{{"tfjs", "TensorFlow.js", true}, {"jaxjs", "jax-js", true}, {"convnet", "ConvNetJS", false}}

func peerNames() (names []string) {
	for _, p := range peers {
		names = append(names, p.name)
	}
	return names
}

// headline times Inkling on one core and on all, beside the peers without threads and with them.
func (b *bench) headline() {
	b.table(slices.Concat(
		[]string{"Images a second", "Inkling, 1 core", "Inkling, " + allCores}, peerNames(),
		[]string{"Best peer with threads", "1 core × best peer", allCores + " × best peer", allCores + " × threads"},
		[]string{"GFLOP/s, 1 core", "GFLOP/s, " + allCores},
	)...)
	for _, task := range []string{"train", "predict"} {
		for _, w := range headliners {
			b.row(task+"/"+w.name, func() []string {
				r := b.newRace(task, w)
				one, all := r.inkling("one-core"), r.inkling("mnist")
				cells, best := r.peers("mnist")
				ratios := []string{ratio(one, best), ratio(all, best)}
				threads, overThreads := "", ""
				if runtime.NumCPU() > 1 {
					name, rate := r.bestWithThreads()
					threads, overThreads = rounded(rate)+" ("+name+")", ratio(all, rate)
				}
				return slices.Concat([]string{rounded(one), rounded(all)}, cells, []string{threads}, ratios,
					[]string{overThreads, r.gigaflops("mnist", one), r.gigaflops("mnist", all)})
			})
		}
	}
}

// variations times Inkling on all cores, beside the peers without threads.
func (b *bench) variations() {
	b.table(slices.Concat(
		[]string{"Training, images a second", "Inkling, " + allCores}, peerNames(), []string{"× best peer", "GFLOP/s"},
	)...)
	for _, w := range variations {
		b.row("vary/"+w.name, func() []string {
			r, site := b.newRace("train", w), cmp.Or(w.data, "mnist")
			if _, err := sites[site].images(); err != nil {
				return []string{"needs Debian's dataset-fashion-mnist, or its folder in FASHION"}
			}
			ours := r.inkling(site)
			cells, best := r.peers(site)
			return slices.Concat([]string{rounded(ours)}, cells, []string{ratio(ours, best), r.gigaflops(site, ours)})
		})
	}
}

// race is one task on one network. Its rates are images a second, each in a fresh page.
type race struct {
	bench   *bench
	task    string // "train" or "predict"
	options options
	recipe  preset.Recipe
}

func (b *bench) newRace(task string, w workload) race {
	return race{b, task, w.options, must(preset.Parse(w.options))}
}

func (r race) inkling(site string) float64 {
	all := map[string]any{"samples": r.recipe.Samples, "epochs": r.recipe.Epochs}
	for option, value := range r.options {
		all[option] = value
	}
	return r.bench.call(site, r.task, all)
}

// peer returns 0 if the peer cannot do the task.
func (r race) peer(site string, p peer) float64 {
	return r.bench.call(site, "peer", p.function, peerWork(r.recipe), r.task)
}

// peers returns a cell for each peer, and the best of their rates.
func (r race) peers(site string) (cells []string, best float64) {
	for _, p := range peers {
		rate := r.peer(site, p)
		if best = max(best, rate); rate == 0 {
			cells = append(cells, "cannot")
		} else {
			cells = append(cells, rounded(rate))
		}
	}
	return cells, best
}

func (r race) bestWithThreads() (name string, best float64) {
	for _, p := range peers {
		if !p.hasThreads {
			continue
		}
		if rate := r.peer("isolated", p); rate > best {
			name, best = p.name, rate
		}
	}
	return name, best
}

// gigaflops writes the useful arithmetic of all of Inkling's workers together, at a rate.
func (r race) gigaflops(site string, rate float64) string {
	return rounded(rate * flops(r.recipe, r.task, must(sites[site].images())[dataset.Test]) / 1e9)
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
