package sketch

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn/class"
)

// Bar is how likely the chosen digit or symbol is to be of one class.
type Bar struct {
	Label       int
	Name        string
	Probability float32
}

// There is room for ten bars. Where only the likeliest classes have one, and their names are long, six are enough.
const mostBars, mostNamedBars = 10, 6

// Many reports whether there are too many classes for each to have a bar.
func Many(classes class.Names) bool { return classes.Len() > mostBars }

// Narrow reports whether the bars can stand ten in a row, with their names below them.
func Narrow(classes class.Names) bool { return classes.Len() >= mostBars && Short(classes) }

// Short reports whether no name is wider than two digits.
func Short(classes class.Names) bool { return Widest(classes) <= 2 }

// Widest returns the greatest [Width] of a name.
func Widest(classes class.Names) (widest int) {
	for _, name := range classes.List() {
		widest = max(widest, Width(name))
	}
	return widest
}

// Width returns about how many digits' room some text takes. A Chinese character or an emoji takes two.
func Width(text string) int {
	const firstWide = 0x2e80
	width := utf8.RuneCountInString(text)
	for _, r := range text {
		if r >= firstWide {
			width++
		}
	}
	return width
}

// Likeliest returns the labels in order of their probabilities, the greatest first.
func Likeliest(probabilities []float32) []int {
	labels := make([]int, len(probabilities))
	for i := range labels {
		labels[i] = i
	}
	sort.SliceStable(labels, func(i, j int) bool { return probabilities[labels[i]] > probabilities[labels[j]] })
	return labels
}

// Bars returns a bar for each class, in their order. Of [Many], it returns the likeliest whose names
// hold some text. A class that has just that name comes first, so that any class can be found.
func Bars(classes class.Names, probabilities []float32, sought string) (bars []Bar) {
	names := classes.List()
	if !Many(classes) {
		for label, name := range names {
			bars = append(bars, Bar{label, name, probabilities[label]})
		}
		return bars
	}
	most := mostNamedBars
	if Narrow(classes) {
		most = mostBars
	}
	sought = strings.ToLower(strings.TrimSpace(sought))
	for _, label := range Likeliest(probabilities) {
		bar := Bar{label, names[label], probabilities[label]}
		if name := strings.ToLower(bar.Name); name == sought {
			bars = append([]Bar{bar}, bars...)
		} else if strings.Contains(name, sought) {
			bars = append(bars, bar)
		}
	}
	return bars[:min(len(bars), most)]
}
