package main

func milliseconds(ms float64) []string { return []string{rounded(ms)} }

func (b *bench) delays() {
	b.table("Delay", "ms")
	for _, w := range headliners {
		b.row("one image/"+w.name, func() []string { return milliseconds(b.call("mnist", "latency", w.options)) })
	}
	fullBatch := workload{name: "1,000 hidden, full batch", options: options{"layers": "dense 1000, relu, dense 10", "batch": "10000"}}
	for _, w := range append(headliners, fullBatch) {
		b.row("stop/"+w.name, func() []string { return milliseconds(b.call("mnist", "stop", w.options)) })
	}
	b.row("shards/all 70,000 images", func() []string { return milliseconds(b.call("mnist", "shards")) })
}
