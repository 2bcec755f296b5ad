package baseline

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// SVM is a support vector machine. It judges an image by its likeness,
// exp(−Gamma·distance²), to some of the training images. One machine decides each
// pair of digits, and the digit that wins most often is the answer.
type SVM struct {
	Name  string
	C     float64 // the most say that one training image may have
	Gamma float64
}

// The settings that Nielsen's book starts from, and better ones.
var (
	DefaultSVM = SVM{"SVM", 1, 1. / digit.Pixels}
	TunedSVM   = SVM{"tuned SVM", 5, 0.03}
)

const pairs = digit.Count * (digit.Count - 1) / 2

// Score fits the machines and tests them.
func (m SVM) Score(train, test dataset.Set) Score {
	var contests [][2]int
	var biases [pairs]float32
	says := map[int]*[pairs]float32{} // of each support vector, in each contest
	for a := range digit.Count {
		for b := a + 1; b < digit.Count; b++ {
			var members []int
			var signs []float32
			for i, label := range train.Labels {
				if int(label) == a {
					members, signs = append(members, i), append(signs, 1)
				} else if int(label) == b {
					members, signs = append(members, i), append(signs, -1)
				}
			}
			weights, bias := m.fit(train, members, signs)
			for k, w := range weights {
				if w != 0 && says[members[k]] == nil {
					says[members[k]] = new([pairs]float32)
				}
				if w != 0 {
					says[members[k]][len(contests)] = w
				}
			}
			biases[len(contests)], contests = bias, append(contests, [2]int{a, b})
		}
	}

	margins := m.margins(train, test, says, biases[:])
	return score(m.Name, train.Len(), test, func(i int) int {
		var votes [digit.Count]int
		for k, contest := range contests {
			if margins[i*pairs+k] > 0 {
				votes[contest[0]]++
			} else {
				votes[contest[1]]++
			}
		}
		return slices.Index(votes[:], slices.Max(votes[:]))
	})
}

// margins returns Σ say·likeness + bias, for each test image and contest.
func (m SVM) margins(train, test dataset.Set, says map[int]*[pairs]float32, biases []float32) []float32 {
	margins := kernel.Floats(test.Len() * pairs)
	kernel.Repeat(margins, biases)
	if len(says) == 0 {
		return margins
	}
	var support []int
	for i := range train.Len() {
		if says[i] != nil {
			support = append(support, i)
		}
	}
	weights, likeness := kernel.Padded(len(support), pairs), newLikeness(train, support, m.Gamma)
	for k, i := range support {
		copy(weights.Row(k), says[i][:])
	}
	const batch = 64
	var operand kernel.Operand
	var room []float32
	for i := 0; i < test.Len(); i += batch {
		images := test.Slice(i, min(i+batch, test.Len()))
		room = kernel.Resize(room, images.Len()*len(support))
		likeness.to(images, room)
		operand.Set(kernel.Shaped(room, len(support)))
		kernel.AddProduct(kernel.Shaped(margins[i*pairs:][:images.Len()*pairs], pairs), &operand, weights)
	}
	return margins
}

// likeness compares images with some chosen ones, by way of one matrix product:
// distance² = x·x + y·y − 2·x·y.
type likeness struct {
	chosen  kernel.Matrix // a column for each, times 2·gamma
	squares []float32     // −gamma·y·y for each
	gamma   float32
	operand kernel.Operand
}

func newLikeness(set dataset.Set, chosen []int, gamma float64) *likeness {
	l := &likeness{chosen: kernel.Padded(digit.Pixels, len(chosen)), gamma: float32(gamma)}
	for k, i := range chosen {
		for j, p := range set.Image(i) {
			if p != 0 {
				l.chosen.Row(j)[k] = 2 * l.gamma * float32(p) / 255
			}
		}
		l.squares = append(l.squares, -l.gamma*square(set.Image(i)))
	}
	return l
}

// to sets out to a row for each of images, with its likeness to each chosen one.
func (l *likeness) to(images dataset.Set, out []float32) {
	rows := kernel.Shaped(out, len(l.squares))
	for i := range images.Len() {
		own, row := l.gamma*square(images.Image(i)), rows.Row(i)
		for k, s := range l.squares {
			row[k] = s - own
		}
	}
	l.operand.SetPixels(slices.Collect(slices.Chunk(images.Pixels, digit.Pixels)), 1./255)
	kernel.AddProduct(rows, &l.operand, l.chosen)
	kernel.Exp(out, out)
}

func square(pixels []byte) float32 {
	sum := 0
	for _, p := range pixels {
		sum += int(p) * int(p)
	}
	return float32(sum) / (255 * 255)
}
