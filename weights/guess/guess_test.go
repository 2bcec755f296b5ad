package guess

import (
	"math"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/weights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestUsualNetworksAreAmongTheFirstGeometries(t *testing.T) {
	for _, spelling := range []string{
		"dense 30, relu, dense 10",
		"pool 2, dense 10",
		"conv 4x3, relu, conv 8x3, relu, pool 2, dense 16, relu, dense 10",
		"conv 6x5 same, relu, pool 2, conv 16x5, relu, pool 2, dense 10",
		"conv 4x3 same stride 2, relu, conv 8x3 same stride 2, relu, dense 10",
		"conv 4x5 same, batchnorm, relu, pool 2, conv 8x5 same, relu, pool 3, dense 10",
		"conv 4x3 same, relu, pool 2, conv 8x3 same, relu, avgpool 14, dense 10",
	} {
		network := must(nn.New(architecture(must(nn.ParseLayers(spelling)))))
		fitting := geometries(must(blocksOf(must(weights.ReadStateDict(weights.Encode(network))), Clues{})), Clues{})
		rank := slices.IndexFunc(fitting, func(d design) bool { return d.layers().String() == spelling })
		if rank < 0 || rank >= 12 {
			t.Errorf("%s has the rank %d of %d", spelling, rank, len(fitting))
		}
	}
}

func TestATrialScalingComesBeforeTheModelsOwn(t *testing.T) {
	own := nn.Scaling{Mean: 0.25, Deviation: 2}
	for i, before := range UsualScalings(nn.Scaling{}) {
		apply := func(s nn.Scaling, x float64) float64 {
			scale, shift := s.Line()
			return x*scale + shift
		}
		if got, want := apply(UsualScalings(own)[i], 0.8), apply(own, apply(before, 0.8)); math.Abs(got-want) > 1e-9 {
			t.Errorf("after %v, got %g, want %g", before, got, want)
		}
	}
}

func TestTheScoreForgivesOverconfidenceMoreThanMistakes(t *testing.T) {
	rate := func(size float32, mistakes int) float64 {
		logits, labels := make([]float32, 1000), make([]uint16, 100)
		for i := range labels {
			if logits[10*i] = size; i < mistakes {
				labels[i] = 1
			}
		}
		return score(logits, labels, 0)
	}
	plain, overconfident, timid, mistaken := rate(5, 5), rate(500, 5), rate(0.5, 5), rate(5, 10)
	if max(plain, overconfident) >= min(timid, mistaken) {
		t.Errorf("plain %g, overconfident %g, timid %g, mistaken %g", plain, overconfident, timid, mistaken)
	}
}
