// Package baseline holds ways to classify images without a neural network, as
// yardsticks for those with one.
package baseline

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// Score is how many of the test images a baseline gets right.
type Score struct {
	Name    string `json:"name"`
	Trained int    `json:"trained"` // how many images it learned from
	Correct int    `json:"correct"`
	Total   int    `json:"total"`
}

// Accuracy returns the share that it gets right.
func (s Score) Accuracy() float64 { return float64(s.Correct) / float64(s.Total) }

func score(name string, trained int, test dataset.Set, read func(i int) int) Score {
	s := Score{Name: name, Trained: trained, Total: test.Len()}
	for i, label := range test.Labels {
		if read(i) == int(label) {
			s.Correct++
		}
	}
	return s
}

// Guess picks classes at random.
func Guess(test dataset.Set) Score {
	random, classes := rand.New(rand.NewPCG(1, 1)), test.Classes.Len()
	return score("guessing", 0, test, func(int) int { return random.IntN(classes) })
}

// Darkness picks the class that on average has the nearest amount of ink.
func Darkness(train, test dataset.Set) Score {
	sums, counts := make([]float64, train.Classes.Len()), make([]float64, train.Classes.Len())
	for i, label := range train.Labels {
		sums[label] += ink(train.Image(i))
		counts[label]++
	}
	return score("average darkness", train.Len(), test, func(i int) (best int) {
		amount, nearest := ink(test.Image(i)), math.Inf(1)
		for d, sum := range sums {
			if distance := math.Abs(amount - sum/counts[d]); distance < nearest {
				best, nearest = d, distance
			}
		}
		return best
	})
}

func ink(pixels []byte) float64 {
	sum := 0
	for _, p := range pixels {
		sum += int(p)
	}
	return float64(sum)
}
