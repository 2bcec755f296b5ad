package files

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

var errNoImages = fault.New("no-images", "there are no images in it")

// divide makes the two parts of what was read for each. They have the same classes.
func divide(trainSets, testSets []dataset.Set, framing string) (Data, error) {
	all := slices.Concat(trainSets, testSets)
	if count(all) == 0 {
		return Data{}, errNoImages
	}
	classes, err := label.Union(all...)
	if err != nil {
		return Data{}, err
	}
	whole := count(trainSets) == 0 || count(testSets) == 0
	if whole {
		trainSets, testSets = all, nil
	}
	train, err := join(trainSets, classes)
	if err != nil {
		return Data{}, err
	}
	test, err := join(testSets, classes)
	if err != nil {
		return Data{}, err
	}
	train.Framing, test.Framing = framing, framing
	if whole || grouped(train) {
		mix(train)
	}
	if n := train.Len(); whole {
		kept := max(trainingShare(n), classes.Len())
		train, test = train.Slice(0, kept), train.Slice(kept, n)
	}
	return Data{Loaded: dataset.Loaded{dataset.Train: train, dataset.Test: test}, Whole: whole}, nil
}

// trainingShare returns how many of n pictures are left when a sixth is set aside.
func trainingShare(n int) int { return n - max(n/6, 1) }

func count(sets []dataset.Set) (pictures int) {
	for _, set := range sets {
		pictures += set.Len()
	}
	return pictures
}

// join puts sets end to end, with the labels that they have among some classes.
func join(sets []dataset.Set, classes class.Names) (dataset.Set, error) {
	sets = slices.DeleteFunc(slices.Clone(sets), func(set dataset.Set) bool { return set.Len() == 0 })
	if len(sets) == 1 {
		return sets[0].As(classes)
	}
	all := dataset.Set{Pixels: make([]byte, 0, count(sets)*digit.Pixels), Classes: classes}
	for _, set := range sets {
		set, err := set.As(classes)
		if err != nil {
			return dataset.Set{}, err
		}
		all.Pixels, all.Labels = append(all.Pixels, set.Pixels...), append(all.Labels, set.Labels...)
	}
	return all, nil
}

// sizes returns how many pictures each class has.
func sizes(s dataset.Set) []int {
	sizes := make([]int, s.Classes.Len())
	for _, label := range s.Labels {
		sizes[label]++
	}
	return sizes
}

// grouped reports whether a set has been sorted by label, or nearly. Its first
// pictures, which are all that some recipes use, would then be of too few classes.
func grouped(s dataset.Set) bool {
	runs := slices.Compact(slices.Clone(s.Labels))
	present := slices.Compact(slices.Sorted(slices.Values(runs)))
	return len(runs) < s.Len()/4 || s.Classes != class.Digits && len(runs) == len(present) && len(runs) < s.Len()
}

// mix shuffles a set, in the same way each time, and stratifies it. The ten digits are
// stratified only if one of them would otherwise lie wholly in the last sixth.
func mix(s dataset.Set) {
	rand.New(rand.NewPCG(1, 1)).Shuffle(s.Len(), func(i, j int) { swap(s, i, j) })
	if s.Classes != class.Digits || slices.Contains(sizes(s.Slice(0, trainingShare(s.Len()))), 0) {
		stratify(s)
	}
}

// stratify spreads each class evenly through a set. The set then begins with one
// picture of each class, and any long run of it has the classes in their proportions.
func stratify(s dataset.Set) {
	total, seen := sizes(s), make([]int, s.Classes.Len())
	order, share := make([]int, s.Len()), make([]float64, s.Len())
	for i, label := range s.Labels {
		order[i], share[i] = i, float64(seen[label])/float64(total[label])
		seen[label]++
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(share[a], share[b]), a-b) })

	// Picture order[i] belongs at i. Following each cycle puts it there with no second copy of the set.
	for start := range order {
		i := start
		for order[i] != start {
			next := order[i]
			swap(s, i, next)
			order[i], i = i, next
		}
		order[i] = i
	}
}

func swap(s dataset.Set, i, j int) {
	a, b := (*[digit.Pixels]byte)(s.Image(i)), (*[digit.Pixels]byte)(s.Image(j))
	*a, *b = *b, *a
	s.Labels[i], s.Labels[j] = s.Labels[j], s.Labels[i]
}
