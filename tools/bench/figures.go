package main

import "strings"

// figures times each figure on a page whose program has already been downloaded.
func (b *bench) figures() {
	b.table("Figure", "Start, ms", "Slider, ms")
	for show := range strings.FieldsSeq("draw train symbols network weights convolution saliency features map mistakes fool backprop framing data perceptron sigmoid forward bits cost descent chain plane curve") {
		b.row("figure/"+show, func() []string {
			times := result[[2]float64](b, "mnist", "figure", show)
			if times[1] == 0 {
				return []string{rounded(times[0]), ""}
			}
			return []string{rounded(times[0]), rounded(times[1])}
		})
	}
}
