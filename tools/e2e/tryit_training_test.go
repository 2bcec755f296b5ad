//go:build e2e

package e2e

import (
	"fmt"
	"slices"
)

var partTwo = map[string]tryIt{
	"xor":           {"plane", tryXOR},
	"curve":         {"curve", tryCurve},
	"sweep":         {"train", trySweep},
	"cross-entropy": {"train", tryCrossEntropy},
	"first-weights": {"train weights", tryFirstWeights},
	"l2":            {"train", tryL2},
	"dropout":       {"train", tryDropout},
	"vanishing":     {"train", tryVanishing},
	"convolution":   {"convolution", tryConvolution},
	"features":      {"features", tryFeatures},
	"map":           {"map", tryMap},
	"fool":          {"fool", tryFooling},
	"symbols":       {"symbols", trySymbols},
}

func trySweep(r *reader) {
	// sweep presses Train, and returns the validation accuracies in percent, a value after another.
	sweep := func(runs int) []float64 {
		const cells = "[data-inkling=sweep-table] tbody button"
		r.click("train")
		r.await(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((b) => /^[\d.]+%%$/.test(b.textContent)).length === %d && %s.disabled`,
			cells, runs, hook("stop")))
		return r.numbers(cells)
	}
	coarse := sweep(5)
	r.expect(coarse[0] < 13 && coarse[4] < 13 && min(coarse[2], coarse[3]) > 60, "there is a hill between two failures", coarse)

	r.fill("sweep-values", "5, 7, 10")
	r.fill("seeds", "3")
	var means, spreads []float64
	for seeds := range slices.Chunk(sweep(9), 3) {
		means = append(means, (seeds[0]+seeds[1]+seeds[2])/3)
		spreads = append(spreads, slices.Max(seeds)-slices.Min(seeds))
	}
	r.expect(slices.Max(spreads) > slices.Max(means)-slices.Min(means), "the seed matters more", means, spreads)
}

func tryCrossEntropy(r *reader) {
	quadratic := r.run().Accuracy
	r.choose("loss", "binary-cross-entropy")
	oneEpoch := r.run().History[0].Accuracy
	r.expect(oneEpoch > quadratic+0.1, "one epoch does more than five did", quadratic, oneEpoch)
}

// weightPictures is a script that returns how blue each pixel of each neuron's picture is. Orange is negative.
const weightPictures = `((c) => Array.from({ length: 30 }, (_, n) => {
	const { data } = c.getContext("2d").getImageData(n %% %[1]d * %[2]d, Math.floor(n / %[1]d) * %[2]d, 28, 28);
	return Array.from({ length: 784 }, (_, i) => (data[4 * i + 2] - data[4 * i]) * data[4 * i + 3] / 255);
}))(document.querySelector(".tiles canvas"))`

func tryFirstWeights(r *reader) {
	r.choose("loss", "binary-cross-entropy")
	normal := r.run().Accuracy

	// No digit has ink in the top row, so any speckle there is left from the start.
	weights, pictures := r.turnTo("weights"), fmt.Sprintf(weightPictures, weightColumns, weightTile)
	snow := pictures + ".flatMap((p) => p.slice(1, 28).map((x, i) => Math.abs(x - p[i]))).reduce((sum, x) => sum + x)"
	weights.await(snow + " > 0")
	before := eval[float64](weights.page, snow)
	r.choose("init", "scaled")
	scaled := r.run().Accuracy
	r.expect(scaled > normal+0.02, "scaled weights do better", normal, scaled)
	weights.box(hook("weights"))
	weights.await(fmt.Sprintf("%s < %g", snow, before/3))

	r.choose("init", "zero")
	zero := r.run().Accuracy
	r.expect(zero < 0.5, "zero is worse", zero)
	weights.box(hook("weights"))
	weights.await("((all) => all[0].some((x) => x) && all.every((p) => p.every((x, i) => Math.abs(x - all[0][i]) < 3)))(" + pictures + ")")
}

func tryL2(r *reader) {
	none, some, much := r.run(), r.runWith("l2", "1"), r.runWith("l2", "100")
	r.expect(some.training() > 0.97 && some.Accuracy > none.Accuracy+0.02, "some L2 helps", none.Accuracy, some.Accuracy, some.training())
	r.expect(much.training() < 0.6 && much.Accuracy < 0.6, "too much brings both lines down", much.training(), much.Accuracy)
}

func tryDropout(r *reader) {
	plain := r.run().Accuracy
	r.click("insert-0")
	r.await(hook("kind-3"))
	r.choose("kind-0", "dropout")
	dropout := r.runWith("size-0", "0.3").Accuracy
	r.click("reset")
	r.await("!" + hook("kind-3"))
	r.choose("augment", "true")
	distorted, both := r.run().Accuracy, r.runWith("l2", "1").Accuracy
	r.expect(min(dropout, distorted) > plain+0.02, "dropout and distortion help", plain, dropout, distorted)
	r.expect(both > distorted, "L2 adds to distortion", distorted, both)
}

func tryVanishing(r *reader) {
	// ratio is how many times smaller the first layer's gradient is than the last's, as the figure gives it.
	ratio := func() float64 { return eval[float64](r.page, "+"+hook("gradient-ratio")+".dataset.ratio") }
	stuck := r.run()
	r.box(hook("gradient-chart"))
	gradients := stuck.History[len(stuck.History)-1].Gradients
	r.expect(len(gradients) == 6 && stuck.Accuracy < 0.3 && ratio() > 50, "five hidden layers hardly learn", stuck.Accuracy, ratio())
	for i := range len(gradients) - 1 {
		r.expect(gradients[i+1] > 2*gradients[i], "a gradient is several times smaller than the next", gradients[i:i+2])
	}

	gained := r.runWith("gain", "4").Accuracy
	r.expect(gained > 0.8 && ratio() < 5, "a gain of 4 cures it", gained, ratio())
	r.click("reset")
	for hidden := range 5 {
		r.choose(fmt.Sprint("kind-", 2*hidden+1), "relu")
	}
	relu := r.run().Accuracy
	r.expect(relu > 0.85 && ratio() < 5, "relu cures it", relu, ratio())
}
