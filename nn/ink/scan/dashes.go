package scan

import (
	"math"
	"slices"
)

// fewestDashes is how many marks in a row make a dotted or dashed line.
const fewestDashes = 5

// withoutDashes removes dotted and dashed lines.
func withoutDashes(components []Component) []Component {
	tallest := 0.0
	for _, b := range components {
		tallest = max(tallest, b.Height())
	}
	printed, length := make([]bool, len(components)), 0.0
	for way := range 2 {
		for _, chain := range chainsOfDashes(components, way) {
			size := components[chain[len(chain)/2]].Size()
			if way == 0 {
				length = max(length, size)
			} else if size > max(tallest/3, 1.5*length) { // it may be a column of 1s
				continue
			}
			for _, i := range chain {
				printed[i] = true
			}
		}
	}
	var rest []Component
	for i, b := range components {
		if !printed[i] {
			rest = append(rest, b)
		}
	}
	return rest
}

// chainsOfDashes returns the indices of dots or dashes that follow one another closely: across if way is 0, and down if 1.
func chainsOfDashes(components []Component, way int) [][]int {
	var dashes []int
	for i, b := range components {
		if sides := [2]float64{b.Width(), b.Height()}; sides[1-way] <= min(1.6*sides[way], 2*b.Thickness()+1) {
			dashes = append(dashes, i)
		}
	}
	dashes = sortedBy(dashes, func(i int) float64 { return components[i].Centre()[way] })
	var open [][]int // the chains that may yet grow
	for _, i := range dashes[:min(len(dashes), mostLines)] {
		k := slices.IndexFunc(open, func(chain []int) bool { return components[i].follows(components[chain[len(chain)-1]], way) })
		if k < 0 {
			k, open = len(open), append(open, nil)
		}
		open[k] = append(open[k], i)
	}
	return those(open, func(chain []int) bool { return len(chain) >= fewestDashes })
}

// follows reports whether b could be the next dash after another.
func (b Component) follows(before Component, way int) bool {
	step := b.Centre()[way] - before.Centre()[way]
	aside := math.Abs(b.Centre()[1-way] - before.Centre()[1-way])
	gap := step - (b.Size()+before.Size())/2
	return aside <= 1+steepest*step && near(b.Size()+1, before.Size()+1, 2) && gap < 4*b.Thickness()+2
}
