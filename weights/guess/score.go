package guess

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
)

// score rates a network's logits for some images. It is the logarithm of their loss, so lower is
// better, and a difference of 0.1 is about a tenth of the loss.
//
// The plain loss misleads, since a wrong choice that merely enlarges or shrinks the logits can lower it:
// an undertrained network gains by a larger input, and an overconfident one by a smaller. So the logits are
// first multiplied by the factor that suits them best (temperature scaling), at a small cost for the change.
func score(logits []float32, labels []uint16) float64 {
	const (
		costOfDoubling = 0.05
		doubt          = 1.0 // added to the sum of losses, which a few easy images can bring to nothing
	)
	at := func(doublings float64) float64 {
		loss := crossEntropy(logits, labels, math.Exp2(doublings))
		return math.Log((loss+doubt)/float64(len(labels))) + costOfDoubling*math.Abs(doublings)
	}
	best := math.Inf(1)
	center := 0.0
	for _, step := range []float64{3, 1, 1.0 / 3} { // a grid search, from coarse to fine
		around := center
		for i := -3.0; i <= 3; i++ {
			if s := at(around + i*step); s < best { // never true of NaN
				best, center = s, around+i*step
			}
		}
	}
	return best
}

// crossEntropy returns the sum over the images of −ln softmax(factor·z)[label].
func crossEntropy(logits []float32, labels []uint16, factor float64) (loss float64) {
	for i, label := range labels {
		z := logits[i*digit.Count:][:digit.Count]
		largest, sum := slices.Max(z), 0.0
		for _, v := range z {
			sum += math.Exp(factor * float64(v-largest))
		}
		loss += math.Log(sum) - factor*float64(z[label]-largest)
	}
	return loss
}
