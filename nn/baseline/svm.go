package baseline

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// SVM is a support vector machine. It judges an image by its likeness,
// exp(−Gamma·distance²), to some of the training images. One machine decides each
// pair of classes, and the class that wins most often is the answer.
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

// MostSVMClasses bounds the work, which grows with the square of the number of classes.
const MostSVMClasses = 100

// CheckSVM says why an SVM would take too long on these classes.
func CheckSVM(classes class.Names) error {
	if n := classes.Len(); n > MostSVMClasses {
		return fault.New("svm-classes",
			"the SVM is left out: it needs a machine for each of the %d pairs of classes, so it takes at most %d classes",
			n*(n-1)/2, MostSVMClasses)
	}
	return nil
}

// team is the training images of one class, as they take part in its contests with the others.
type team struct {
	members []int
	says    [][]float32 // of each member, against each class; nil unless it is a support vector
	biases  []float32   // against each later class

	support *likeness     // to the support vectors, if there are any
	weights kernel.Matrix // a row of says for each of those
}

// Score fits the machines and tests them.
func (m SVM) Score(train, test dataset.Set) Score {
	teams := m.fitTeams(train)
	const batch = 64
	var answers []int
	var judge judge
	for i := 0; i < test.Len(); i += batch {
		answers = append(answers, judge.vote(teams, test.Slice(i, min(i+batch, test.Len())))...)
	}
	return score(m.Name, train.Len(), test, func(i int) int { return answers[i] })
}

func (m SVM) fitTeams(train dataset.Set) []team {
	teams := make([]team, train.Classes.Len())
	for i, label := range train.Labels {
		t := &teams[label]
		t.members, t.says = append(t.members, i), append(t.says, nil)
	}
	for a := range teams {
		first := &teams[a]
		first.biases = make([]float32, len(teams))
		for b := a + 1; b < len(teams); b++ {
			second, n := &teams[b], len(first.members)
			signs := slices.Concat(slices.Repeat([]float32{1}, n), slices.Repeat([]float32{-1}, len(second.members)))
			weights, bias := m.fit(train, slices.Concat(first.members, second.members), signs)
			if first.biases[b] = bias; weights != nil {
				first.record(weights[:n], b, len(teams))
				second.record(weights[n:], a, len(teams))
			}
		}
		first.pack(train, m.Gamma, len(teams))
	}
	return teams
}

// record keeps the members' weights in the contest with one class.
func (t *team) record(weights []float32, against, classes int) {
	for k, w := range weights {
		if w == 0 {
			continue
		}
		if t.says[k] == nil {
			t.says[k] = make([]float32, classes)
		}
		t.says[k][against] = w
	}
}

// pack gathers the support vectors into matrices.
func (t *team) pack(train dataset.Set, gamma float64, classes int) {
	var support []int
	var says [][]float32
	for k, row := range t.says {
		if row != nil {
			support, says = append(support, t.members[k]), append(says, row)
		}
	}
	if support == nil {
		return
	}
	t.support, t.weights = newLikeness(train, support, gamma), kernel.Padded(len(support), classes)
	for k, row := range says {
		copy(t.weights.Row(k), row)
	}
}

// judge holds the buffers for classifying a batch of images.
type judge struct {
	operand        kernel.Operand
	likeness, sums []float32
}

// vote returns the class that wins most contests for each image. A contest's margin
// is its bias, plus Σ say·likeness over the support vectors of both teams.
func (j *judge) vote(teams []team, images dataset.Set) (winners []int) {
	classes, size := len(teams), images.Len()*len(teams)
	j.sums = kernel.Resize(j.sums, classes*size) // by team, image and opponent
	clear(j.sums)
	for c, t := range teams {
		if t.support == nil {
			continue
		}
		j.likeness = kernel.Resize(j.likeness, images.Len()*t.weights.Rows)
		t.support.to(images, j.likeness)
		j.operand.Set(kernel.Shaped(j.likeness, t.weights.Rows))
		kernel.AddProduct(kernel.Shaped(j.sums[c*size:][:size], classes), &j.operand, t.weights)
	}
	for i := range images.Len() {
		votes, sums := make([]int, classes), j.sums[i*classes:]
		for a, t := range teams {
			for b := a + 1; b < classes; b++ {
				if t.biases[b]+sums[a*size+b]+sums[b*size+a] > 0 {
					votes[a]++
				} else {
					votes[b]++
				}
			}
		}
		winners = append(winners, slices.Index(votes, slices.Max(votes)))
	}
	return winners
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
	l.operand.SetPixels(&kernel.Images{Pixels: slices.Collect(slices.Chunk(images.Pixels, digit.Pixels)), Scale: 1. / 255})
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
