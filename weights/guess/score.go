package guess

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
)

// score rates a network's logits for some images. It is about the logarithm of their loss, so
// lower is better, and a difference of 0.1 is a tenth of the loss.
//
// The plain loss misleads, since a wrong choice that merely enlarges or shrinks the logits can lower it.
// So the logits are first multiplied by the factor that suits them best (temperature scaling). Needing
// a small factor costs little, as many networks are overconfident. Few are much too timid, so that costs more.
//
// A choice with a handicap must lower the loss by about that share, and also by an amount that luck would not.
func score(logits []float32, labels []uint16, handicap float64) float64 {
	const (
		doubt       = 3   // is added to the sum of losses, which a few easy images can bring to nothing
		perHalving  = 0.5 // is added for each halving of the factor
		perHandicap = 15  // is added for a handicap of 1
		timidity    = 0.2 // is the weight of the plain loss, where the best factor is above 1
	)
	plain := crossEntropy(logits, labels, 1)
	best, doublings := plain, 0.0
	for _, step := range []float64{3, 1, 1.0 / 3} { // a grid search, from coarse to fine
		center := doublings
		for _, steps := range []float64{-3, -2, -1, 1, 2} {
			d := center + steps*step
			if loss := crossEntropy(logits, labels, math.Exp2(d)) + perHalving*max(-d, 0); loss < best {
				best, doublings = loss, d
			}
		}
	}
	s := math.Log(best+doubt+perHandicap*handicap) + handicap
	if doublings > 0 {
		s += timidity * math.Log((plain+doubt)/(best+doubt))
	}
	return s
}

// crossEntropy returns the sum over the images of −ln softmax(factor·z)[label].
// It allows for a wrong label, so that no one image can settle a race.
func crossEntropy(logits []float32, labels []uint16, factor float64) (loss float64) {
	const mislabelled = 0.01
	for i, label := range labels {
		z := logits[i*digit.Count:][:digit.Count]
		largest, sum := slices.Max(z), 0.0
		for _, v := range z {
			sum += math.Exp(factor * float64(v-largest))
		}
		probability := math.Exp(factor*float64(z[label]-largest)) / sum
		loss -= math.Log((probability + mislabelled) / (1 + mislabelled))
	}
	return loss
}
